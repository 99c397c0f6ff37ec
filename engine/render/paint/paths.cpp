#include "engine/render/paint/paths.hpp"

#include "engine/render/paint/mesh.hpp"
#include "engine/render/paint/triangulate.hpp"

namespace wisp {
namespace {

/// In half widths. A corner that would reach further is cut off.
constexpr double longest_mitre = 2.5;

constexpr Vec2 pixel_center{0.5, 0.5};

/// In device pixels. No point is the same as the next.
struct Path {
  std::vector<Vec2> points;
  bool closed = false;
  double zoom = 1;

  std::size_t sides() const { return closed ? points.size() : points.size() - 1; }
  Vec2 point(std::size_t index) const { return points[index % points.size()]; }
  Vec2 direction(std::size_t side) const { return normalized(point(side + 1) - point(side)); }

  Rect bounds() const {
    Rect all = Rect::from(points.front(), {});
    for (const Vec2 point : points) all = all.joined(Rect::from(point, {}));
    return all;
  }
};

double whole_width(double pixels) { return std::max(std::round(pixels), 1.0); }

/// `width` is that of the line along it, or 0.
Path path_of(std::span<const Vec2> points, bool closed, double width, const Surface& surface, const Affine& transform) {
  const Affine to_device = surface.to_device() * transform;
  Path path{.closed = closed, .zoom = std::sqrt(std::abs(cross(to_device.x_axis, to_device.y_axis)))};
  // A line of an odd width has whole pixels only if it runs through their centres.
  const bool odd = width > 0 && std::fmod(whole_width(width * path.zoom), 2) == 1;
  const Vec2 origin = snapped(to_device.origin) + (odd ? pixel_center : Vec2{});
  path.points.reserve(points.size());
  for (const Vec2 point : points) {
    // Rounding the two parts separately keeps the shape steady as it moves.
    const Vec2 at = surface.pixel_perfect ? origin + snapped(to_device.turn(point)) : to_device(point);
    if (path.points.empty() || at != path.points.back()) path.points.push_back(at);
  }
  if (closed && path.points.size() > 1 && path.points.front() == path.points.back()) path.points.pop_back();
  return path;
}

/// Outwards, for a clockwise polygon.
Vec2 normal_of(Vec2 direction) { return {direction.y, -direction.x}; }

bool is_blunt(Vec2 arriving, Vec2 leaving) { return 1 + dot(arriving, leaving) >= 2 / (longest_mitre * longest_mitre); }

/// From a blunt corner to where its sides meet when each moves out by 1.
Vec2 mitre_of(Vec2 arriving, Vec2 leaving) { return normal_of(arriving + leaving) / (1 + dot(arriving, leaving)); }

/// Joins cross-sections of a line, one after the other.
class Ribbon {
public:
  Ribbon(Mesh& mesh, double width) : mesh_(mesh), core_(width / 2 - mesh.feather()), rim_(width / 2 + mesh.feather()) {}

  void extend(Vec2 middle, Vec2 across, Color color) {
    const Section next{{{middle + across * rim_, transparent},
                        {middle + across * core_, color},
                        {middle - across * core_, color},
                        {middle - across * rim_, transparent}}};
    for (std::size_t lane = 0; started_ && lane + 1 < next.size(); ++lane) {
      const bool has_width = lane == 1 ? core_ > 0 : rim_ > core_;
      if (has_width) mesh_.quad(last_[lane], next[lane], next[lane + 1], last_[lane + 1]);
    }
    last_ = next;
    started_ = true;
  }

  void turn(Vec2 corner, Vec2 arriving, Vec2 leaving, Color color) {
    if (is_blunt(arriving, leaving)) {
      extend(corner, mitre_of(arriving, leaving), color);
    } else {
      extend(corner, normal_of(arriving), color);
      extend(corner, normal_of(leaving), color);
    }
  }

private:
  using Section = std::array<Mesh::Corner, 4>;

