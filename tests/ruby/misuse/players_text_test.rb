# What a player types is only ever text: no label, phrase, format or query reads anything in it.
require "csv"

game("Names") { setting :name, :string, default: "" }

NAMES = ["[color=red]", "[/color][b", "%s%d%n%", "%{name}", "\#{raise}", "'); DROP TABLE players; --", "\"\\1\\0",
         "../../x", "<b>&amp;", "żółć 雪 \u202Eabc", "wisp.back"].freeze

scene :naming do
  @name = ""
  text_input(:name, "Name", focused: true) { |typed| @name = typed }
  text -> { @name }
  button(-> { "Play as #{@name}" })
  text -> { t("Hello, %{name}! %{count}", name: @name, count: 2) }
  text -> { format("%s has %d", @name, 3) }
end

test "in labels, phrases and formats, also after a save" do
  NAMES.each do |name|
    start :naming
    step
    type name
    save_game name
    load_game name
    screenshot
    assert_empty [name, "Play as #{name}", "Hello, #{name}! 2", "#{name} has 3"] - texts
  end
end

test "in SQL, the store, settings, JSON and CSV" do
  database = Database.open(:scores)
  database.query("CREATE TABLE players (name)")
  NAMES.each do |name|
    database.query("INSERT INTO players VALUES (?)", name)
    store[name] = settings[:name] = name
    assert_equal [name] * 4,
                 [store[name], settings[:name], JSON.parse([name].to_json).first, [name].to_csv.parse_csv.first]
  end
  assert_equal NAMES, (database.query("SELECT name FROM players").map { |row| row[:name] })
end

test "a message that quotes half a letter is still text" do
  error = assert_raises(JSON::ParserError) { JSON.parse("[é]") }
  assert error.message.valid_encoding?
end
