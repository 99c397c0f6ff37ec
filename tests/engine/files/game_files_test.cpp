#include "engine/files/game_files.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

using namespace wisp;
using namespace std::string_literals;
namespace fs = std::filesystem;

namespace {

/// Each file holds a word that says where it is.
struct Game {
  Game() {
    scratch.write("mój gra/game.rb", "game");
    scratch.write("mój gra/assets/hero.png", "assets");
    scratch.write("mój gra/assets/maps/cave.tmx", "map");
    scratch.write("shared/hero.png", "shared");
    scratch.write("shared/ui/button.png", "shared");
    scratch.write("mój gra 2/private.txt", "outside");
  }

  ScratchFolder scratch;
  fs::path top = fs::canonical(scratch.path());
  Folders folders{.game = top / "mój gra", .shared_assets = top / "shared", .data = top / "données/mój gra"};
  GameFiles files{folders};
};

} // namespace

TEST_CASE_METHOD(Game, "names are looked up in the game, its assets and then the shared assets") {
  CHECK(read_file(files.find("game.rb")) == "game");
  CHECK(read_file(files.find("ui/button.png")) == "shared");
  CHECK(read_file(files.find("hero.png")) == "assets");
  scratch.write("mój gra/hero.png", "game");
  CHECK(read_file(files.find("hero.png")) == "game");
  CHECK(files.find("maps\\cave.tmx") == files.find("./maps/../maps/cave.tmx"));
  CHECK(files.display(files.find("maps/cave.tmx")) == "assets/maps/cave.tmx");
  CHECK(files.display(files.find("ui/button.png")) == "ui/button.png");
}

TEST_CASE_METHOD(Game, "a missing file comes with advice") {
  CHECK_THROWS_WITH(files.find("Hero.png"),
                    R"(there is no file "Hero.png". Did you mean "hero.png"? Capitals matter.)");
  CHECK_THROWS_WITH(files.find("Maps/cave.tmx"), mentions("Capitals matter"));
  CHECK_THROWS_WITH(files.find("heor.png"), mentions(R"(Did you mean "hero.png"?)"));
  CHECK_THROWS_WITH(files.find("button.png"), mentions(R"(Did you mean "ui/button.png"?)"));
  CHECK_THROWS_WITH(files.find("maps"), mentions("That is a folder"));
  CHECK_FALSE(files.exists("Hero.png"));
  CHECK(files.exists("hero.png"));
}

TEST_CASE_METHOD(Game, "a name that no file could have is refused") {
  const std::string name = GENERATE(""s, "game.rb\0.png"s, std::string(2000, 'a'));
  CHECK_THROWS_WITH(files.find(name), mentions("a file's name needs"));
  CHECK_THROWS_WITH(files.writable(name), mentions("a file's name needs"));
  CHECK_FALSE(files.exists(name));
}

TEST_CASE_METHOD(Game, "a game cannot read outside its folders") {
  fs::create_directory_symlink(top / "mój gra 2", folders.game / "linked");
  fs::create_symlink(top / "mój gra 2/private.txt", folders.game / "link.txt");
  for (const std::string& name :
       {"../mój gra 2/private.txt"s, "..\\mój gra 2\\private.txt"s, "assets/../../mój gra 2/private.txt"s,
        (top / "mój gra 2/private.txt").string(), "linked/private.txt"s, "link.txt"s, "../absent.txt"s}) {
    CAPTURE(name);
    CHECK_THROWS_WITH(files.find(name), mentions("is outside the game's folder"));
    CHECK_THROWS_WITH(files.find_beside(files.find("game.rb"), name), mentions("outside the game's folder"));
    CHECK_FALSE(files.exists(name));
  }
}

TEST_CASE_METHOD(Game, "a reference starts at the file that makes it") {
  const fs::path map = files.find("maps/cave.tmx");
  CHECK(read_file(files.find_beside(map, "../hero.png")) == "assets");
  CHECK_THROWS_WITH(files.find_beside(map, "../Hero.png"),
                    mentions(R"(assets/maps/cave.tmx refers to "../Hero.png", but there is no such file)"));
}

TEST_CASE_METHOD(Game, "a game writes in its data folder, which is made only then") {
  CHECK(files.written("notes/día 1.txt") == folders.data / "notes/día 1.txt");
  CHECK_FALSE(fs::exists(folders.data));
  write_atomically(files.writable("notes/día 1.txt"), "rain");
  CHECK(read_file(folders.data / "notes/día 1.txt") == "rain");
  CHECK_THROWS_WITH(files.writable("notes"), mentions("is a folder"));
  CHECK_THROWS_WITH(GameFiles({.game = folders.game}).writable("a"), mentions("no data folder"));
}

TEST_CASE_METHOD(Game, "a game cannot write outside its data folder") {
  fs::create_directories(folders.data);
  fs::create_directory_symlink(folders.game, folders.data / "linked");
  fs::create_symlink(top / "new.txt", folders.data / "dangling");
  for (const std::string& name : {"../other/a.txt"s, "..\\a.txt"s, (folders.game / "game.rb").string(),
                                  "linked/game.rb"s, "linked/new/a.txt"s, "dangling"s}) {
    CAPTURE(name);
    CHECK_THROWS_WITH(files.writable(name), mentions("outside the game's data folder"));
  }
  CHECK_FALSE(fs::exists(folders.game / "new"));
}

TEST_CASE_METHOD(Game, "tools may go anywhere") {
  folders.anywhere = true;
  const GameFiles tool(folders);
  CHECK(read_file(tool.find("../mój gra 2/private.txt")) == "outside");
  CHECK(tool.writable("../out/shot.png") == top / "out/shot.png");
}
