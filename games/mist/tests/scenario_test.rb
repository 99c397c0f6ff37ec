def fixture = File.read("tests/fixtures/scenario_1.json")

def survey(picture)
  kinds = { "S" => :start, "X" => :exit, "D" => :door, "i" => :iron_key, "k" => :key, "W" => :warden }
  things = {}
  picture.split.each_with_index do |row, y|
    row.chars.each_with_index { |letter, x| things[[x, y]] = kinds[letter] if kinds.key?(letter) }
  end
  Survey.new(Scenario.new("", Grid.parse(picture.split.join("\n").gsub(/[A-Za-z]/, ".")), things)).trouble
end

test "a file of version 1 is read, written back the same, and played by its rules" do
  scenario = ScenarioFile.parse(fixture)
  assert_equal ["Añil's den", [[1, 3], [7, 1]], 9], [scenario.name, scenario.ends, scenario.plan.width]
  assert_equal fixture, ScenarioFile.text_of(scenario)

  start :custom, draft: Draft.new(scenario)
  run = scene.run
  assert_equal [6, 50, 1.2, 2, [:hammer]], [run.health, run.torch_seconds, run.pace, run.bag[:potion], run.weapons]
  assert_equal :bfs, world.first(:hound).solver
  hold :up, seconds: 0.7
  press :talk
  wait 1
  assert_text '¡Hola! Say "friend", 100% sure: %{x}'
end

test "a file may come from Windows, leave out its rules, and write 3 as 3.0" do
  File.write("scenarios/windows.JSON", "\u{feff}#{fixture.gsub("\n", "\r\n").sub('"hearts":3', '"hearts":3.0')}")
  assert_includes ScenarioFile.all, "windows.JSON"
  assert_equal ScenarioFile.parse(fixture), ScenarioFile.read("windows.JSON")
  assert_equal Scenario::USUAL_RULES, ScenarioFile.parse(fixture.sub(/  "rules".*\n/, "")).rules
end

# What is replaced in the fixture, by what, and the fault that must be named.
FAULTS = [
  ['"map": [', '"map": ', "not valid JSON. The mistake is at line 8"],
  ["mist-scenario", "tiled", "not a scenario"],
  ['"version": 1', '"version": 2', "version 2, and this Mist reads up to 1"],
  ['"version": 1', '"version": "1"', '"version" must be a whole number'],
  ['"things"', '"thing"', '"thing" is not known here'],
  ['"Añil\'s den"', "7", '"name" must be one line of at most 24 letters, not 7'],
  ["¡Hola!", "\\n", '"says" must be one line'],
  [/\{"hearts.*\}/, "[]", '"rules" must be an object'],
  ['"hearts":3', '"hearts":0', '"hearts" must be a whole number from 1 to 10, not 0'],
  ['"hearts":3', '"hearts":1e300', '"hearts" must be a whole number'],
  ['"hearts"', '"harts"', '"harts" is not known here. Use one of: hearts'],
  ['"hammer"', '"axe"', '"weapon" cannot be "axe". Use one of: sword, spear'],
  ['"mist":false', '"mist":"false"', '"mist" cannot be "false"'],
  ['"#...#...#",', "", "5 to 25 rows, not 4"],
  ['"#...#...#"', "5", "Row 1 of the map, counting from 0, is not text"],
  ["#...#...#", "#..é#...#", 'has "é" at [3,1]'],
  ["#...#...#", "#...#..#", "has 8 squares, but the first has 9"],
  ["#...#...#", "#...#....", "gap at [8,1]"],
  ['{"kind":"hound","at":[5,1]}', "null", "Thing 7 must be an object"],
  ['"hound"', '"dragon"', 'Thing 7 is of an unknown kind, "dragon"'],
  ["[5,1]", "[5.5,1]", 'Thing 7 (hound) needs "at" as two whole numbers'],
  ["[5,1]", "[5,99999999999]", "is not within the outer wall"],
  ["[5,1]", "[4,1]", "Thing 7 (hound) at [4,1] is inside a wall"],
  ["[5,1]", "[7,1]", "on the same square as another"],
  ["[5,1]", '[5,1],"says":"Woof"', "cannot speak"],
  ['"exit"', '"gem"', 'exactly one "exit", not 0'],
  ['"hound"', '"start"', 'exactly one "start", not 2']
].freeze

test "a bad file is refused with its fault" do
  FAULTS.each do |right, wrong, fault|
    assert_raises(ScenarioFile::Fault, fault) { ScenarioFile.parse(fixture.sub(right) { wrong }) }
  end
  { "" => "is empty", "[" * 5000 => "cannot be read", " " * 100_001 => "larger than 100 kB",
    "null" => "not a scenario" }.each do |text, fault|
    File.write("scenarios/bad.json", text)
    assert_raises(ScenarioFile::Fault, fault) { ScenarioFile.read("bad.json") }
  end
  assert_raises(ScenarioFile::Fault, "cannot be read") { ScenarioFile.read("gone.json") }
end

test "the example in the format's description can be read and won" do
  example = File.read("scenarios/README.md")[/```json\n(.*?)```/m, 1]
  assert_nil Survey.new(ScenarioFile.parse(example)).trouble
end

test "any name makes a file name that stays in the folder, on any system" do
  names = ["../../Up", "", "CON", "a:b\\c?"].map { |name| ScenarioFile.name_for(name) }
  assert_equal %w[up.json maze_.json maze_con.json a_b_c.json], names
end

test "the survey knows that an iron key opens one door" do
  assert_nil survey("####### #SiD.X# #######")
  assert_equal :exit, survey("####### #SDi.X# #######")
  assert_equal :exit, survey("####### #SiDDX# #######")
  assert_nil survey("########## #.DSiDiDX# ##########")
  assert_equal :key, survey("######## #k#SiDX# ########")
  assert survey("######## #kDSiDX# ########"), "one iron key cannot open both"
  assert_equal :warden, survey("####### #W#S.X# #######")
end
