// The lights that objects carry.
#pragma once

#include <vector>

#include "engine/physics/physics.hpp"
#include "engine/render/light.hpp"
#include "engine/world/objects.hpp"
#include "engine/world/pool.hpp"

namespace wisp {

using LampId = Handle<struct LampTag>;

struct Lamp {
  std::uint32_t slot = 0;
  ObjectId owner;
  Light light;        ///< its position and direction are from its owner's
  double flicker = 0; ///< from 0 to 1; only the picture flickers
  bool on = true;

  /// In the world, with its owner at `position`.
  Light placed(const Objects& objects, Vec2 position) const;
};

class Lamps {
public:
  static constexpr std::size_t most = 100'000;

  LampId add(ObjectId owner);
  void remove(LampId id);
  /// Removes those whose owner is gone.
  void sweep(const Objects& objects);
  bool holds(LampId id) const { return slots_.holds(id); }
  Lamp& operator[](LampId id) { return lamps_[id.slot]; }

  auto begin() const { return lamps_.begin(); }
  auto end() const { return lamps_.end(); }

private:
  Slots<LampTag> slots_;
  Pool<Lamp> lamps_;
};

/// Appends the sides that may shadow a light. `spared` has at least the light's own owner.
void find_occluders(const Physics& physics, const Light& light, std::initializer_list<BodyOwner> spared,
                    std::vector<Segment>& out);

} // namespace wisp
