// Sparks, dust and smoke. They are only a picture: they touch nothing, and are not saved.
#pragma once

#include <span>
#include <vector>

#include "engine/core/random.hpp"
#include "engine/render/pictures.hpp"

namespace wisp {

/// Each particle takes a random value between the two.
struct Spread {
  double least = 0;
  double most = 0;
};

struct Burst {
  Vec2 position;
  std::size_t count = 12;
  Spread speed{20, 60};
  Spread angle{0, 360};
  Spread life{0.3, 0.6};
  Spread size{2, 2}; ///< the side of a square, or a picture's width
  Vec2 gravity;
  double drag = 0; ///< slows in proportion to speed
  Color color = white;
  RegionId region = no_region;
  bool lit = true;
};

struct Particle {
  Vec2 position;
  Vec2 velocity;
  Vec2 gravity;
  double drag = 0;
  double size = 0;
  double life = 0;
  double left = 0;
  Color color;
  RegionId region = no_region;
  bool lit = true;
};

class Particles {
public:
  /// More than these are left out.
  static constexpr std::size_t most = 100'000;

  void add(const Burst& burst);
  void advance();
  std::span<const Particle> all() const { return particles_; }

private:
  double pick(Spread spread) { return spread.least + (spread.most - spread.least) * random_.unit(); }

  std::vector<Particle> particles_;
  Random random_;
};

} // namespace wisp
