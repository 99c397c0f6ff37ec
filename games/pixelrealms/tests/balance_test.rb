require_relative "strategist"

# A whole run is played between two frames.
game("PixelRealms") { watchdog 120 }

SEEDS = 20
STYLES = [:careful, :blunt, :thrifty, :hasty].freeze
# A run that takes longer counts as not won.
MOST_STEPS = 2000
# What a person takes, in seconds: for a step, for a turn with its animation, around each fight, and at each landmark.
PACE = { steps: 0.4, turns: 2.5, victories: 2, landmarks: 6 }.freeze

def simulate(realm, style, luck)
  run = Run.new(realm, luck: luck)
  strategist = Strategist.new(run, style)
  turns = 0
  until run.outcome || run.tally[:steps] > MOST_STEPS
    turns += 1 if run.fight
    run.send(*strategist.command)
  end
  step
  run.tally.merge(outcome: run.outcome, turns: turns, landmarks: run.discovered.size)
end

def report(style, results)
  wins = results.select { |result| result[:outcome] == :victory }
  medians = PACE.to_h { |name, _| [name, wins.map { |win| win[name] }.sort[wins.size / 2] || 0] }
  minutes = PACE.sum { |name, seconds| medians[name] * seconds } / 60
  puts "#{style}: #{wins.size} of #{SEEDS} won, #{results.count { |result| result[:outcome].nil? }} unfinished; " \
       "a median win has #{medians}, about #{minutes.round} minutes"
  wins.size
end

test "care wins most runs, and cover and shopping both matter", long: true do
  results = Array.new(SEEDS) do |number|
    realm = Realm.new("seed #{number}")
    STYLES.map { |style| simulate(realm, style, number) }
  end
  careful, blunt, thrifty, hasty = STYLES.zip(results.transpose).map { |style, runs| report(style, runs) }
  assert careful >= SEEDS * 0.6
  assert blunt < careful && thrifty < careful / 2
  assert hasty <= 1
end
