#include "engine/world/hex_painting.hpp"

#include "scripting/bindings/hexes.hpp"
#include "scripting/bindings/host.hpp"
#include "scripting/bindings/pictures.hpp"

namespace wisp::vm {
namespace {

constexpr double greatest_scale = 64;

Area whole_of(const Hexes& hexes, double scale) {
  const Grid& values = hexes.grid.values();
  Vec2 size = hexes.layout.bounds_of({0, 0, values.width(), values.height()}).far_corner();
  if (hexes.grid.wraps()) size.x = hexes.layout.center_of({values.width(), 0}).x - hexes.layout.center_of({}).x;
  const auto pixels = [scale](double side) { return static_cast<int>(std::min(std::ceil(side * scale), 1e9)); };
  return {0, 0, pixels(size.x), pixels(size.y)};
}

} // namespace

void bind_hex_painting(Class<Hexes>& hexes) {
  hexes.method(
      "to_image",
      "Paints the map, or an `area` of the painting's pixels, so that terrains flow into each other. Each of the "
      "`colors` and repeating `pictures` holds from its value up to the next. `blend` is how soft borders are, "
      "`ragged` how far they wander, and `mottle` how patchy the light is. The values in `sea` meet the others at a "
      "sharp coast, which the colours of `shore` cover from the sea to the land.",
      {arg("colors"), key("pictures"), key("area"), key("scale").or_else(1).range(0, greatest_scale),
       key("blend").or_else(HexPainting{}.blend).range(0, 1), key("ragged").or_else(0).range(0, 1),
       key("mottle").or_else(0).range(0, 1), key("sea"), key("shore"), key("seed").or_else(0)},
      [](Hexes& self, Host& host, const std::optional<Table<int, Color>>& colors,
         const std::optional<Table<int, PictureId>>& pictures, std::optional<Area> area, double scale, double blend,
         double ragged, double mottle, const Some<int>& sea, const std::optional<std::vector<Color>>& shore,
         std::int64_t seed) {
        HexPainting painting{.hexagon = to_vec2(self.layout.cell_size) * scale,
                             .blend = blend,
                             .ragged = ragged,
                             .mottle = mottle,
                             .shore = shore.value_or(std::vector<Color>{}),
                             .seed = static_cast<std::uint64_t>(seed)};
        for (const auto& [value, color] : colors.value_or(Table<int, Color>{})) painting.coats[value].color = color;
        for (const auto& [value, picture] : pictures.value_or(Table<int, PictureId>{})) {
          painting.coats[value].picture = &host.pictures.image(picture);
        }
        for (auto& [value, coat] : painting.coats) coat.sea = std::ranges::find(sea, value) != sea.end();
        return paint_hexes(self.grid, painting, area.value_or(whole_of(self, scale)));
      });
}

} // namespace wisp::vm
