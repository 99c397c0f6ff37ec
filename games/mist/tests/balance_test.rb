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

# How many of the seeds a bot must win, by difficulty and by whether it dodges.
WINS = { [:easy, true] => 18..20, [:normal, true] => 16..20, [:hard, true] => 10..20,
         [:easy, false] => 16..20, [:normal, false] => 4..14, [:hard, false] => 0..5 }.freeze

WINS.each do |(difficulty, dodges), expected|
  test "a stranger who #{dodges ? "dodges" : "never dodges"} plays on #{difficulty}", long: true do
    runs = SEEDS.map { |seed| play_out(Bot.new(stranger: true, dodges: dodges), seed: seed, difficulty: difficulty) }
    wins = runs.select { |run| run.outcome == :escaped }
    puts "#{difficulty}: #{runs.map(&:outcome).tally}; median win: #{median(wins.map(&:seconds))&.round} s, " \
         "#{median(wins.map(&:kills))} kills, #{median(wins.map(&:fuel))&.round} fuel left"
    assert_includes expected, wins.size
  end
end
