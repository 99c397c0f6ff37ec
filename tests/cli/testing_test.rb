require "rexml/document"
require_relative "harness"

# What `wisp test` does around a game's tests.
class TestingTest < WispTest
  def setup
    super
    paint :red
  end

  def paint(color, size: 4, canvas: 16)
    write "game.rb", <<~RUBY
      game("Dot") { canvas #{canvas}, 16, mode: :pixel_perfect }
      scene(:main) { rect at: [2, 2], size: [#{size}, 4], color: #{color.inspect} }
    RUBY
  end

  def compare(options = "")
    write "tests/look_test.rb", "test(\"the dot\") { start; assert_screenshot \"dot\"#{options} }"
  end

  def failures = Dir.glob("*", base: path("tests/failures"))

  def failure_of(*words)
    result = wisp("test", ".", *words)
    assert_equal 1, result.status, result.output
    result.output
  end

  def pixels(file, *points)
    write "peek.rb", "picture = Image.load(ARGV[0]); p #{points.inspect}.map { |x, y| picture[x, y] }"
    JSON.parse(output_of("eval", "peek.rb", "--", path(file)))
  end

  def test_a_missing_reference_fails_until_it_is_made
    compare
    2.times { assert_includes failure_of, "there is no reference tests/screenshots/dot.png yet" }
    assert_equal ["look_test-the-dot.png"], failures
    assert_includes output_of("test", ".", "--update-screenshots"), "tests/screenshots/dot.png"
    assert_equal [[255, 0, 0, 255]], pixels("tests/screenshots/dot.png", [3, 3])
    assert_equal "ok    the dot\n1 passed, 0 failed\n", output_of("test", ".")
    refute File.exist?(path("tests/failures"))
  end

  def test_a_change_fails_with_a_picture_of_the_difference
    paint :white
    compare
    output_of("test", ".", "--update-screenshots")
    paint :white, size: 5
    assert_includes failure_of, "look_test.rb:1: the picture differs from tests/screenshots/dot.png in 4 of its pixels"
    assert_equal [[255, 0, 0, 255], [65, 65, 65, 255]],
                 pixels("tests/failures/look_test-the-dot.difference.png", [6, 3], [5, 3])
    compare ", pixels: 3"
    failure_of
    compare ", pixels: 4"
    output_of("test", ".")
    paint :white, canvas: 20
    assert_includes failure_of, "the picture is 20×16, but tests/screenshots/dot.png is 16×16"
    output_of("test", ".", "--update-screenshots")
    output_of("test", ".")
  end

  def test_tolerance
    compare
    output_of("test", ".", "--update-screenshots")
    reference = File.binread(path("tests/screenshots/dot.png"))
    paint [247, 0, 8]
    output_of("test", ".", "--update-screenshots")
    assert_equal reference, File.binread(path("tests/screenshots/dot.png"))
    compare ", tolerance: 7"
    assert_includes failure_of, "in 16 of its pixels"
  end

  def test_a_screenshot_needs_a_plain_name
    write "tests/look_test.rb", 'test("out") { start; assert_screenshot "../dot" }'
    assert_includes failure_of("--update-screenshots"), "a screenshot's name is made of letters"
  end

  def test_any_failure_leaves_its_last_frame
    write "tests/a_test.rb", <<~RUBY
      test("a/b") { start; flunk "no" }
      test("a?b") { start; 1 / 0 }
      test("without a scene") { flunk "no" }
    RUBY
    named = failure_of("--failures", "out/pictures").scan(%r{^  see .*out/pictures/a_test-ab-\h{4}.png$})
    assert_equal 2, named.uniq.size
    assert_equal [[255, 0, 0, 255]], pixels(Dir.glob("out/pictures/*", base: @folder).first, [3, 3])
  end

  def test_only_picks_tests_by_name
    write "tests/a_test.rb", "test(\"a coin\") { nil }\ntest(\"a door\") { flunk \"no\" }"
    assert_equal "ok    a coin\n1 passed, 0 failed\n", output_of("test", ".", "--only", "coin")
    failure_of("--only", "key")
  end

  def test_each_test_has_an_empty_data_folder
    write "tests/a_test.rb", <<~RUBY
      2.times do
        test "fresh" do
          assert_equal [nil, false, false], [store[:best], File.exist?("notes.txt"), settings[:fullscreen]]
          store[:best] = File.write("notes.txt", "mine")
          settings[:fullscreen] = true
        end
      end
    RUBY
    assert_includes output_of("test", "."), "2 passed"
    refute File.exist?(path("home"))
  end

  def test_a_warning_is_given_once_for_all_tests
    write "game.rb", "scene(:main) { on(:updat) { quit } }"
    write "tests/a_test.rb", "2.times { test(\"it starts\") { start } }"
    result = wisp("test", ".")
    assert_equal [0, ["game.rb:1: warning"]], [result.status, result.errors.scan(/^.*warning/)]
  end

  def test_junit
    write "tests/a_test.rb", <<~'RUBY'
      test("<naïve> & \"quoted\" 😀") { puts "]]> \e[1m \0" }
      test("bytes") { flunk "one\ntwo \xff\xc0\x80 \xed\xa0\x80 \uFFFF" }
      test("error") { nil.jump }
    RUBY
    write "tests/more/b_test.rb", "if"
    failure_of("--junit", "out/results.xml")
    root = REXML::Document.new(File.read(path("out/results.xml"))).root
    totals = [root, *root.elements].map { |node| %w[tests failures errors].map { |name| node[name].to_i } }
    assert_equal [[4, 1, 2], [3, 1, 1], [1, 0, 1]], totals
    passed, failed, = root.get_elements("*/testcase")
    assert_equal ["<naïve> & \"quoted\" 😀", "tests.a_test"], [passed["name"], passed["classname"]]
    assert_equal "]]> \\x1B[1m \\x00\n", passed.elements["system-out"].text
    assert_equal "one\ntwo \\xFF\\xC0\\x80 \\xED\\xA0\\x80 \\xEF\\xBF\\xBF", failed.elements["failure"]["message"]
    assert_includes failed.elements["failure"].text, "tests/a_test.rb:2"
  end
end
