# Tests ./dev, and shows that the project's own checks can fail. `./dev lint` runs it first.
require "json"
require "minitest/autorun"
require "open3"
require "tmpdir"

# Runs a check in a small project of its own.
class LintTest < Minitest::Test
  def setup = @root = File.realpath(Dir.mktmpdir("wisp lint "))
  def teardown = FileUtils.remove_entry(@root)

  def write(file, text)
    FileUtils.mkdir_p(File.dirname("#{@root}/#{file}"))
    File.write("#{@root}/#{file}", text)
  end

  def assert_verdict(passes, expected, command)
    output, status = Open3.capture2e({ "WISP_CACHE_DIR" => "#{@root}/cache" }, *command, chdir: @root)
    assert_includes output, expected
    assert_equal passes, status.success?, output
  end
end

# The direction of includes.
class LayersTest < LintTest
  def including(file, header)
    write(file, "#pragma once\n#include #{header}\n")
    ["ruby", "#{__dir__}/layers.rb", file]
  end

  def test_own_folder_lower_layers_and_libraries_pass
    assert_verdict true, "", including("engine/grid/search/a.cpp", '"engine/grid/grid.hpp"')
    assert_verdict true, "", including("engine/world/a.cpp", '"engine/render/quads.hpp"')
    assert_verdict true, "", including("scripting/vm/a.cpp", "<mruby.h>")
    assert_verdict true, "", including("tests/engine/core/a.cpp", '"engine/scene/a.hpp"')
  end

  def test_a_higher_or_equal_layer_fails
    assert_verdict false, "engine/core/a.hpp:2: engine/core (layer 0) may not include engine/grid/grid.hpp (layer 1)",
                   including("engine/core/a.hpp", '"engine/grid/grid.hpp"')
    assert_verdict false, "(layer 4)", including("engine/audio/a.cpp", "<engine/render/quads.hpp>")
    assert_verdict false, "(layer 8)", including("scripting/vm/a.cpp", '"scripting/bindings/a.hpp"')
    assert_verdict false, "(layer 10)", including("scripting/bindings/a.cpp", '"scripting/runtime/a.hpp"')
  end

  def test_the_engine_never_includes_mruby
    assert_verdict false, "never includes mruby", including("engine/scene/a.cpp", "<mruby.h>")
    assert_verdict false, "never includes mruby", including("engine/scene/a.cpp", '"mruby/array.h"')
  end

  def test_there_is_no_way_around_the_layers
    assert_verdict false, "from the project's root", including("engine/core/a.cpp", '"../grid/grid.hpp"')
    assert_verdict false, "in no layer", including("engine/core/a.cpp", '"tests/support/catch.hpp"')
    assert_verdict false, "has no layer", including("engine/extras/a.cpp", "<vector>")
    assert_verdict false, "hold no C++", including("games/mist/a.cpp", "<vector>")
  end
end

# Joining files and remembering verdicts must hide nothing.
class ClangTidyTest < LintTest
  SOURCES = %w[engine/core/a.cpp engine/core/b.cpp].freeze
  COMMAND = ["ruby", "#{__dir__}/clang_tidy.rb", "build", *SOURCES].freeze

  def setup
    super
    write ".clang-tidy", File.read("#{__dir__}/../../.clang-tidy")
    write "engine/core/a.hpp", "#pragma once\n"
    write "engine/core/a.cpp", "#include \"engine/core/a.hpp\"\nint* a() { return nullptr; }\n"
    write "engine/core/b.cpp", "int* b() { return nullptr; }\n"
    commands = SOURCES.map { |file| { file: "#{@root}/#{file}", command: "c++ -I. -std=c++20 -o a.o -c #{file}" } }
    write "build/compile_commands.json", JSON.generate(commands)
  end

  def test_a_finding_names_its_own_file_and_is_not_remembered_as_a_pass
    write "engine/core/b.cpp", "\ntypedef int Count;\n"
    assert_verdict false, "engine/core/b.cpp:2:1: error: use 'using'", COMMAND
    assert_verdict false, "1 of 2 files to check", COMMAND
  end

  def test_only_the_users_of_a_changed_header_are_checked_again
    assert_verdict true, "2 of 2 files to check", COMMAND
    assert_verdict true, "0 of 2 files to check", COMMAND
    write "engine/core/a.hpp", "#pragma once\ninline int whole(double x) { return (int)x; }\n"
    assert_verdict false, "1 of 2 files to check", COMMAND
    assert_verdict false, "engine/core/a.hpp:2:37: error: use of old-style cast", COMMAND
  end

  def test_two_files_may_use_the_same_private_name
    write "engine/core/a.cpp", "constexpr int limit = 1;\nint a() { return limit; }\n"
    write "engine/core/b.cpp", "constexpr int limit = 2;\nint b() { return limit; }\n"
    assert_verdict true, "2 of 2 files to check", COMMAND
  end

  def test_a_source_that_nothing_builds_fails
    write "engine/core/c.cpp", "\n"
    assert_verdict false, "c.cpp: no target builds it", COMMAND + ["engine/core/c.cpp"]
  end
