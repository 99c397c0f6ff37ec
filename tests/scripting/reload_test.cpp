#include "engine/platform/offscreen_context.hpp"
#include "tests/scripting/editing.hpp"

using namespace wisp;

namespace {

constexpr std::string_view walker = R"(
class Hero < Entity
  attr_accessor :speed, :steps, :mana
  def setup
    @speed = 1
    @steps = 0
  end
  def update(dt)
    self.x += @speed
    @steps += 1
  end
end
scene :main do
  @rings = 0
  world { @hero = spawn :hero, at: [10, 0] }
  every(1) { @rings += 1 }
  on(:press, :space) { spawn :hero }
end
)";

std::string png_of(const ScratchFolder& scratch, Color color, int side = 8) {
  Image(side, side, color).save(scratch.path() / "scratch.png");
  return read_file(scratch.path() / "scratch.png");
}

} // namespace

TEST_CASE_METHOD(Editing, "a reload adds a variable and edits a speed: live objects get those, and keep the others") {
  open(walker);
  step(4);
  tap(Button::space);
  edit("@speed = 1", "@speed = 5; @mana = 7");
  CHECK_THAT(errors, mentions("reloaded game.rb"));
  CHECK(value("world.all.map { |hero| [hero.x, hero.speed, hero.steps, hero.mana] }") ==
        "[[15.0, 5, 5, 7], [1.0, 5, 1, 7]]");
  value("@hero.speed = 2");
  edit("self.x += @speed", "self.y += @speed");
  step();
  CHECK(value("[@hero.position.to_a, @hero.equal?(world.first)]") == "[[15.0, 2.0], true]");
}

TEST_CASE_METHOD(Editing, "a repeating timer fires once a period after two reloads") {
  open(walker);
  step(90);
  edit("@speed = 1", "@speed = 2");
  edit("@speed = 2", "@speed = 3");
  step(29);
  CHECK(value("@rings") == "1");
  step();
  CHECK(value("@rings") == "2");
  step(120);
  CHECK(value("@rings") == "4");
}

TEST_CASE_METHOD(Editing, "a first value that depends on the moment is not taken for an edit") {
  open(R"(
    prefab(:shot) { @aim = direction_to(world.first(:mark)); @born = scene.time; @luck = rand(1000) }
    prefab(:mark) { self.vy = 60 }
    scene(:main) { world { spawn :mark, at: [10, 0] }; after(0.5) { @shot = spawn :shot } } # one
  )");
  step(100);
  const std::uint32_t before = hash();
  edit("# one", "# two");
  CHECK(hash() == before);
}

TEST_CASE_METHOD(Editing, "plain objects, hashes, structs and globals are merged part by part") {
  open(R"(
    Stats = Struct.new(:hp, :speed)
    Unit = Struct.new(:run, :cost)
    $score = 0
    $limit = 10
    class Run
      attr_accessor :gold, :tax, :stats, :prices, :units, :log
      def initialize
        @gold = 0
        @tax = 1
        @stats = Stats.new(3, 5)
        @prices = { bread: 1, wine: 4 }
        @units = [Unit.new(self, 1)]
        @log = [self]
      end
    end
    scene(:main) { @run = Run.new; @shout = -> { "old" } }
  )");
  value("@run.gold = 9; @run.stats.hp = 1; @run.prices[:bread] = 2; @run.log << 1; $score = 4");
  edit("@tax = 1", "@tax = 2");
  edit("new(3, 5)", "new(3, 6)");
  edit("wine: 4", "wine: 8, salt: 3");
  edit("$limit = 10", "$limit = 20");
  edit("self, 1)", "self, 2)");
  edit("\"old\"", "\"new\"");
  CHECK(value("[@run.gold, @run.tax, @run.stats.to_a, @run.prices.values, @run.log.size, $score, $limit]") ==
        "[9, 2, [1, 6], [2, 8, 3], 2, 4, 20]");
  CHECK(value("[@run.units[0].cost, @run.units[0].run.equal?(@run), @run.is_a?(Run), @shout.call]") ==
        R"([2, true, true, "new"])");
}

