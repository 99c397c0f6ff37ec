// Sparks, dust and smoke. They are only a picture: they touch nothing, and are not saved.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "engine/core/random.hpp"
#include "engine/render/pictures.hpp"
#include "engine/world/objects.hpp"

namespace wisp {

/// Each particle takes a random value between the two.
struct Spread {
  double least = 0;
  double most = 0;
};

struct ParticleStyle {
  static constexpr std::size_t most_colors = 16;

  Spread speed{20, 60};
  Spread angle{0, 360};
  Spread life{0.3, 0.6};
  Spread size{2, 2};              ///< the side of a square, or a picture's width
  std::optional<Spread> end_size; ///< without it, the size stays
  Spread spin;
  Vec2 area; ///< the width and height of the box that they start in
  Vec2 gravity;
  double drag = 0;                  ///< slows in proportion to speed
  std::vector<Color> colors{white}; ///< from birth to death; never empty. One alone fades out
  RegionId region = no_region;
  bool round = false;
  bool lit = true;
  bool additive = false;
};

struct Particle {
  Vec2 position;
  Vec2 velocity;
  double first_size = 0;
  double last_size = 0;
  double spin = 0;
  double life = 0;
  double left = 0;
  std::shared_ptr<const ParticleStyle> style;

  /// From 0 at its birth to 1 at its death.
  double age() const { return 1 - left / life; }
  double size() const { return first_size + (last_size - first_size) * age(); }
  Color color() const;
};

/// Gives off particles from an object, and turns with it.
struct Emitter {
  ParticleStyle style;
  ObjectId owner;
  Vec2 offset;
  double rate = 20; ///< particles a second
  double owed = 0;  ///< the fraction of a particle that earlier ticks left over
  bool on = true;
  bool removed = false;
};

class Particles {
public:
  /// More than these are left out.
  static constexpr std::size_t most = 100'000;
  static constexpr std::size_t most_emitters = 100'000;

  void burst(const ParticleStyle& style, Vec2 position, std::size_t count, double rotation = 0);
  /// Its owner must be one that `objects` holds.
  void burst(const Emitter& emitter, const Objects& objects, std::size_t count);
  /// It works until it is `removed`, or its owner is gone.
  void add(std::shared_ptr<Emitter> emitter);
  void advance(const Objects& objects);
  std::span<const Particle> all() const { return particles_; }

private:
  double pick(Spread spread) { return spread.least + (spread.most - spread.least) * random_.unit(); }

  std::vector<Particle> particles_;
  std::vector<std::shared_ptr<Emitter>> emitters_;
  Random random_;
};

} // namespace wisp
