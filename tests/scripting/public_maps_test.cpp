// Maps that others wrote, from the folder tiled/ of WISP_TEST_DATA, drawn by a real game. Beside each is
// NAME.expected.png, as Tiled draws it.
#include <cstdlib>

#include "engine/core/error.hpp"
#include "engine/formats/tiled.hpp"
#include "engine/platform/offscreen_context.hpp"
#include "scripting/runtime/runtime.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

using namespace wisp;
namespace fs = std::filesystem;

namespace {

/// Blending rounds differently, and the edges of turned tiles may fall on either side of a pixel.
constexpr int channel_tolerance = 3;
constexpr double most_wrong_share = 0.0001;

/// Tiled's picture grows by the layers' offsets.
Vec2 corner_of_picture(const TiledMap& map) {
  Vec2 lowest;
  for (const TiledLayer& layer : map.layers) {
    lowest = {std::min(lowest.x, std::floor(layer.offset.x)), std::min(lowest.y, std::floor(layer.offset.y))};
  }
  return map.layout.bounds_of(map.cells).corner() + lowest;
}

/// The expected pictures have no objects, parallax or background, and show a JSON map's image layers only once.
void write_plain_copy(const fs::path& file) {
  std::string text = read_text(file);
  std::vector<std::string_view> hidden{"objectgroup", "parallax", "backgroundcolor"};
  if (file.extension() == ".json") hidden = {"objects", "parallax", "backgroundcolor", "repeat"};
  for (const std::string_view word : hidden) {
    for (auto at = text.find(word); at != std::string::npos; at = text.find(word, at)) text[at] = 'x';
  }
  write_atomically(file, text);
}

Image draw(const fs::path& folder, const fs::path& file, Area size) {
  write_plain_copy(file);
  Runtime game({.host = {.folders = {folder, fs::path(WISP_SOURCE_DIR) / "assets"},
                         .storage = Storage::scratch,
                         .audio = AudioOutput::silent},
                .need_graphics = [] {}});
  const std::string name = file.lexically_relative(folder).string();
  const Vec2 corner = corner_of_picture(load_tiled(game.host().files, name));
  game.evaluate(fmt::format(R"(game("Map") {{ canvas {}, {}, mode: :pixel_perfect }}
                               scene(:main) {{ world(:topdown) {{ tilemap "{}", at: [{}, {}] }} }})",
                            size.width, size.height, name, -corner.x, -corner.y));
  game.start();
  return game.screenshot();
}

double share_that_differs(const Image& drawn, const Image& expected) {
  int wrong = 0;
  const auto pixels = drawn.pixels();
  const Color* wanted = expected.pixels().data();
  for (const Color a : pixels) {
    const Color b = wanted++->premultiplied(); // the same as over black
    if (std::abs(a.r - b.r) > channel_tolerance || std::abs(a.g - b.g) > channel_tolerance ||
        std::abs(a.b - b.b) > channel_tolerance) {
      ++wrong;
    }
  }
  return wrong / static_cast<double>(pixels.size());
}

} // namespace

TEST_CASE("a game draws public maps as Tiled does") {
  const char* data = std::getenv("WISP_TEST_DATA");
  if (data == nullptr || *data == '\0') return;
  const ScratchFolder scratch;
  const fs::path source = fs::path(data) / "tiled";
  std::vector<fs::path> maps;
  for (const fs::path& file : fs::recursive_directory_iterator(source)) {
    if (fs::is_directory(file)) continue;
    const fs::path copy = scratch.write(file.lexically_relative(source), read_file(file));
    const bool has_picture = fs::exists(fs::path(file).replace_extension(".expected.png"));
    if (has_picture && (file.extension() == ".tmx" || file.extension() == ".json")) maps.push_back(copy);
  }
  CHECK(maps.size() >= 19);

  const OffscreenContext graphics;
  for (const fs::path& file : maps) {
    CAPTURE(file);
    const Image expected = Image::load(fs::path(file).replace_extension(".expected.png"));
    const Image drawn = draw(scratch.path(), file, expected.area());
    REQUIRE(drawn.area() == expected.area());
    CHECK(share_that_differs(drawn, expected) <= most_wrong_share);
  }
}
