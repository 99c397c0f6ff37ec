#include "engine/world/particles.hpp"

#include "engine/core/time.hpp"

namespace wisp {

void Particles::add(const Burst& burst) {
  for (std::size_t made = 0; made < burst.count && particles_.size() < most; ++made) {
    const double speed = pick(burst.speed);
    const double life = std::max(pick(burst.life), tick_seconds);
    particles_.push_back({.position = burst.position,
                          .velocity = rotated({speed, 0}, pick(burst.angle)),
                          .gravity = burst.gravity,
                          .drag = burst.drag,
                          .size = pick(burst.size),
                          .life = life,
                          .left = life,
                          .color = burst.color,
                          .region = burst.region,
                          .lit = burst.lit});
  }
}

void Particles::advance() {
  for (Particle& particle : particles_) {
    particle.velocity = (particle.velocity + particle.gravity * tick_seconds) / (1 + particle.drag * tick_seconds);
    particle.position += particle.velocity * tick_seconds;
    particle.left -= tick_seconds;
  }
  std::erase_if(particles_, [](const Particle& particle) { return particle.left <= 0; });
}

} // namespace wisp
