require_relative "planner"

# Whole missions are played between two frames here, which on a busy machine is no endless loop.
game("Bastion") { watchdog 0 }

# A mission whose road runs straight along row 8, for 960 pixels from x = 20.
def proving_text(rounds = ["1 | 1 basic every 1"], facts: "gold: 5000")
  rows = Array.new(Tuning::ROWS) { "." * Tuning::COLUMNS }
  rows[8] = "S#{"=" * 23}E"
  rows[0] = "TR~*#{"." * 21}"
  "name: Proving Ground\n#{facts}\n[map]\n#{rows.join("\n")}\n[rounds]\n#{rounds.join("\n")}\n"
end

def proving_ground(*rounds, facts: "gold: 5000", seed: 0)
  rounds << "1 | 1 basic every 1" if rounds.empty?
  Defence.new(MissionFile.new("proving").parse(proving_text(rounds, facts: facts)), seed: seed)
end

def fight(defence)
  defence.pick(0) while defence.offer
  defence.go
  defence.tick while defence.phase == :combat
  defence
end

# One tower beside the road at x = 220, with creeps placed by hand. Gives the defence, the tower and the creeps.
def skirmish(kind, gem, creeps, toughness: 100, cell: [5, 7])
  defence = proving_ground("#{toughness} | 1 bulky every 1")
  tower = defence.build(kind, cell)
  tower.gem = gem
  defence.pick(0)
  battle = defence.go
  [defence, tower, creeps.map { |creep, distance| battle.summon(creep, distance) }]
end

def run_for(defence, seconds) = Tuning.ticks(seconds).times { defence.tick }
def lost_hp(creeps) = creeps.map { |creep| (creep.max_hp - creep.hp).round(3) }

def refusal
  yield
  nil
rescue Refusal => e
  e.reason
end

# Plays on the rules alone, to the end or to the buy phase of a round.
def play_out(mission, planner, seed:, to_round: nil)
  defence = Defence.new(mission, seed: seed)
  until defence.over? || defence.round == to_round
    defence.send(*planner.command(defence)) while defence.phase == :buy
    defence.tick while defence.phase == :combat
  end
  defence
end