TEST_CASE_METHOD(Editing, "what a setup spawns follows the source, and what was destroyed stays so") {
  open(R"(
    prefab(:coin) { @age = 0; on(:update) { @age += 1 } }
    scene(:main) { world(:side, gravity: 100) { [10, 20, 30].each { |x| spawn :coin, at: [x, 0] } } }
  )");
  const std::string coins = "world.all.map { |coin| [coin.x.round, coin.instance_variable_get(:@age)] }";
  value("world.all[1].destroy");
  step(5);
  edit("[10, 20, 30]", "[10, 20, 30, 40]");
  CHECK(value(coins) == "[[10, 5], [30, 5], [40, 0]]");
  edit("[10, 20,", "[20,");
  CHECK(value(coins) == "[[30, 5], [40, 0]]");
  edit("30, 40", "35, 40");
  edit("gravity: 100", "gravity: 200");
  CHECK(value(coins) == "[[35, 5], [40, 0]]");
  CHECK(value("world.gravity.y") == "200.0");
}

TEST_CASE_METHOD(Editing, "an unnamed prefab that was spawned later goes on as it is") {
  open(R"(
    scene :main do
      hero = nil
      world { hero = spawn(at: [50, 0]) { tag :hero } }
      on(:press, :space) { spawn { @trail = Image.new(1, 1); on(:update) { self.x += 1; self.y = hero.x } } }
    end
  )");
  tap(Button::space);
  step(2);
  edit("self.x += 1", "self.x += 100");
  edit("[50, 0]", "[60, 0]");
  step();
  CHECK(value("world.all.last.position.to_a") == "[4.0, 60.0]");
}

TEST_CASE_METHOD(Editing, "an error pauses the game, and mending it resumes play") {
  open(walker);
  step(10);
  SECTION("of syntax, twice") {
    edit("@steps = 0", "@steps = = 0");
    REQUIRE(session->failed());
    CHECK_THAT(errors, mentions("game.rb:6:"));
    step(5);
    edit("= = 0", "= 0 0");
    REQUIRE(session->failed());
    edit("= 0 0", "= 0");
    CHECK(value("@hero.steps") == "10");
  }
  SECTION("in a setup") {
    edit("@speed = 1", "@speed = nil.fast");
    REQUIRE(session->failed());
    edit("nil.fast", "3");
    CHECK(value("[@hero.steps, @hero.speed]") == "[10, 3]");
  }
  SECTION("in a handler") {
    edit("spawn :hero }", "spawn :heroo }");
    tap(Button::space);
    REQUIRE(session->failed());
    edit(":heroo", ":hero");
    tap(Button::space);
    CHECK(value("[@hero.steps, world.count]") == "[11, 2]");
  }
  SECTION("in the setup of the next scene") {
    edit("spawn :hero }\nend", "push :shop, gold: 3 }\nend\nscene(:shop) { |gold:| @gold = gold + nil }");
    tap(Button::space);
    REQUIRE(session->failed());
    edit("+ nil", "+ 1");
    CHECK(value("@gold") == "4");
    value("pop");
    CHECK(value("@hero.steps") == "11");
  }
}

TEST_CASE_METHOD(Editing, "a game that fails to start, starts once it is mended") {
  folder.write("game.rb", "require_relative \"hero\"\nscene(:main) { @name = NAME }");
  reopen();
  REQUIRE(session->failed());
  save("hero.rb", "NAME = ");
  REQUIRE(session->failed());
  save("hero.rb", "NAME = :ada");
  CHECK(value("@name") == ":ada");
}

TEST_CASE_METHOD(Editing, "what is taken out of the source is gone") {
  open(R"(
    game("Old") { setting :fast, :bool, default: false; event :bell }
    class Bat < Entity; def setup(size: 1) = @size = size; def squeak = 1; end
    prefab(:rat) {}
    scene(:main) { world {}; after(0) { spawn :bat, size: 4; spawn :rat } }
  )");
  step(2);
  edit("def squeak = 1;", "");
  edit("(size: 1) = @size = size", " = nil");
  edit("prefab(:rat) {}", "");
  edit("Old", "New");
  step();
  CHECK(value("[world.count, world.first.respond_to?(:squeak)]") == "[1, false]");
  CHECK(session->title() == "New");
  edit("scene(:main) { world {}; after(0) { spawn :bat, size: 4; spawn :rat } }", "scene(:other) {}");
  CHECK(value("name") == ":other");
  CHECK_THAT(errors, mentions("no longer has the scene :main"));
}

