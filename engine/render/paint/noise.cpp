#include "engine/render/paint/noise.hpp"

#include <array>

#include "engine/core/random.hpp"

namespace wisp {
namespace {

constexpr int side = 256;
constexpr std::uint64_t seed = 7;

/// Of each channel, as a part of its whole range.
constexpr double deviation = 0.17;

struct Channel {
  std::uint8_t Color::*member;
  int broadest_waves; ///< across the image
  int octaves;
};

constexpr std::array<Channel, 4> channels{{{&Color::r, 5, 4}, {&Color::g, 6, 4}, {&Color::b, 4, 2}, {&Color::a, 4, 2}}};

double eased(double fraction) { return fraction * fraction * fraction * (fraction * (fraction * 6 - 15) + 10); }

/// Perlin's gradient noise, on a lattice that wraps around.
void add_octave(std::vector<double>& field, int waves, double strength, Random& random) {
  std::vector<Vec2> gradients(static_cast<std::size_t>(waves) * waves);
  for (Vec2& gradient : gradients) gradient = rotated({strength, 0}, random.unit() * 360);
  for (int y = 0; y < side; ++y) {
    const int row = y * waves / side;
    const Vec2* const above = &gradients[static_cast<std::size_t>(row) * waves];
    const Vec2* const below = &gradients[static_cast<std::size_t>((row + 1) % waves) * waves];
    for (int x = 0; x < side; ++x) {
      const int column = x * waves / side;
      const int next = column + 1 < waves ? column + 1 : 0;
      const Vec2 at = to_vec2({x * waves % side, y * waves % side}) / side;
      const Vec2 left{dot(above[column], at), dot(below[column], at - Vec2{0, 1})};
      const Vec2 right{dot(above[next], at - Vec2{1, 0}), dot(below[next], at - Vec2{1, 1})};
      const Vec2 across = lerp(left, right, eased(at.x));
      field[y * side + x] += across.x + (across.y - across.x) * eased(at.y);
    }
  }
}

} // namespace

Image cloud_noise() {
  Image image(side, side);
  Random random(seed);
  for (const Channel& channel : channels) {
    std::vector<double> field(image.pixels().size());
    for (int octave = 0; octave < channel.octaves; ++octave) {
      add_octave(field, channel.broadest_waves << octave, 1.0 / (1 << octave), random);
    }
    double squares = 0;
    for (const double value : field) squares += value * value;
    const double gain = deviation / std::sqrt(squares / static_cast<double>(field.size()));
    for (std::size_t i = 0; i < field.size(); ++i) {
      image.pixels()[i].*channel.member = static_cast<std::uint8_t>(255 * std::clamp(0.5 + field[i] * gain, 0.0, 1.0));
    }
  }
  return image;
}

} // namespace wisp
