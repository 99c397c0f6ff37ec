#include "engine/world/hex_painting.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/core/error.hpp"
#include "engine/grid/heights.hpp"

namespace wisp {
namespace {

/// Noise is costly, so it is taken this many pixels apart and interpolated.
constexpr int knot_gap = 4;
constexpr double opaque = 255;
constexpr double half = 0.5;
/// From one line of hexagons to the next, as a share of the distance from corner to corner.
constexpr double line_gap = 0.75;
constexpr int farthest_pixel = 10'000'000;

/// `value` is not negative.
std::uint8_t byte(double value) { return static_cast<std::uint8_t>(std::min(value + half, opaque)); }

/// A premultiplied colour that sums can be done on.
struct Mix {
  double r = 0;
  double g = 0;
  double b = 0;
  double a = 0;

  void add(Color color, double weight) {
    const double cover = weight * color.a / opaque;
    r += color.r * cover;
    g += color.g * cover;
    b += color.b * cover;
    a += cover;
  }
  Mix operator*(double factor) const { return {r * factor, g * factor, b * factor, a * factor}; }
  Mix operator+(const Mix& other) const { return {r + other.r, g + other.g, b + other.b, a + other.a}; }

  Color lit(double light) const {
    if (a <= 0) return transparent;
    const double factor = light / a;
    return {byte(r * factor), byte(g * factor), byte(b * factor), byte(a * opaque)};
  }
};

/// What the noise does at one point.
struct Knot {
  Vec2 axial; ///< the place on the map that is shown there
  double light = 1;
};

Knot between(const Knot& from, const Knot& to, double fraction) {
  return {lerp(from.axial, to.axial, fraction), from.light + (to.light - from.light) * fraction};
}

int floor_of(double value) {
  const int cut = static_cast<int>(value);
  return value < cut ? cut - 1 : cut;
}

class Painter {
public:
  Painter(const HexGrid& grid, const HexPainting& painting)
      : grid_(grid),
        painting_(painting),
        flat_(grid.top() == HexTop::flat),
        step_(painting.hexagon * (flat_ ? Vec2{line_gap, 1} : Vec2{1, line_gap})),
        eastward_(noise(0, border_size)),
        southward_(noise(1, border_size)),
        patches_(noise(2, patch_size)) {}

  Knot knot_at(Cell pixel) const {
    const Vec2 point = to_vec2(pixel) + Vec2{half, half};
    Vec2 place = (point - painting_.hexagon / 2) / step_;
    if (painting_.ragged > 0) {
      place += Vec2{eastward_.at(point) - half, southward_.at(point) - half} * (2 * painting_.ragged);
    }
    const double patch = painting_.mottle > 0 ? patches_.at(point) - half : 0;
    return {place - (flat_ ? Vec2{0, place.x / 2} : Vec2{place.y / 2, 0}), 1 + 2 * painting_.mottle * patch};
  }

  /// Three centres surround any point, and each coat counts by how near its centre is.
  Color color_at(Cell pixel, const Knot& knot) {
    const Cell corner{floor_of(knot.axial.x), floor_of(knot.axial.y)};
    if (corner != corner_ || coats_[0] == nullptr) look_around(corner);
    const Vec2 part = knot.axial - to_vec2(corner);
    const bool far = part.x + part.y > 1;
    const Trio coats{coats_[far ? 3 : 0], coats_[1], coats_[2]};
    const Weights weights =
        far ? Weights{part.x + part.y - 1, 1 - part.y, 1 - part.x} : Weights{1 - part.x - part.y, part.x, part.y};
    if (coats[0] != coats[1] || coats[1] != coats[2]) return border(pixel, coats, weights).lit(knot.light);
    const Color plain = sample(*coats[0], pixel);
    return {byte(plain.r * knot.light), byte(plain.g * knot.light), byte(plain.b * knot.light), plain.a};
  }

private:
  using Trio = std::array<const HexCoat*, 3>;
  using Weights = std::array<double, 3>;

  static constexpr double border_size = 0.9; // in hexagons, as is the next
  static constexpr double patch_size = 3;
  static constexpr double least_blend = 0.01;

  Noise noise(int number, double size) const {
    constexpr double roughness = 0.55;
    const double wrap = grid_.wraps() ? grid_.values().width() * step_.x : 0;
    return Noise({painting_.seed + number, size * step_.x, 4, roughness, wrap});
  }

  void look_around(Cell corner) {
    corner_ = corner;
    const Grid& values = grid_.values();
    for (int index = 0; index < 4; ++index) {
      const Cell cell = from_axial(corner + Cell{index % 2, index / 2}, grid_.top());
      const int x = grid_.wraps() ? wrapped_column(cell.x, values.width()) : std::clamp(cell.x, 0, values.width() - 1);
      const auto above = painting_.coats.upper_bound(values[{x, std::clamp(cell.y, 0, values.height() - 1)}]);
      coats_.at(index) = &(above == painting_.coats.begin() ? above : std::prev(above))->second;
    }
  }