end

# The RuboCop rule of our own.
class YardTypesTest < LintTest
  def test_only_public_methods_without_types_fail
    write "a.rb", "# @param x [Integer]\n# @return [void]\ndef typed(x); end\n\ndef bare(y); end\n"
    command = ["rubocop", "--require", "#{__dir__}/yard_types.rb", "--only", "Wisp/YardTypes", "a.rb"]
    assert_verdict false, "Add YARD types: @param y [Type], @return [Type].", command
    assert_verdict false, "1 offense detected", command
  end
end

# ./dev in a project whose `wisp` is a script, with stand-ins for apt and sudo.
class DevTest < LintTest
  def setup
    super
    FileUtils.mkdir_p("#{@root}/cmake")
    FileUtils.cp("#{__dir__}/../../dev", @root, preserve: true)
    FileUtils.cp_r("#{__dir__}/../../cmake/dev", "#{@root}/cmake")
    write "CMakeLists.txt", <<~CMAKE
      cmake_minimum_required(VERSION 3.25)
      project(Small NONE)
      add_custom_target(wisp COMMAND cp "${PROJECT_SOURCE_DIR}/bin/program" wisp VERBATIM)
      enable_testing()
      add_test(NAME blind COMMAND sh -c "test -z $DISPLAY")
      add_test(NAME slow COMMAND false)
      set_tests_properties(slow PROPERTIES LABELS long)
    CMAKE
    stand_in "program", 'printf "[%s]" "$@"'
    stand_in "dpkg-query", 'case "$*" in *libstb-dev | *catch2) exit 1 ;; *) echo installed ;; esac'
    stand_in "apt-get", 'echo "apt: $*"'
    stand_in "sudo", 'echo "sudo: $*"'
    stand_in "id", "echo 0"
  end

  def stand_in(name, script)
    write "bin/#{name}", "#!/bin/sh\n#{script}\n"
    File.chmod(0o755, "#{@root}/bin/#{name}")
  end

  def dev(*words) = ["env", "PATH=#{@root}/bin:#{ENV.fetch("PATH")}", "WISP_BUILD_DIR=", "DISPLAY=:9", "./dev", *words]

  def test_play_passes_its_arguments_on_and_prints_nothing_else
    output, = Open3.capture3(*dev("play", "eval", "1 + 1"), chdir: @root)
    assert_equal "[eval][1 + 1]", output
  end

  def test_only_what_is_needed_and_missing_is_installed
    assert_verdict true, "install --yes --no-install-recommends libstb-dev\n", dev("build")
    assert_verdict true, "==> Installing libstb-dev catch2\napt: ", dev("test")
  end

  def test_sudo_is_for_users_other_than_root
    stand_in "id", "echo 1000"
    assert_verdict true, "==> Installing libstb-dev\nsudo: ", dev("build")
  end

  def test_without_apt_the_libraries_are_named
    FileUtils.mkdir_p("#{@root}/bare")
    tools = %w[bash dirname readlink].map { |name| ["/usr/bin/#{name}", "/bin/#{name}"].find { File.exist?(_1) } }
    FileUtils.ln_s(tools, "#{@root}/bare")
    assert_verdict false, "Box2D 2.4.1", ["env", "PATH=#{@root}/bare", "./dev", "build"]
  end

  def test_tests_have_no_display_and_long_ones_run_only_when_asked_for
    assert_verdict true, "0 tests failed out of 1", dev("test")
    assert_verdict false, "1 tests failed out of 2", dev("test", "--long")
  end

  def test_a_wrong_command_shows_the_usage
    assert_verdict false, "Usage: ./dev COMMAND", dev("paly")
  end
end
