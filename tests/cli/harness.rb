# What the tests of the real executable share. They run under CRuby: ruby tests/cli/NAME_test.rb build/wisp
require "json"
require "minitest/autorun"
require "open3"
require "tmpdir"

Encoding.default_external = Encoding::UTF_8
WISP = File.expand_path(ARGV.shift)
ROOT = File.expand_path("../..", __dir__)

class WispTest < Minitest::Test
  Result = Struct.new(:output, :errors, :status)

  # Its name has a space and an accent, as users' folders do.
  def setup
    @folder = Dir.mktmpdir("wisp é ")
  end

  def teardown
    FileUtils.rm_rf(@folder)
  end

  def path(name) = File.join(@folder, name)

  def write(name, text)
    FileUtils.mkdir_p(File.dirname(path(name)))
    File.write(path(name), text)
    path(name)
  end

  def environment = { "XDG_DATA_HOME" => path("home"), "SDL_AUDIODRIVER" => "dummy", "DISPLAY" => nil }

  def wisp(*words)
    output, errors, status = Open3.capture3(environment, @executable || WISP, *words, chdir: @folder)
    Result.new(output, errors, status.exitstatus)
  end

  # The output of a command that must succeed.
  def output_of(*words)
    result = wisp(*words)
    assert_equal 0, result.status, result.errors + result.output
    result.output
  end
end
