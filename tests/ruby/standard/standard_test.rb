# What CRuby cannot be asked about: limits, the game's folders, and Data. The rest is in ../cruby.
test "a pattern with too many ways to match stops with a sentence" do
  assert_raises(Wisp::LimitError, "too many ways") { "#{"a" * 40}!".match?(/^(a|aa)+\1$/) }
  assert_equal 20_000, ("word " * 20_000).scan(/\w+/).size
end

test "text that is not UTF-8 is refused by a pattern, even after it was searched when whole" do
  text = +"abc"
  assert text.match?(/b/)
  text.setbyte(2, 0xE2)
  assert_raises(ArgumentError, "UTF-8") { text.match?(/b/) }
  assert_raises(RegexpError, "UTF-8") { Regexp.new("\xE2") }
  assert_equal 3, text.chars.size
end

test "a part is loaded only when it is required or named" do
  refute Object.const_defined?(:CSV)
  assert_equal [true, false, false], (%w[csv csv set].map { |name| require name })
  assert_equal "YQ==", Base64.strict_encode64("a")
  assert_raises(Wisp::FileError, "yaml.rb") { require "yaml" }
  assert_raises(NameError, "Did you mean `Regexp`") { Regex }
end

test "format leaves the last match alone" do
  "ab" =~ /a(b)/
  assert_equal "  1.5", format("%5.1f", 1.5)
  assert_equal "b", Regexp.last_match(1)
end

test "the game's folder and its data folder are listed as one" do
  File.write("levels/mine.json", "{}")
  assert_equal %w[deep mine.json one.csv two.json], Dir.children("levels")
  assert_equal %w[levels/deep/three.json levels/mine.json levels/two.json], Dir.glob("**/*.json")
  assert_equal %w[two.json one.csv], Dir.glob("[o-t]??.{json,csv}", base: "levels")
  assert_equal [true, false], [File.directory?("levels"), Dir.exist?("levels/one.csv")]
end

test "nothing outside the game is listed" do
  assert_empty Dir["../*"] + Dir["/*"] + Dir["levels/../../*"]
  assert_raises(Wisp::FileError, "no folder") { Dir.children("..") }
end

test "only what the game wrote can be deleted" do
  File.write("notes.txt", "a")
  File.delete("notes.txt")
  refute File.exist?("notes.txt")
  assert_raises(Wisp::FileError, "no such file") { File.delete("levels/one.csv") }
  assert_raises(Wisp::FileError, "outside") { File.delete("../notes.txt") }
end

test "a game can say where its files are, and has no desktop to show them on in a test" do
  assert File.data_path("shared/one.txt").end_with?("/shared/one.txt")
  refute Dir.exist?("shared")
  refute File.show_folder("shared")
  assert Dir.exist?("shared")
  File.write("shared/one.txt", "a")
  assert_equal File.data_path("shared"), File.dirname(File.data_path("shared/one.txt"))
  assert_raises(Wisp::FileError, "outside") { File.data_path("../one.txt") }
  assert_raises(Wisp::FileError, "outside") { File.show_folder("..") }
end

test "an open file is written when its block ends, unless the block raises" do
  File.open("log.txt", "w") { |file| file.puts "one" }
  File.open("log.txt", "a") { |file| file << "two\r\n" }
  assert_raises(RuntimeError) { File.open("log.txt", "w") { raise "stop" } }
  assert_equal ["one\n", "one\ntwo\r\n", 9],
               [File.open("log.txt", &:gets), File.binread("log.txt"), File.size("log.txt")]
  assert_raises(Wisp::FileError, "not open for writing") { File.open("log.txt") { |file| file << "x" } }
end

test "CSV and JSON read and write files" do
  assert_equal [{ "name" => "rat", "hp" => 3 }],
               CSV.read("levels/one.csv", headers: true, converters: :integer).map(&:to_h)
  CSV.open("scores.csv", "w") { |csv| csv << ["Ada, Countess", 9] }
  assert_equal "\"Ada, Countess\",9\n", File.read("scores.csv")
  assert_equal({ a: 1 }, JSON.load_file("levels/two.json", symbolize_names: true))
  assert_raises(JSON::ParserError, "three.json") { JSON.load_file("levels/deep/three.json") }
end

test "Data is made by position or by keyword, and copied with changes" do
  point = Data.define(:x, :y) { def sum = x + y }
  a = point.new(1, 2)
  assert_equal [3, a, { x: 1, y: 5 }], [a.sum, point.new(x: 1, y: 2), a.with(y: 5).to_h]
  assert_equal [:found, true], [{ a => :found }[point.new(1, 2)], a.frozen?]
  assert_equal({ "x" => -1, "y" => -2 }, a.to_h { |name, value| [name.to_s, -value] })
  assert_raises(ArgumentError) { point.new(1) }
  assert_raises(ArgumentError) { a.with(z: 1) }
end
