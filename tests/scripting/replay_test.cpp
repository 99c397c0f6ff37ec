#include "engine/platform/offscreen_context.hpp"
#include "tests/scripting/editing.hpp"

using namespace wisp;

namespace {

constexpr std::string_view dice = R"ruby(
game("Dice") { setting :sides, :int, default: 6 }
BONUS = rand(100)
Purse = Struct.new(:coins)
scene :main do
  @purse = Purse.new([store.fetch(:runs, 0), File.exist?("note.txt"), ARGV, BONUS])
  world(:side) { @ball = spawn(at: [0, 0]) { body :dynamic, circle: 4 } }
  on(:press, :space) do
    @purse.coins << rand(settings[:sides]) << Time.now.to_f
    store[:runs] = store.fetch(:runs, 0) + 1
    File.write "note.txt", "rolled"
    Database.open("log").query("CREATE TABLE IF NOT EXISTS rolls (n); INSERT INTO rolls VALUES (1)")
  end
  on(:update) { @ball.vx = 10 if time > 0.49 }
end
)ruby";

struct Replaying : Editing {
  std::filesystem::path file = folder.path() / "run.replay";

  void play_a_second() {
    for (int roll = 0; roll < 6; ++roll) {
      tap(Button::space);
      step(9);
    }
  }

  /// Returns what it had to say.
  std::string replay(const std::filesystem::path& recording) {
    session.reset();
    errors.clear();
    SessionOptions options = options_for(folder.path(), {.replay = recording});
    options.runtime.host.seed = 99;
    session.emplace(options);
    while (!session->finished() && !session->failed()) step();
    return errors;
  }

  void seek(long frame) {
    time().seek(frame);
    settle();
    REQUIRE(time().frame() == frame);
  }
};

} // namespace

TEST_CASE_METHOD(Replaying, "a replay has the saves and settings that its run began with, and leaves the real ones") {
  open(dice);
  play_a_second();
  value("settings[:sides] = 1000");
  reopen({.record = file});
  play_a_second();
  const std::string purse = value("@purse");
  value("settings[:sides] = 2");
  session.reset();
  std::filesystem::remove(data.path() / "note.txt");
  const std::string store = read_file(data.path() / "store.db");
  const std::string log = read_file(data.path() / "databases" / "log.db");

  CHECK_THAT(replay(file), mentions("replayed 60 frames, and all 60 state hashes match"));
  CHECK(value("@purse") == purse);
  CHECK((read_file(data.path() / "store.db") == store && read_file(data.path() / "databases" / "log.db") == log));
  CHECK_FALSE(std::filesystem::exists(data.path() / "note.txt"));
}

TEST_CASE_METHOD(Replaying, "a replay names the first frame that differs, and the file that has changed") {
  open(dice, {.record = file});
  play_a_second();
  session.reset();
  std::string source(dice);
  SECTION("in the world") {
    folder.write("game.rb", source.replace(source.find("vx = 10"), 7, "vx = 11"));
    CHECK_THAT(replay(file), mentions("frame 30 is the first that differs"));
  }
  SECTION("deep in a variable") {
    folder.write("game.rb", source.replace(source.find("@ball.vx"), 0, "@purse.coins[2] << 1 if time > 0.7; "));
    CHECK_THAT(replay(file), mentions("frame 43 is the first that differs"));
  }
  CHECK_THAT(errors, mentions("Changed since it was made: game.rb"));
  CHECK(time().replay_differed());
}

TEST_CASE_METHOD(Replaying, "a replay has its console commands, its errors and its reloads") {
  open(dice, {.record = file});
  play_a_second();
  CHECK(time().command({"gift = rand(50); @purse.coins << gift; gift > -1"}).text == "true");
  CHECK(time().command({"@purse.coins << gift; nil.fly"}).is_error);
  edit("vx = 10", "vx = nil.fast");
  step();
  REQUIRE(session->failed());
  edit("nil.fast", "= 20");
  edit("= = 20", "= 20");
  play_a_second();
  const std::uint32_t last = hash();
  CHECK_THAT(replay(file), mentions("replayed 121 frames, and all 120 state hashes match"));
  CHECK(hash() == last);
}

TEST_CASE_METHOD(Replaying, "an error in drawing comes again in a replay that is not drawn") {
  const OffscreenContext context;
  open("scene(:main) { on(:draw) { raise 'smudge' if time > 0.1 } }");
  step(10);
  session->screenshot();
  CHECK_THAT(errors, mentions("--replay " + (data.path() / ".replays" / "crash.replay").string()));
  CHECK_THAT(replay(data.path() / ".replays" / "crash.replay"), mentions("game.rb:1: smudge"));
  folder.write("game.rb", "scene(:main) {}");
  CHECK_THAT(replay(data.path() / ".replays" / "crash.replay"), mentions("did not come again"));
}

TEST_CASE_METHOD(Replaying, "a rewind gives the past as it was, and play resumes there with the edited code") {
  open(dice, {.record = file});
  play_a_second();
  const std::uint32_t at_60 = hash();
  step(20);
  edit("vx = 10", "vx = 30");
  step(600);
  const std::uint32_t at_680 = hash();
  const std::string store = read_file(data.path() / "store.db");

  seek(60);
  CHECK(hash() == at_60);
  CHECK_THAT(errors, mentions("at frame 60 of 680, in the same state as before"));
  seek(680);
  CHECK(hash() == at_680);

  seek(40);
  CHECK(value("@ball.vx.round") == "10");
  time().resume();
  play_a_second();
  CHECK(value("[@ball.vx.round, store[:runs]]") == "[30, 10]");
  CHECK(time().length() == 100);
  CHECK(read_file(data.path() / "store.db") == store);
  CHECK_THAT(replay(file), mentions("replayed 100 frames, and all 100 state hashes match"));
}

TEST_CASE_METHOD(Replaying, "a rewind leaves an error behind, and prints nothing twice") {
  open("scene(:main) { puts 'start'; after(1) { raise 'late' } }");
  step(70);
  REQUIRE(session->failed());
  seek(59);
  CHECK_FALSE(session->failed());
  CHECK(printed == "start\n");
  seek(60);
  CHECK(session->failed());
}

TEST_CASE_METHOD(Replaying, "a game that is left in the past keeps its whole recording") {
  open(dice, {.record = file});
  play_a_second();
  seek(10);
  CHECK_THAT(replay(file), mentions("replayed 60 frames"));
}

TEST_CASE_METHOD(Replaying, "slow motion and pause lose no press") {
  open(dice);
  time().set_speed(0.25);
  tap(Button::space);
  step(39);
  CHECK(value("[time * 60, store[:runs]].map(&:round)") == "[10, 1]");
  time().pause();
  tap(Button::space);
  step(20);
  seek(11);
  CHECK(value("store[:runs]") == "2");
}
