require "shellwords"
require_relative "harness"

# Types the manual's commands. Installing has tests of its own: install_test.rb and clean_root_test.rb.
class ShellSamplesTest < WispTest
  PAGES = Dir.glob("{README.md,docs/**/*.md,games/*/*.md}", base: ROOT)
  FOLLOWED = PAGES.grep(%r{\Adocs/(course/|guides/(projects|replays|shipping))})
  # A starter fails its exercises, by design.
  STATUSES = { "wisp test ." => 1 }.freeze

  def self.lines(page)
    samples = File.read(File.join(ROOT, page)).scan(/^ *```sh\n(.*?)^ *```/m).flatten
    samples.join.gsub(/ (#|-- |&&).*/, "").lines.map(&:strip)
  end

  # The pages speak of games and of work that the reader has already.
  def supply_games(lines)
    { "GAME" => "platformer", "cave" => "topdown", "handed_in/ada" => "lesson-3" }.each do |name, template|
      output_of "new", name, "--template", template if lines.join(" ").include?(" #{name[/\w+/]}")
    end
  end

  # Nobody is there to close a window.
  def command_for(line)
    words = line.shellsplit
    words += ["--frames", "5", *(["--headless"] - words)] if line.match?(%r{\Awisp run |/play\z})
    words.first == "wisp" ? [WISP, *words.drop(1)] : words
  end

  def follow(lines)
    here = @folder
    lines.each do |line|
      next here = path(line.delete_prefix("cd ")) if line.start_with?("cd ")

      here = @folder if line.start_with?("tar ")
      report, status = Open3.capture2e(environment, *command_for(line), chdir: here)
      assert_equal STATUSES.fetch(line, 0), status.exitstatus, "#{line}\n#{report}"
    end
  end

  FOLLOWED.select { |page| lines(page).any? }.each do |page|
    define_method(:"test_the_commands_of_#{page}") do
      supply_games self.class.lines(page)
      follow self.class.lines(page)
    end
  end

  def test_every_command_and_option_exists
    lines = PAGES.flat_map { |page| self.class.lines(page) }
    help = Hash.new { |known, command| known[command] = output_of(*command, "--help") }
    lines.filter_map { |line| line.match(%r{^(?:build/)?wisp (\w+)(.*)})&.captures }.each do |command, rest|
      assert_match(/^  #{command} /, help[[]])
      rest.scan(/--[\w-]+/).each { |option| assert_includes help[[command]], option }
    end
    lines.filter_map { |line| line[%r{^\./dev (\w+)}, 1] }.uniq.each do |command|
      assert_match(/^  #{command}\b/, Open3.capture2(File.join(ROOT, "dev"), "help").first)
    end
  end
end
