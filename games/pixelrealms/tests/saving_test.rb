require_relative "support"

FIXTURE = "tests/journey_1.json".freeze

def continue_with(contents)
  File.write(Journal::FILE, contents)
  start :title
  click "Continue"
  wait 0.6
end

test "a journey that is left in the middle of a fight goes on exactly as it would have" do
  run = start_fighting(:knight, quiet_run(max_hp: 40))
  press :cover
  wait_until { !scene.busy? }
  press :pause
  click "Save and leave"
  wait_until { scene.name == :title }
  wait 0.3
  click "Continue"
  wait_until { scene.name == :combat && !scene.busy? }
  assert_text "2 turns"
  copy = Journal.load
  assert_equal Journal.record_of(run), Journal.record_of(copy)
  3.times { assert_equal run.act(:attack), copy.act(:attack) }
end

test "a journey of format 1 still loads" do
  continue_with File.read(FIXTURE)
  assert_scene :explore
  assert_equal [SEED, [:leaf]], [scene.realm.seed, scene.run.gems]
  assert_equal JSON.parse(File.read(FIXTURE)), JSON.parse(File.read(Journal::FILE))
end

def assert_refused(contents, words)
  continue_with contents
  assert_text words
  assert_equal contents, File.read(Journal::FILE)
end

test "a damaged or newer journey gets a message that names the cause, and is left alone" do
  whole = File.read(FIXTURE)
  record = JSON.parse(whole)
  ["", "[]", whole[0, 90]].each { |contents| assert_refused contents, "cannot be read as a JSON object" }
  changes = { "cell" => 35, "seed" => 7, "hero" => record["hero"].merge("hp" => 2.5), "luck" => nil, "format" => "1",
              "explored" => [[1]], "tally" => {}, "fight" => { "kind" => "unicorn", "level" => 1 } }
  changes.each do |field, value|
    assert_refused JSON.generate(record.merge(field => value)), "“#{field}” in journey.json is missing or impossible"
  end
  assert_refused '{"format":2}', "newer version"
end

test "a journey that another program has rewritten loads the same" do
  whole = File.read(FIXTURE)
  rewritten = whole.sub('"hp":23', '"hp":23.0').sub("Fernvale 7", " Fernvale\u00A07 ").gsub(",", ",\r\n")
  File.write(Journal::FILE, "\uFEFF#{rewritten}")
  assert_equal whole, JSON.generate(Journal.record_of(Journal.load))
end

test "a new journey asks before it replaces a saved one" do
  File.write(Journal::FILE, "precious")
  start :outset
  click "Set out"
  assert_text "replace your saved journey"
  click "No"
  wait 0.6
  assert_equal [:outset, "precious"], [scene.name, File.read(Journal::FILE)]
end

test "a journey that cannot be written goes on, and says so" do
  File.write("#{Journal::FILE}/in the way.txt", "")
  start_exploring
  assert_text "could not be saved"
  press :pause
  assert_text "Leave without saving"
end

test "a campfire that an earlier game kept still burns" do
  store[:seed] = "Fernvale 7"
  store["hearth Fernvale 7"] = { runs: 3, wins: 1, coins: 21 }
  start :outset
  assert_text "Campfire lit 3 times. Victories: 1. Coins kept: 21."
  click "Set out"
  wait_until { scene.name == :tale }
  assert_equal [SEED, 21], [Journal.load.realm.seed, Journal.load.hero.coins]
end
