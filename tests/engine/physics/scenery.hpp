// Small worlds for the physics tests.
#pragma once

#include <string>
#include <string_view>

#include "engine/core/error.hpp"
#include "engine/physics/physics.hpp"
#include "tests/support/catch.hpp"

namespace Catch {
template <>
struct StringMaker<wisp::Vec2> {
  static std::string convert(wisp::Vec2 v) { return fmt::format("[{}, {}]", v.x, v.y); }
};
} // namespace Catch

namespace wisp {

inline constexpr Vec2 side_gravity{0, 900};
inline constexpr Vec2 tile_size{16, 16};

enum Owner : BodyOwner { map = 1, hero, wall, coin, crate, lift };
using Owners = std::vector<BodyOwner>;

inline BodyOptions box(BodyType type, Vec2 size = tile_size) { return {.type = type, .shape = BoxShape{size}}; }
inline BodyOptions ball(BodyType type, double radius) { return {.type = type, .shape = CircleShape{radius}}; }

inline BodyOptions listening(BodyOptions options) {
  options.listening = true;
  return options;
}

inline void fill(SolidTiles& tiles, Area area, TileShape shape = full_tile) {
  for (int y = 0; y < area.height; ++y) {
    for (int x = 0; x < area.width; ++x) tiles.set({area.x + x, area.y + y}, shape);
  }
}

inline SolidTiles& add_block(Physics& physics, Area area, TileShape shape = full_tile) {
  SolidTiles& tiles = physics.add_tiles({}, tile_size, map);
  fill(tiles, area, shape);
  return tiles;
}

inline void run(Physics& physics, int ticks) {
  for (int i = 0; i < ticks; ++i) physics.step();
}

/// The touches since the last call: "+3" began with owner 3, "-3" ended.
inline std::string news(Physics& physics) {
  std::string text;
  for (const Touch& touch : physics.take_touches()) text += fmt::format("{}{}", touch.began ? '+' : '-', touch.other);
  return text;
}

inline Approx about(double value, double margin = 0.02) { return Approx(value).epsilon(0).margin(margin); }

} // namespace wisp
