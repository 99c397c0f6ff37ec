require_relative "harness"

# Each kind of text file gives the same game however an editor or a spreadsheet saved it.
class SavedByPeopleTest < WispTest
  IMPORTS = File.join(ROOT, "tests/ruby/imports")
  TABLE = %(name,hp,speed\n"Ogre; old",12,0.75\nżmija,7,2.5\n).freeze
  FILES = {
    "game.rb" => <<~RUBY,
      # Café
      require_relative "more"
      scene :main do
        world do
          ["cave.tmx", "world.ldtk"].each do |file|
            map = tilemap file
            p map.layers, (0...map.width).map { |x| (0...map.height).map { |y| map[x, y] } }
          end
          spawn { p sprite("hero.json").state }
        end
        p STORY, CSV.read("beasts.csv", headers: true, converters: :numeric).map(&:to_h), JSON.load_file("data.json")
        [:cs, :pl].each { |language| locale.language = language; p t("coins", count: 2) }
      end
    RUBY
    "more.rb" => %(STORY = <<~TEXT\n  Żółć\n  and more\nTEXT\n),
    "beasts.csv" => TABLE, "data.json" => %({\n"é": [1]\n}\n),
    **%w[cave.tmx world.ldtk hero.json].to_h { |name| [name, File.read(File.join(IMPORTS, name))] },
    **%w[locales/cs.po locales/pl.json].to_h { |name| [name, File.read(File.join(ROOT, "tests/ruby/locale", name))] }
  }.freeze
  EDITORS = {
    "a byte-order mark" => ->(text) { "\uFEFF#{text}" }, "CRLF" => ->(text) { text.gsub("\n", "\r\n") },
    "CR" => ->(text) { text.tr("\n", "\r") }, "no last line end" => :chomp.to_proc,
    "blank lines at the end" => ->(text) { "#{text}\n \n" },
    "UTF-16" => ->(text) { "\uFEFF#{text.gsub("\n", "\r\n")}".encode("UTF-16LE") },
    "big-endian UTF-16" => ->(text) { "\uFEFF#{text}".encode("UTF-16BE") }
  }.freeze
  SPREADSHEETS = [
    TABLE.tr(",", ";"), TABLE.tr(",.", ";,"), TABLE.tr(",", "\t"), "sep=|\n#{TABLE.tr(",", "|")}",
    TABLE.gsub(",", " , "), TABLE.gsub("\n", ",\n"), "\n#{TABLE.gsub("\n", "\n,,\n")}"
  ].freeze

  def setup
    super
    FileUtils.cp(["colours.png", "cellar.ldtkl"].map { |name| File.join(IMPORTS, name) }, @folder)
    FILES.each { |name, text| write name, text }
    @clean = play.output
  end

  def play = wisp("run", ".", "--headless", "--frames", "1")
  def save(name, text) = File.binwrite(path(name), text)

  def test_as_editors_save_them
    ["Żółć\\nand more", ":walk_down", '"speed"=>0.75', "2 mince!"].each { |words| assert_includes @clean, words }
    EDITORS.each do |way, change|
      FILES.each { |name, text| save name, change.call(text) }
      assert_equal @clean, play.output, way
    end
  end

  def test_as_spreadsheets_save_them
    SPREADSHEETS.each do |table|
      save "beasts.csv", table
      assert_equal @clean, play.output, table
    end
    save "beasts.csv", "My beasts\n#{TABLE}"
    assert_includes play.errors, "beasts.csv: Line 2 has more values than there are headers"
  end

  def test_an_old_encoding_is_refused_by_file_and_line
    FILES.each do |name, text|
      save name, "\n\xE9".b + text.b
      assert_includes play.errors, "#{name}:2: this is not UTF-8 text"
      save name, text
    end
  end
end
