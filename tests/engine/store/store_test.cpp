#include "engine/store/store.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "engine/files/file_io.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

using namespace wisp;
using namespace std::string_literals;
using enum Section;
namespace fs = std::filesystem;

namespace {

/// A data folder whose store has a save that fills several pages of the file.
struct SavedGame {
  SavedGame() { Store(folder).set(saves, "slot", save); }

  void check_refused(const std::string& reason) const {
    const std::string before = read_file(file);
    for (const Storage storage : {Storage::file, Storage::scratch}) {
      Store store(folder, storage);
      CHECK_THROWS_WITH(store.get(saves, "slot"), mentions(reason));
      CHECK_THROWS_WITH(store.set(saves, "slot", "new"), mentions(reason));
      CHECK_THROWS_WITH(store.keys(saves), mentions(reason));
    }
    CHECK((read_file(file) == before));
  }

  ScratchFolder scratch;
  fs::path folder = scratch.path() / "données 100%?#";
  fs::path file = folder / Store::file_name;
  std::string save = std::string(20'000, 's');
};

} // namespace

TEST_CASE("any bytes are kept between runs, each section by itself") {
  const ScratchFolder folder;
  const std::string bytes = "\xFF\0é'; --"s;
  {
    Store store(folder.path());
    store.set(values, "b", "old");
    store.set(values, "b", bytes);
    store.set(values, "é", "");
    store.set(values, "B", "007");
    store.set(settings, "b", "setting");
  }
  Store store(folder.path());
  CHECK(store.get(values, "b") == bytes);
  CHECK(store.get(values, "é") == "");
  CHECK(store.get(values, "B") == "007");
  CHECK_FALSE(store.get(saves, "b"));
  CHECK(store.keys(values) == std::vector<std::string>{"B", "b", "é"});
  CHECK(store.erase(values, "b"));
  CHECK_FALSE(store.erase(values, "b"));
  CHECK(store.get(settings, "b") == "setting");
  CHECK_THROWS_WITH(store.set(values, std::string(Store::longest_key + 1, 'k'), ""), mentions("at most 1024 bytes"));
}

TEST_CASE("only writing makes a file") {
  const ScratchFolder folder;
  Store store(folder.path() / "game");
  store.begin();
  CHECK_FALSE(store.contains(values, "a"));
  CHECK_FALSE(store.erase(values, "a"));
  store.commit();
  CHECK(fs::is_empty(folder.path()));
}

TEST_CASE("the store's transactions nest") {
  const ScratchFolder folder;
  Store store(folder.path(), GENERATE(Storage::file, Storage::scratch));
  store.begin();
  store.begin();
  store.set(values, "undone", "1");
  store.rollback();
  store.set(values, "kept", "1");
  store.commit();
  store.begin();
  store.begin();
  store.erase(values, "kept");
  store.commit();
  store.rollback();
  CHECK(store.keys(values) == std::vector<std::string>{"kept"});
  CHECK_THROWS_WITH(store.commit(), mentions("no transaction"));
}

TEST_CASE_METHOD(SavedGame, "a scratch store starts from the file and never writes it") {
  const std::string before = read_file(file);
  Store store(folder, Storage::scratch);
  CHECK(store.get(saves, "slot") == save);
  store.set(saves, "slot", "new");
  CHECK(store.get(saves, "slot") == "new");
  CHECK((read_file(file) == before));
}

TEST_CASE_METHOD(SavedGame, "a truncated file is an error, and is left as it is") {
  const std::uintmax_t whole = fs::file_size(file);
  for (const std::uintmax_t size : {whole - 1, whole - 2000, whole - 4096, whole / 2, 100UL, 10UL, 1UL, 0UL}) {
    CAPTURE(size);
    fs::resize_file(file, size);
    check_refused("damaged");
  }
}

TEST_CASE_METHOD(SavedGame, "a file that is not ours to change is an error, and is left as it is") {
  SECTION("newer") {
    Database(file).query("PRAGMA user_version = 2");
    check_refused("written by a newer Wisp");
  }
  SECTION("another program's") {
    fs::remove(file);
    Database(file).query("CREATE TABLE songs (title)");
    check_refused("not a Wisp store");
  }
  SECTION("no database at all") {
    write_atomically(file, std::string(5000, 'x'));
    check_refused("not a database");
  }
}

TEST_CASE_METHOD(SavedGame, "a changed byte spoils one value, which can be replaced") {
  std::string bytes = read_file(file);
  bytes[bytes.rfind("ssssssss")] = 't';
  write_atomically(file, bytes);
  Store store(folder);
  CHECK_THROWS_WITH(store.get(saves, "slot"), mentions("\"slot\" among the saves"));
  store.set(saves, "slot", save);
  CHECK(store.get(saves, "slot") == save);
}

TEST_CASE_METHOD(SavedGame, "a game that is killed while saving leaves the last save whole") {
  const std::uintmax_t size_before = fs::file_size(file);
  const pid_t child = fork();
  if (child == 0) {
    Store store(folder);
    store.begin();
    store.set(saves, "slot", std::string(8'000'000, 'n')); // more than SQLite keeps in memory
    std::raise(SIGKILL);
  }
  waitpid(child, nullptr, 0);
  REQUIRE(fs::file_size(file) > size_before);
  CHECK(Store(folder, GENERATE(Storage::file, Storage::scratch)).get(saves, "slot") == save);
}

TEST_CASE("two copies of a game share one store") {
  const ScratchFolder folder;
  Store first(folder.path());
  Store second(folder.path());
  CHECK_FALSE(second.get(values, "score"));
  first.set(values, "score", "1");
  CHECK(second.get(values, "score") == "1");

  first.begin();
  first.set(values, "score", "2");
  CHECK(second.get(values, "score") == "1");
  CHECK_THROWS_WITH(second.set(values, "score", "3"), mentions("another copy of the game"));
  first.commit();
  CHECK(second.get(values, "score") == "2");
  second.set(values, "score", "3");
  CHECK(first.get(values, "score") == "3");
}
