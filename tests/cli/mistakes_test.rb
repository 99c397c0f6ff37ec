require_relative "harness"

# Each entry of mistakes.txt is played and checked, and must get its message at its line.
class MistakesTest < WispTest
  MARK = " #<".freeze
  ENTRIES = File.read(File.join(__dir__, "mistakes.txt")).scan(/^== (\w+): (.*?)\n(.*?)^-> (.*?)$/m)

  def whole_game(code)
    return code unless code.start_with?("  ")
    return "scene :main do\n#{code}end\n" unless code.start_with?("    ")

    "scene :main do\n  world do\n   spawn do\n#{code}   end\n  end\nend\n"
  end

  # Writes the game, and returns how a message about its marked line must begin.
  def prepare(code)
    source = whole_game(code)
    write "game.rb", source.sub(MARK, "")
    write "hero.png", ""
    "game.rb:#{source.lines.index { |line| line.include?(MARK) } + 1}:"
  end

  def play = wisp(".", "--headless", "--frames", "3")

  def assert_checked(place, message)
    result = wisp("check", ".")
    assert_equal ["#{place} #{message}", 1], [result.output.lines.first.chomp, result.status]
  end

  def assert_error(place, message)
    result = play
    headline = result.errors.lines.grep_v(/: warning: /).first.to_s.chomp
    assert_equal ["#{place} #{message}", 1], [headline.sub(/ \([\w:]+\)\z/, ""), result.status]
  end

  def assert_warning(place, message)
    result = play
    assert_equal ["#{place} warning: #{message}", 0], [result.errors.lines.first&.chomp, result.status]
    assert_equal 1, result.errors.scan(message).size
    assert_checked place, message
  end

  def assert_slip(place, message)
    assert_equal "", play.errors
    assert_checked place, message
  end

  ENTRIES.each do |kind, name, code, message|
    define_method("test_#{name.gsub(/\W+/, "_")}") { send("assert_#{kind}", prepare(code), message) }
  end

  def test_every_entry_is_read
    assert_equal File.readlines(File.join(__dir__, "mistakes.txt")).grep(/\A== /).size, ENTRIES.size
  end

  def test_a_backtrace_has_only_the_games_lines
    write "game.rb", "def build = after(-1) { nil }\nscene :main do\n  block do\n    build\n  end\nend\n"
    assert_equal ["game.rb:1", "game.rb:4", "game.rb:3"], play.errors.scan(/\S+\.rb:\d+/)
  end

  def test_a_syntax_error_in_a_required_file_is_explained_there
    write "game.rb", "require_relative \"parts/hero\"\n"
    write "parts/hero.rb", "class Hero < Entity\n  def setup\n    @hp = 3\nend\n"
    assert_error "parts/hero.rb:2:", "the `def` on this line has no `end`. Add one where its block finishes"
  end
end
