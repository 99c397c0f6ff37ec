#include "scripting/runtime/error_screen.hpp"
#include "tests/scripting/playing.hpp"

using namespace wisp;

namespace {

/// Line 2 is the first of `body`.
std::string with_short_watchdog(const std::string& body) { return "game(\"x\") { watchdog 0.1 }\n" + body; }

} // namespace

TEST_CASE("an error names the game's own lines, and none of the library's") {
  Playing playing("def explode\n  raise \"boom\"\nend\nscene :main do\n  on(:update) { explode }\nend\n");
  const vm::ScriptError error = playing.error();
  CHECK(report_of(error, playing.game->host().files.folders()) ==
        "game.rb:2: boom (RuntimeError)\n    2 |   raise \"boom\"\n  from game.rb:5 in setup\n");
}

TEST_CASE("a mistake in a call to the engine is at the line that made it") {
  const auto error = Playing("scene :main do\n  world do\n    spawn { light radios: 3 }\n  end\nend\n").error();
  CHECK_THAT(error.headline(), mentions("game.rb:3: light: unknown keyword :radios. Did you mean :radius?"));
}

TEST_CASE("a syntax error in a required file has that file's name and line") {
  Playing playing("require_relative \"lib/first\"\n");
  playing.folder.write("lib/first.rb", "require_relative \"second\"\n");
  playing.folder.write("lib/second.rb", "a = 1\nb = )\n");
  const auto error = playing.error();
  CHECK(error.kind == "SyntaxError");
  CHECK_THAT(error.headline(), mentions("lib/second.rb:2: syntax error"));
  CHECK(error.backtrace.back().file == "game.rb");
}

TEST_CASE("what only the compiler refuses has a line too") {
  CHECK_THAT(Playing("a = 1\nyield\n").error().headline(), mentions("game.rb:2: invalid yield"));
}

TEST_CASE("a file is required once, and a byte-order mark and CRLF change nothing") {
  Playing playing("\xEF\xBB\xBFp require(\"a\")\r\np require_relative(\"a.rb\")\r\nscene(:main) {}\r\n");
  playing.folder.write("a.rb", "puts <<~TEXT.size\r\n  ab\r\nTEXT\r\n");
  playing.start();
  CHECK(playing.printed == "3\ntrue\nfalse\n");
}

TEST_CASE("an endless loop becomes an error at its line, whatever it rescues") {
  const std::string loop = GENERATE(
      "loop { }", "while true do end", "x = 0; x += 1 while true", "begin; loop { }; rescue Exception; retry; end",
      "loop { begin; loop { }; ensure; next; end }", "sequence { loop { } }", "(1..).each { |n| n }",
      "on(:ping) { loop { } }; emit :ping", "world { spawn { loop { } } }");
  CAPTURE(loop);
  Playing playing(with_short_watchdog("scene :main do\n  after(0) { " + loop + " }\nend\n"));
  CHECK_THAT(playing.error().headline(), mentions("game.rb:3: this has run for 0.1 seconds without finishing"));
  CHECK(playing.game->evaluate("1 + 1") == "2");
}

TEST_CASE("runaway memory becomes an error at its line") {
  const std::string hog = GENERATE("all = []; loop { all << \"x\" * 10_000 }", "all = []; loop { all << [all] }",
                                   "text = \"x\"; loop { text += text }", "Array.new(2_000_000_000, 0)",
                                   "all = []; loop { all << Grid.new(1000, 1000) }");
  CAPTURE(hog);
  Playing playing("scene :main do\n  after(0) { " + hog + " }\nend\n", {.most_bytes = std::size_t{48} << 20});
  const std::string headline = playing.error().headline();
  CHECK_THAT(headline, mentions("game.rb:2: "));
  CHECK_THAT(headline, mentions("memory"));
}

TEST_CASE("garbage does not count as runaway memory") {
  Playing playing("200.times { Grid.new(500, 500); \"x\" * 1_000_000 }\nputs :done\nscene(:main) {}",
                  {.most_bytes = std::size_t{48} << 20});
  playing.start();
  CHECK(playing.printed == "done\n");
}

TEST_CASE("endless recursion is an error, through the engine too") {
  const std::string recursion =
      GENERATE("def deep = deep; deep", "def deep = [1].sort_by { deep }; deep",
               "class Deep; def to_s = \"#{self}\"; end; Deep.new.to_s", "def deep = Fiber.new { deep }.resume; deep",
               "class Deep; def to_s = scene.text(self); end; scene(:main) { text Deep.new }",
               "class Deep; def initialize = Deep.new; end; Deep.new", "a = []; 1_000_000.times { a = [a] }; a.inspect",
               "class Deep; def hash = { self => 1, 1 => 1 }.hash; end; Deep.new.hash");
  CAPTURE(recursion);
  CHECK_THAT(Playing(recursion).error().headline(), mentions("game.rb:1: "));
}

TEST_CASE("return in a handler suggests next") {
  CHECK_THAT(Playing("scene(:main) { on(:update) { return } }").error().message, mentions("use `next`"));
}
