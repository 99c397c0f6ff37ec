#include "engine/world/particles.hpp"

#include "engine/core/error.hpp"
#include "engine/core/time.hpp"

namespace wisp {

Color Particle::color() const {
  /// A particle of one colour fades over this last part of its life.
  constexpr double fading = 0.5;
  const std::vector<Color>& colors = style->colors;
  if (colors.size() == 1) return colors.front().faded(std::min(1.0, left / life / fading));

  const double place = age() * static_cast<double>(colors.size() - 1);
  const std::size_t index = std::min(static_cast<std::size_t>(place), colors.size() - 2);
  const auto mixed = [&](std::uint8_t Color::*channel) {
    const double value =
        std::lerp(colors[index].*channel, colors[index + 1].*channel, place - static_cast<double>(index));
    return static_cast<std::uint8_t>(std::lround(value));
  };
  return {mixed(&Color::r), mixed(&Color::g), mixed(&Color::b), mixed(&Color::a)};
}

void Particles::burst(const ParticleStyle& style, Vec2 position, std::size_t count, double rotation) {
  // They keep the style that they were born with.
  const auto shared = std::make_shared<const ParticleStyle>(style);
  constexpr Spread either_side{-0.5, 0.5};
  for (std::size_t made = 0; made < count && particles_.size() < most; ++made) {
    const Vec2 scatter = style.area * Vec2{pick(either_side), pick(either_side)};
    const double speed = pick(style.speed);
    const double life = std::max(pick(style.life), tick_seconds);
    const double size = pick(style.size);
    particles_.push_back({.position = position + rotated(scatter, rotation),
                          .velocity = rotated({speed, 0}, pick(style.angle) + rotation),
                          .first_size = size,
                          .last_size = style.end_size ? pick(*style.end_size) : size,
                          .spin = pick(style.spin),
                          .life = life,
                          .left = life,
                          .style = shared});
  }
}

void Particles::burst(const Emitter& emitter, const Objects& objects, std::size_t count) {
  const std::uint32_t slot = emitter.owner.slot;
  burst(emitter.style, objects.transform(slot)(emitter.offset), count, objects.pose(slot).rotation);
}

void Particles::add(std::shared_ptr<Emitter> emitter) {
  if (emitters_.size() >= most_emitters) {
    fail(Fault::limit, "a world holds at most {} emitters. Is one being added in every frame?", most_emitters);
  }
  emitters_.push_back(std::move(emitter));
}

void Particles::advance(const Objects& objects) {
  for (Particle& particle : particles_) {
    const ParticleStyle& style = *particle.style;
    particle.velocity = (particle.velocity + style.gravity * tick_seconds) / (1 + style.drag * tick_seconds);
    particle.position += particle.velocity * tick_seconds;
    particle.left -= tick_seconds;
  }
  std::erase_if(particles_, [](const Particle& particle) { return particle.left <= 0; });

  std::erase_if(emitters_, [&](const auto& emitter) { return emitter->removed || !objects.holds(emitter->owner); });
  for (const auto& emitter : emitters_) {
    if (!emitter->on || !objects.pose(emitter->owner.slot).visible) continue;
    double due = 0;
    emitter->owed = std::modf(emitter->owed + emitter->rate / ticks_per_second, &due);
    if (due > 0) burst(*emitter, objects, static_cast<std::size_t>(due));
  }
}

} // namespace wisp
