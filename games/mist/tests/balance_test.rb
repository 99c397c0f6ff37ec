require_relative "driver"

SEEDS = 1..10

def play_out(bot, **choices)
  start :classic, **choices
  @least_fuel ||= {}
  run = scene.run
  Driver.new(self, bot).play_until(seconds: 900) do
    @least_fuel[run] = [@least_fuel.fetch(run, run.fuel), run.fuel].min
    run.over?
  end
  run
end

def median(numbers) = numbers.sort[numbers.size / 2]

Maze.algorithms.each do |generator|
  test "the bot wins a maze made by #{generator}", long: true do
    outcomes = (1..2).map { |seed| play_out(Bot.new, seed: seed, generator: generator, difficulty: :easy).outcome }
    assert_equal [:escaped] * 2, outcomes
  end
end

PLAYERS = {
  "a quick stranger" => -> { Bot.new(stranger: true) },
  "a dawdler" => -> { Dawdler.new },
  "a stranger who never dodges" => -> { Bot.new(stranger: true, dodges: false) }
}.freeze

# How many of the seeds each must win.
WINS = { ["a dawdler", :normal] => 3..10, ["a dawdler", :easy] => 8..10, ["a dawdler", :hard] => 0..7,
         ["a quick stranger", :normal] => 8..10, ["a quick stranger", :hard] => 5..10,
         ["a stranger who never dodges", :normal] => 1..8 }.freeze

WINS.each do |(player, difficulty), expected|
  test "#{player} plays on #{difficulty}", long: true do
    runs = SEEDS.map { |seed| play_out(PLAYERS[player].call, seed: seed, difficulty: difficulty) }
    wins = runs.select { |run| run.outcome == :escaped }
    puts "#{difficulty}: #{runs.map(&:outcome).tally}; median win: #{median(wins.map(&:seconds))&.round} s, " \
         "#{median(wins.map(&:kills))} kills, #{median(wins.map(&:fuel))&.round} fuel left; " \
         "the torch ran low in #{runs.count { |run| @least_fuel[run] <= Tuning::LOW_TORCH }}, " \
         "and out in #{runs.count { |run| @least_fuel[run].zero? }}"
    assert_includes expected, wins.size
  end
end

# Where the median run must end, in metres.
{ easy: 100..2000, normal: 60..1000, hard: 40..600 }.each do |difficulty, expected|
  test "a wanderer plays Infinite on #{difficulty}", long: true do
    runs = (1..5).map do |seed|
      start :infinite, seed: seed, difficulty: difficulty
      Driver.new(self, Wanderer.new).play_until(seconds: 3000) { scene.run.over? }
      scene.run
    end
    distances = runs.map(&:score).sort
    puts "#{difficulty}: #{distances} m; #{runs.map(&:outcome).tally}; median #{median(runs.map(&:seconds)).round} s"
    assert_includes expected, median(distances)
  end
end
