// Maps that others wrote, from the folder tiled/ of WISP_TEST_DATA. Beside each is NAME.expected.png, as Tiled draws
// it.
#include <cstdlib>

#include "engine/files/game_files.hpp"
#include "engine/files/image.hpp"
#include "engine/formats/tiled_placement.hpp"
#include "tests/support/catch.hpp"

using namespace wisp;
namespace fs = std::filesystem;

namespace {

/// Blending rounds differently, and the edges of turned tiles may fall on either side of a pixel.
constexpr int channel_tolerance = 3;
constexpr double most_wrong_share = 0.0001;

/// Leaves out objects, as the expected pictures do.
class Painter {
public:
  Painter(const TiledMap& map, Area canvas) : map_(map), canvas_(canvas.width, canvas.height) {
    for (const TiledImage& image : map.images) images_.push_back(image.load());
    // Tiled's picture grows by the layers' offsets.
    Vec2 lowest;
    for (const TiledLayer& layer : map.layers) {
      lowest = {std::min(lowest.x, std::floor(layer.offset.x)), std::min(lowest.y, std::floor(layer.offset.y))};
    }
    corner_ = map.layout.bounds_of(map.cells).corner() + lowest;
  }

  Image paint() {
    for (const TiledLayer& layer : map_.layers) {
      if (!layer.visible) continue;
      if (layer.image >= 0) paint_image(layer);
      for (const auto [cell, tile] : tiles_in_draw_order(map_, layer)) {
        const TiledTile& picture = map_.tiles[frame_at(map_, tile, 0).id()];
        stamp(images_[picture.image], picture.area, place_tile(map_, tile, cell), layer);
      }
    }
    return canvas_;
  }

private:
  void paint_image(const TiledLayer& layer) {
    const Image& image = images_[layer.image];
    // The expected pictures of JSON maps show an image layer only once.
    const bool repeats = map_.files.front().extension() == ".tmx";
    const int across = repeats && layer.repeat_x ? canvas_.width() / image.width() + 2 : 0;
    const int down = repeats && layer.repeat_y ? canvas_.height() / image.height() + 2 : 0;
    for (int y = -down; y <= down; ++y) {
      for (int x = -across; x <= across; ++x) {
        stamp(image, image.area(), Affine::from(to_vec2({x, y}) * image.area().size()), layer);
      }
    }
  }

  void stamp(const Image& image, Area part, Affine place, const TiledLayer& layer) {
    place.origin += layer.offset - corner_;
    const Vec2 size = part.size();
    const Rect box =
        Rect::spanning(place({}), place(size)).joined(Rect::spanning(place({size.x, 0}), place({0, size.y})));
    for (int y = std::max<int>(0, box.y); y < std::min<double>(canvas_.height(), box.bottom()); ++y) {
      for (int x = std::max<int>(0, box.x); x < std::min<double>(canvas_.width(), box.right()); ++x) {
        const Vec2 from = place.undo({x + 0.5, y + 0.5});
        if (!Rect::from({}, size).contains(from)) continue;
        const Color color = image.at({part.x + static_cast<int>(from.x), part.y + static_cast<int>(from.y)});
        canvas_.set({x, y}, blend((color * layer.tint).faded(layer.opacity), canvas_.at({x, y})));
      }
    }
  }

  const TiledMap& map_;
  Image canvas_;
  std::vector<Image> images_;
  Vec2 corner_;
};

double share_that_differs(const Image& drawn, const Image& expected) {
  double wrong = 0;
  for (std::size_t i = 0; i < drawn.pixels().size(); ++i) {
    const Color a = drawn.pixels()[i].premultiplied();
    const Color b = expected.pixels()[i].premultiplied();
    const int gap = std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)});
    if (gap > channel_tolerance) ++wrong;
  }
  return wrong / static_cast<double>(drawn.pixels().size());
}

} // namespace

TEST_CASE("public maps are laid out as Tiled draws them") {
  const char* data = std::getenv("WISP_TEST_DATA");
  if (data == nullptr || *data == '\0') return;
  const GameFiles files({.game = fs::path(data) / "tiled"});
  int maps = 0;
  for (const fs::path& file : fs::recursive_directory_iterator(files.folders().game)) {
    const fs::path picture = fs::path(file).replace_extension(".expected.png");
    if (!fs::exists(picture) || (file.extension() != ".tmx" && file.extension() != ".json")) continue;
    CAPTURE(file);
    const TiledMap map = load_tiled(files, file.string());
    const Image expected = Image::load(picture);
    CHECK(share_that_differs(Painter(map, expected.area()).paint(), expected) <= most_wrong_share);
    ++maps;
  }
  CHECK(maps > 0);
}
