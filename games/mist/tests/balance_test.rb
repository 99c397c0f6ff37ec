require_relative "driver"

SEEDS = 1..20

def play_out(bot, **choices)
  start :classic, **choices
  Driver.new(self, bot).play_until(seconds: 900) { scene.run.over? }
  scene.run
end

def median(numbers) = numbers.sort[numbers.size / 2]

Maze.algorithms.each do |generator|
  test "the bot wins a maze made by #{generator}", long: true do
    outcomes = (1..3).map { |seed| play_out(Bot.new, seed: seed, generator: generator, difficulty: :easy).outcome }
    assert_equal [:escaped] * 3, outcomes
  end
end

{ easy: 18, normal: 16, hard: 10 }.each do |difficulty, fewest_wins|
  test "a bot that does not know the maze can win on #{difficulty}", long: true do
    runs = SEEDS.map { |seed| play_out(Bot.new(stranger: true), seed: seed, difficulty: difficulty) }
    wins = runs.select { |run| run.outcome == :escaped }
    puts "#{difficulty}: #{runs.map(&:outcome).tally}; median win: #{median(wins.map(&:seconds))&.round} s, " \
         "#{median(wins.map(&:kills))} kills, #{median(wins.map(&:fuel))&.round} fuel left"
    assert wins.size >= fewest_wins, "only #{wins.size} wins"
  end
end