  Mesh& mesh_;
  double core_;
  double rim_;
  Section last_;
  bool started_ = false;
};

void stroke_wide(Mesh& mesh, const Path& path, double width, Color color) {
  Ribbon ribbon(mesh, width);
  const Vec2 first = path.direction(0);
  const Vec2 last = path.direction(path.sides() - 1);
  const auto cap = [&](Vec2 end, Vec2 direction, Color before, Color after) {
    if (mesh.feather() > 0) ribbon.extend(end - direction * mesh.feather(), normal_of(direction), before);
    ribbon.extend(end + direction * mesh.feather(), normal_of(direction), mesh.feather() > 0 ? after : color);
  };
  if (!path.closed) cap(path.points.front(), first, transparent, color);
  if (path.closed) ribbon.turn(path.points.front(), last, first, color);
  for (std::size_t side = 1; side < path.sides() + (path.closed ? 1 : 0); ++side) {
    ribbon.turn(path.point(side), path.direction(side - 1), path.direction(side), color);
  }
  if (!path.closed) cap(path.points.back(), last, color, transparent);
}

/// Lights one pixel in each column of a flat side and each row of a steep one, as a pixel artist would.
void stroke_pixels(Mesh& mesh, const Path& path, Color color) {
  for (std::size_t side = 0; side < path.sides(); ++side) {
    const Vec2 along = path.point(side + 1) - path.point(side);
    const Vec2 half_step = along / (2 * std::max(std::abs(along.x), std::abs(along.y)));
    const Vec2 across = std::abs(along.x) >= std::abs(along.y) ? Vec2{0, 0.5} : Vec2{0.5, 0};
    const Vec2 from = path.point(side) - half_step;
    const Vec2 to = from + along;
    mesh.quad(from - across, to - across, to + across, from + across, color);
  }
  if (path.closed) return;
  const Vec2 end = path.points.back() - pixel_center;
  mesh.quad(end, end + Vec2{1, 0}, end + Vec2{1, 1}, end + Vec2{0, 1}, color);
}

void stroke(Mesh& mesh, Path path, double width, Color color, Ink ink) {
  const double pixels = width * path.zoom;
  if (color.a == 0 || !(pixels > 0) || path.points.empty()) return;
  if (!mesh.shows(path.bounds().grown((pixels / 2 + 1) * longest_mitre))) return;
  path.closed = path.closed && path.points.size() > 1;
  if (mesh.feather() > 0) {
    if (path.points.size() > 1) stroke_wide(mesh, path, std::max(pixels, 1.0), ink(thinned(color, pixels)));
  } else if (whole_width(pixels) == 1 || path.points.size() == 1) {
    stroke_pixels(mesh, path, ink(color));
  } else {
    stroke_wide(mesh, path, whole_width(pixels), ink(color));
  }
}

void fill(Mesh& mesh, Path path, Color color) {
  const double area = signed_area(path.points);
  if (color == transparent || !(std::abs(area) > 0)) return;
  if (area < 0) std::ranges::reverse(path.points);
  std::vector<Vec2> inner = path.points;
  if (mesh.feather() > 0) {
    std::vector<Vec2> outer = path.points;
    for (std::size_t i = 0; i < inner.size(); ++i) {
      const Vec2 arriving = path.direction(i + inner.size() - 1);
      const Vec2 leaving = path.direction(i);
      const Vec2 mitre = is_blunt(arriving, leaving) ? mitre_of(arriving, leaving)
                                                     : normalized(normal_of(arriving + leaving)) * longest_mitre;
      inner[i] -= mitre * mesh.feather();
      outer[i] += mitre * mesh.feather();
    }
    mesh.band(outer, transparent, inner, color);
  }
  for (const auto [a, b, c] : triangulate(inner)) mesh.quad(inner[a], inner[b], inner[c], inner[c], color);
}

} // namespace

void paint(const Easel& easel, const LineFigure& figure, const Affine& transform, Ink ink) {
  Mesh mesh(easel);
  const std::array ends{figure.from, figure.to};
  stroke(mesh, path_of(ends, false, figure.width, easel.device.surface, transform), figure.width, figure.color, ink);
}

void paint(const Easel& easel, const PolylineFigure& figure, const Affine& transform, Ink ink) {
  Mesh mesh(easel);
  stroke(mesh, path_of(figure.points, false, figure.width, easel.device.surface, transform), figure.width, figure.color,
         ink);
}

void paint(const Easel& easel, const PolygonFigure& figure, const Affine& transform, Ink ink) {
  Mesh mesh(easel);
  const double width = figure.paint.outline.a > 0 ? figure.paint.outline_width : 0;
  Path path = path_of(figure.points, true, width, easel.device.surface, transform);
  fill(mesh, path, ink(figure.paint.fill));
  stroke(mesh, std::move(path), width, figure.paint.outline, ink);
}

} // namespace wisp