TEST_CASE_METHOD(Editing, "an editor may empty or remove a file before it writes it") {
  open(walker);
  step(3);
  save("game.rb", "");
  std::filesystem::remove(folder.path() / "game.rb");
  settle();
  CHECK(errors.empty());
  folder.write("draft", std::string(walker) + "SAVED = true");
  std::filesystem::rename(folder.path() / "draft", folder.path() / "game.rb");
  settle();
  CHECK(value("[SAVED, @hero.steps]") == "[true, 3]");
  errors.clear();
  save("game.rb", std::string(walker) + "SAVED = true");
  CHECK(errors.empty());
}

TEST_CASE_METHOD(Editing, "maps, catalogues and sounds are read again") {
  folder.write("tiles.png", png_of(data, white));
  folder.write("locales/en.json", R"({"hello": "Hello"})");
  folder.write("cave.tmx", R"(<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
    <tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="1" columns="1">
    <image source="tiles.png" width="8" height="8"/></tileset>
    <layer name="ground" width="2" height="1"><data encoding="csv">1,0</data></layer>
    <objectgroup name="things"><object id="1" type="coin" x="4" y="4"><point/></object>
    <object id="2" type="coin" x="9" y="4"><point/></object></objectgroup></map>)");
  open(R"(
    prefab(:coin) {}
    scene(:main) { world { tilemap "cave.tmx", spawn: true }; @label = text t("hello") }
  )");
  value("world.first.y = 50");
  edit("1,0", "1,1", "cave.tmx");
  edit(R"(x="9")", R"(x="12")", "cave.tmx");
  edit("Hello", "Hi", "locales/en.json");
  CHECK(value("[world.tilemap[1, 0], world.all.map { |coin| coin.position.to_a }, @label.text]") ==
        R"([1, [[4.0, 50.0], [12.0, 4.0]], "Hi"])");

  const auto wav_of = [&](std::size_t samples) {
    Sound(std::vector<std::int16_t>(samples), 1).save(data.path() / "scratch.wav");
    return read_file(data.path() / "scratch.wav");
  };
  save("beep.wav", wav_of(100));
  value("play 'beep.wav'");
  save("beep.wav", wav_of(100'000));
  value("$voice = play 'beep.wav'");
  step(10);
  CHECK(value("$voice.playing?") == "true");
}

TEST_CASE_METHOD(Editing, "pictures and shaders show as they are saved") {
  const OffscreenContext context;
  const Color red{255, 0, 0};
  const Color green{0, 255, 0};
  folder.write("hero.png", png_of(data, red));
  folder.write("wash.frag", "vec4 effect(vec2 uv) { return screen(uv); }");
  open(R"(
    game("Art") { canvas 32, 32 }
    scene(:main) { image "hero.png"; root.effect "wash.frag"; after(0) { after(1) { @rang = true } } }
  )");
  const auto pixel = [&](int x) { return session->screenshot().pixels()[static_cast<std::size_t>(x)]; };
  step(2);
  CHECK(pixel(2) == red);
  save("hero.png", png_of(data, green));
  CHECK(pixel(2) == green);
  step(60);
  CHECK(value("@rang") == "true");
  save("hero.png", png_of(data, red, 16));
  CHECK(pixel(12) == red);

  edit("screen(uv)", "screen(uv).grb", "wash.frag");
  session->screenshot();
  REQUIRE(session->failed());
  edit(".grb", ".grba", "wash.frag");
  CHECK(pixel(2) == green);
  save("hero.png", "half a picture");
  REQUIRE(session->failed());
  save("hero.png", png_of(data, green));
  CHECK(pixel(2) == red);
  session.reset();
}
