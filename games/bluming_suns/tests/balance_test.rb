require_relative "field"
require_relative "rivals"

# A frame passes after each turn, which tells the engine that this is no endless loop.
def match(kinds, seed) = Match.play(kinds, seed: seed) { step }

# The computer goes first on odd seeds, and second on even ones.
def wins_against(rival, seeds)
  wars = seeds.map { |seed| [match(seed.odd? ? [General, rival] : [rival, General], seed), 2 - (seed % 2)] }
  won = wars.select { |war, side| war.state.winner == side }.map { |war, _side| war.state.turn }.sort
  puts "against #{rival}: won #{won.size} of #{seeds.size}, on turns #{won.join(" ")}"
  won.size
end

def computer_turn(war)
  general = General.new(war.view(1))
  general.play(war) while war.view(1).my_turn?
  war.state
end

test "the computer expands, builds, and attacks what it can beat" do
  state = computer_turn(Field.war(units: [[1, :scout, [2, 2]], [1, :colossus, [10, 8]], [2, :militia, [10, 9]]],
                                  buildings: [[1, :capitol, [0, 8]], [2, :capitol, [18, 2]], [0, :mine, [4, 2]]]))
  assert_equal [1, 1], [state.building(6).owner, state.battles]
  assert state.building(4).making
end

test "the computer runs home to a threat that it sees, and not to one that it cannot" do
  distance = lambda do |raider|
    state = computer_turn(Field.war(units: [[1, :legion, [8, 5]]] + ([[2, raider, [2, 5]]] * 3),
                                    buildings: [[1, :capitol, [5, 5]], [2, :capitol, [17, 5]], [0, :mine, [11, 5]]]))
    state.planets.first.distance(state.unit(1).cell, [5, 5])
  end
  assert_equal [0, 6], [distance.call(:legion), distance.call(:ranger)]
end

test "the computer beats a random player in at least 19 games of 20", long: true do
  assert wins_against(RandomPlayer, 1..20) >= 19
end

test "the computer beats a rush in at least 14 games of 20", long: true do
  assert wins_against(RushPlayer, 1..20) >= 14
end

test "an archduke is harder than a baron, and a squire easier", long: true do
  wins = [:squire, :archduke].map do |rank|
    (1..10).count do |seed|
      houses = [:baron, rank].rotate(seed)
      Match.play([General, General], seed: seed, houses: houses) { step }.state.winner == houses.index(rank) + 1
    end
  end
  puts "against a baron, of 10 games: a squire won #{wins.first} and an archduke #{wins.last}"
  assert wins.first < 5 && wins.last > 5
end

test "wars between computers end, and going first is no guarantee", long: true do
  states = (1..12).map { |seed| match([General, General], seed).state }
  puts "winners: #{states.map(&:winner).tally}; turns: #{states.map(&:turn).sort}"
  assert states.count(&:winner) >= 10
  assert_equal [1, 2], states.filter_map(&:winner).uniq.sort
end
