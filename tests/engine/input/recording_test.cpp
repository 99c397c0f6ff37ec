#include "engine/input/recording.hpp"

#include "engine/core/error.hpp"
#include "engine/core/time.hpp"
#include "tests/support/catch.hpp"

using namespace wisp;

namespace {

Opening opening() {
  return {.game = "żółw",
          .engine_version = "1.2",
          .seed = ~std::uint64_t{0},
          .wall_time = 1'700'000'000.123,
          .debug = true,
          .scene = "cave",
          .arguments = {"--easy", ""},
          .saves = {{"store.db", std::string(5000, '\0')}, {"notes/empty.txt", ""}}};
}

std::vector<Happening> happenings() {
  const InputRecord busy{.transitions = {{Button::a}, {Button::mouse_left, Stroke::release, Vec2{1.0 / 3, -7}}},
                         .wheel = {0, -1.5},
                         .text = "ß",
                         .labels = {{Button::a, "Q"}},
                         .network = {{NetEvent::Kind::message, 1, 300, "hello"}},
                         .focus_lost = true,
                         .mouse = {640.25, 1e-9},
                         .axes = {{0.1, -1}, {}, 0.5, 1},
                         .window_size = {1280, 720},
                         .wall_time = 12};
  return {FileUsed{"game.rb", 77},
          busy,
          StateCheck{0xfedcba98},
          busy.carried_over(),
          ConsoleCommand{"@hp = 3", "object 0 2"},
          FilesEdited{{{"game.rb", "first"}, {"new.rb", std::nullopt}}},
          Crash{"game.rb:1: oops", true},
          FilesEdited{{{"game.rb", "second"}}},
          InputRecord{}};
}

RecordingWriter written() {
  RecordingWriter writer(opening());
  for (const Happening& each : happenings()) writer.add(each);
  return writer;
}

std::vector<Happening> all_of(RecordingReader reader) {
  std::vector<Happening> found;
  while (reader.peek() != nullptr) found.push_back(reader.take());
  return found;
}

} // namespace

TEST_CASE("a recording gives back exactly what it was given") {
  const RecordingReader reader(written().ended(), "a.replay");
  CHECK(reader.opening() == opening());
  CHECK(reader.frames() == 3);
  CHECK(reader.was_ended());
  CHECK(all_of(reader) == happenings());
}

TEST_CASE("a recording knows what each file held at each point") {
  RecordingReader reader(written().ended(), "a.replay");
  CHECK(reader.files_before_edits() == std::vector<StoredFile>{{"game.rb", "first"}, {"new.rb", std::nullopt}});
  while (!std::holds_alternative<Crash>(*reader.peek())) reader.take();
  CHECK(reader.files_before_edits() == std::vector<StoredFile>{{"game.rb", "second"}});
}

TEST_CASE("a minute in which nothing happens takes about a byte a frame") {
  RecordingWriter writer({});
  InputRecord input;
  for (int frame = 0; frame < 3600; ++frame) {
    input.wall_time += tick_seconds;
    writer.add(input);
  }
  CHECK(writer.ended().size() < 4000);
  CHECK(RecordingReader(writer.ended(), "a.replay").frames() == 3600);
}

TEST_CASE("what a killed process leaves is played as far as it is whole") {
  const std::string left = written().bytes();
  const std::size_t start = RecordingWriter(opening()).bytes().size();
  for (std::size_t size = start; size <= left.size(); ++size) {
    const RecordingReader reader(left.substr(0, size), "a.replay");
    const std::vector<Happening> found = all_of(reader);
    CHECK((!reader.was_ended() && std::equal(found.begin(), found.end(), happenings().begin())));
  }
  CHECK(all_of(RecordingReader(left, "a.replay")) == happenings());
}

TEST_CASE("a finished recording that is cut short or changed anywhere gets a sentence") {
  const std::string whole = written().ended();
  for (std::size_t place = 1; place < whole.size(); ++place) {
    INFO(place);
    CHECK_THROWS_WITH(RecordingReader(whole.substr(0, place), "a.replay"), mentions("cut short"));
    std::string changed = whole;
    changed[place] = static_cast<char>(changed[place] ^ 0x14);
    CHECK_THROWS_AS(RecordingReader(changed, "a.replay"), Error);
  }
  CHECK_THROWS_WITH(RecordingReader(whole + "x", "a.replay"), mentions("damaged"));
  CHECK_THROWS_WITH(RecordingReader("", "a.replay"), mentions("is empty"));
  CHECK_THROWS_WITH(RecordingReader("scene(:main) {}", "game.rb"), mentions("game.rb is not a replay"));
  CHECK_THROWS_WITH(RecordingReader(std::string(whole).erase(8, 1), "a.replay"), mentions("saved as text"));
  CHECK_THROWS_WITH(RecordingReader(std::string(whole).replace(11, 1, "\x02"), "a.replay"), mentions("newer Wisp"));
}
