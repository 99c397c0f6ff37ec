require_relative "support"

def read_mission(text) = MissionFile.new("mine").parse(text)

test "a file's facts and waves are read, whatever its spaces, capitals and comments" do
  facts = "# mine\nName.es : Campo\n  LAND: Snow\t\ngems: Fire 2 , merchant"
  text = proving_text(["2.5|4 Basic+2  quick EVERY .5 | 1 lich every 1"], facts: facts)
  mission = read_mission(text.gsub("\n", "\r\n"))
  assert_equal ["Campo", "Proving Ground"], ([:es, :pl].map { |language| mission.words("name", language) })
  assert_equal [:snow, 200, [Gem.new(:fire, 2), Gem.new(:merchant)]], [mission.land, mission.gold, mission.gems]
  assert_equal [2.5, 2, 960], [mission.rounds[0].toughness, mission.wave_count, mission.road.length]
  assert_equal [:basic, :quick, :basic, :basic, :quick, :basic], mission.rounds[0].waves[0].creeps
end

test "each fault of a file is named, with its line" do
  blank = "." * 25
  {
    ["name: Proving Ground\n", ""] => "mine.txt: it needs a line such as \"name:",
    ["gold: 5000", "gold: lots"] => "mine.txt:2: the gold must be a whole number from 0 to 100000, not \"lots\"",
    ["gold: 5000", "gould: 5"] => ":2: there is no fact \"gould\"; there are name, story",
    ["gold: 5000", "name: Again"] => ":2: \"name\" is given twice",
    ["gold: 5000", "gems: ruby"] => ":2: there is no gem \"ruby\"",
    ["gold: 5000", "gems: fire 6"] => ":2: a grade must be a whole number from 1 to 5",
    ["[map]", "[mop]"] => ":3: there is no part \"mop\"",
    ["TR~*", "TR?*"] => ":4: column 3: \"?\" is not one of the map's signs",
    ["TR~*", "TR~"] => ":4: this row of the map has 24 cells, and needs 25",
    ["#{blank}\n", ""] => "the map has 16 rows, and needs 17",
    ["S=", "=="] => "the map needs an S for the entrance",
    ["TR~*", "TRE*"] => ":12: column 25: there is a second exit",
    ["S===", "S==."] => ":12: column 3: the road ends here",
    ["#{blank}\nS", "..=#{"." * 22}\nS"] => ":12: column 3: the road forks here",
    ["TR~*", "TR=*"] => ":4: column 3: this piece of road is not on the way",
    ["1 | 1", "1,5 | 1"] => ":22: the toughness must be a number from 0.1 to 10000, written like 2.5, not \"1,5\"",
    ["1 basic", "1 goblin"] => ":22: there is no creep \"goblin\"; there are basic, quick",
    ["1 basic", "9999 basic"] => ":22: the number of creeps must be a whole number from 1 to 300",
    [" every 1", ""] => ":22: \"1 basic\" should look like",
    ["1 | 1 basic every 1", ""] => "it needs a line \"[rounds]\""
  }.each do |(right, wrong), message|
    assert_raises(MissionFile::Fault, message) { read_mission(proving_text.sub(right, wrong)) }
  end
end

test "a road may cross itself" do
  cells = MissionFile.load("3_barrow_fen").road.cells
  assert_equal [[9, 8]], (cells.uniq.select { |cell| cells.count(cell) == 2 })
end

test "a pond with an island has two shores, which run opposite ways" do
  water = (0..2).to_a.product((0..2).to_a) - [[1, 1]] + [[3, 3]]
  assert_equal [1, -1, 1].sort, Ponds.shores(water, Random.new(1)).map { |shore| Ponds.area(shore) <=> 0 }.sort
end

test "a player's own missions are listed, and a faulty one says what is wrong" do
  File.write("content/missions/7_good.txt", proving_text)
  File.write("content/missions/8_bad.txt", proving_text.sub("S===", "S==."))
  start :mission_select
  assert_text "7. Proving Ground"
  assert_text "8_bad.txt:12: column 3: the road ends here, short of the exit"
end
