// Rooms and their doors.
#include "engine/core/error.hpp"
#include "engine/grid/carving/stages.hpp"

namespace wisp::carving {
namespace {

constexpr int tries_for_each_room = 30;

struct Door {
  Cell cell;
  int side = 0;
};

void check(const RoomOptions& options) {
  if (options.count < 0 || options.count > RoomOptions::max_count) {
    fail(Fault::argument, "a maze can have from 0 to {} rooms, not {}", RoomOptions::max_count, options.count);
  }
  if (options.min_size < 1 || options.min_size > options.max_size || options.max_size > RoomOptions::max_side) {
    fail(Fault::argument, "room sizes must run upwards within 1 to {}, not from {} to {}", RoomOptions::max_side,
         options.min_size, options.max_size);
  }
  if (options.doors < 1 || options.doors > RoomOptions::max_doors) {
    fail(Fault::argument, "a room can have from 1 to {} doors, not {}", RoomOptions::max_doors, options.doors);
  }
}

void add_room(Site& site, Area room) {
  site.maze.add_room(room);
  each_cell(room, [&](Cell cell) { site.state[cell] = State::blocked; });
}

/// Whether the area is free, with space for a corridor between it and any other room.
bool fits(const Site& site, Area room) {
  for (Cell cell{0, room.y - 1}; cell.y <= room.y + room.height; ++cell.y) {
    for (cell.x = room.x - 1; cell.x <= room.x + room.width; ++cell.x) {
      if (!site.usable(cell) && (room.contains(cell) || site.maze.contains(cell))) return false;
    }
  }
  return true;
}

/// The walls that could still be opened to give a room more doors, in a random order: as many as it lacks.
std::vector<Door> missing_doors(Site& site, Area room, int wanted) {
  std::vector<Door> shut;
  each_cell(room, [&](Cell cell) {
    for (int side = 0; side < 4; ++side) {
      const Cell beyond = cell + side_steps[side];
      if (room.contains(beyond) || !site.maze.contains(beyond)) continue;
      if (has_side(site.maze.open_sides(cell), side)) {
        --wanted;
      } else {
        shut.push_back({cell, side});
      }
    }
  });
  site.random.shuffle(shut);
  shut.resize(std::clamp(wanted, 0, static_cast<int>(shut.size())));
  return shut;
}

} // namespace

void place_rooms(Site& site, const RoomOptions& options) {
  check(options);
  for (const Area room : options.fixed) add_room(site, room);
  const auto any_size = [&] { return options.min_size + site.below(options.max_size - options.min_size + 1); };
  int missing = options.count;
  for (int tries = options.count * tries_for_each_room; tries > 0 && missing > 0; --tries) {
    Area room{.width = any_size(), .height = any_size()};
    if (room.width > site.maze.width() || room.height > site.maze.height()) continue;
    room.x = site.below(site.maze.width() - room.width + 1);
    room.y = site.below(site.maze.height() - room.height + 1);
    if (!fits(site, room)) continue;
    add_room(site, room);
    --missing;
  }
}

Steps add_doors(Site& site, int doors) {
  for (const Area room : site.maze.rooms()) {
    for (const Door door : missing_doors(site, room, doors)) co_yield site.dig(door.cell, door.side);
  }
}

} // namespace wisp::carving