  static Color sample(const HexCoat& coat, Cell pixel) {
    if (coat.picture == nullptr) return coat.color;
    const int width = coat.picture->width();
    const std::size_t row = wrapped_column(pixel.y, coat.picture->height());
    return coat.picture->pixels()[row * width + wrapped_column(pixel.x, width)];
  }

  /// Land and sea never fade into each other: they meet halfway, under the shore's colours.
  Mix border(Cell pixel, const Trio& coats, Weights weights) const {
    double land = 0;
    for (std::size_t index = 0; index < coats.size(); ++index) land += coats.at(index)->sea ? 0 : weights.at(index);
    for (std::size_t index = 0; index < coats.size(); ++index) {
      if (coats.at(index)->sea != (land < half)) weights.at(index) = 0;
      for (std::size_t earlier = 0; earlier < index; ++earlier) {
        if (coats.at(earlier) == coats.at(index)) weights.at(earlier) += std::exchange(weights.at(index), 0);
      }
    }
    const double fading = std::ranges::max(weights) - std::max(painting_.blend, least_blend);
    Mix mix;
    double total = 0;
    for (std::size_t index = 0; index < coats.size(); ++index) {
      const double weight = std::min(weights.at(index), weights.at(index) - fading);
      if (weight <= 0) continue;
      mix.add(sample(*coats.at(index), pixel), weight * weight);
      total += weight * weight;
    }
    const bool coast = coats[0]->sea != coats[1]->sea || coats[1]->sea != coats[2]->sea;
    return coast ? under_shore(mix * (1 / total), land) : mix * (1 / total);
  }

  Mix under_shore(const Mix& ground, double land) const {
    const std::vector<Color>& colors = painting_.shore;
    if (colors.empty()) return ground;
    const double place = std::clamp(land, 0.0, 1.0) * static_cast<double>(colors.size() - 1);
    const auto index = static_cast<std::size_t>(place);
    const double fraction = place - static_cast<double>(index);
    Mix shore;
    shore.add(colors[index], 1 - fraction);
    shore.add(colors[std::min(index + 1, colors.size() - 1)], fraction);
    return shore + ground * (1 - shore.a);
  }

  const HexGrid& grid_;
  const HexPainting& painting_;
  bool flat_;
  Vec2 step_;
  Noise eastward_;
  Noise southward_;
  Noise patches_;
  Cell corner_;
  std::array<const HexCoat*, 4> coats_{};
};

} // namespace

Image paint_hexes(const HexGrid& grid, const HexPainting& painting, Area area) {
  if (painting.coats.empty()) fail(Fault::argument, "a painting needs a colour or a picture for at least one value");
  if (std::min(painting.hexagon.x, painting.hexagon.y) < 1) {
    fail(Fault::argument, "at this scale a hexagon is smaller than a pixel");
  }
  if (std::min(area.x, area.y) < -farthest_pixel || std::max(area.x, area.y) > farthest_pixel) {
    fail(Fault::limit, "an area of a painting must begin within {} pixels of (0, 0)", farthest_pixel);
  }
  Image image(area.width, area.height);
  Painter painter(grid, painting);
  const Cell first{floor_divide(area.x, knot_gap), floor_divide(area.y, knot_gap)};
  const auto knots_in_row = [&](int row) {
    std::vector<Knot> knots;
    for (int x = first.x; (x - 1) * knot_gap < area.x + area.width; ++x) {
      knots.push_back(painter.knot_at({x * knot_gap, row * knot_gap}));
    }
    return knots;
  };
  std::vector<Knot> above = knots_in_row(first.y);
  std::vector<Knot> below = knots_in_row(first.y + 1);
  std::vector<Knot> level(above.size());
  auto pixel = image.pixels().begin();
  for (int y = area.y; y < area.y + area.height; ++y) {
    const int down = wrapped_column(y, knot_gap);
    if (down == 0 && y != area.y) above = std::exchange(below, knots_in_row(floor_divide(y, knot_gap) + 1));
    for (std::size_t at = 0; at < level.size(); ++at) level[at] = between(above[at], below[at], 1.0 * down / knot_gap);
    for (int x = area.x; x < area.x + area.width; ++x) {
      const int across = x - first.x * knot_gap;
      const std::size_t at = across / knot_gap;
      *pixel++ = painter.color_at({x, y}, between(level[at], level[at + 1], 1.0 * (across % knot_gap) / knot_gap));
    }
  }
  return image;
}

} // namespace wisp
