#include "engine/render/sight_finder.hpp"

#include "engine/core/error.hpp"

namespace wisp {
namespace {

constexpr Shader sight_shader{"square.vert", "sight.frag"};

/// Of both textures, as in sight.frag.
constexpr int row_length = 1024;
/// The shader counts in floats, which are exact up to here.
constexpr std::size_t most_items = std::size_t{1} << 24;
/// Drivers cut a long loop short, or take the card for hung.
constexpr std::size_t blockers_a_pass = 1024;

using Texel = std::array<float, 4>;

Texel texel(double x, double y, double z, double w) {
  return {static_cast<float>(x), static_cast<float>(y), static_cast<float>(z), static_cast<float>(w)};
}

int rows_for(std::size_t count) { return static_cast<int>((count + row_length - 1) / row_length); }

/// A texel for each viewer, one for each target, and two for each blocker.
std::vector<Texel> texels_of(const SightMap& map) {
  std::vector<Texel> texels;
  for (const auto* places : {&map.viewers, &map.targets}) {
    for (const auto& [point, holder] : *places) texels.push_back(texel(point.x, point.y, holder, 0));
  }
  for (const auto& [side, radius, body] : map.blockers) {
    texels.push_back(texel(side.from.x, side.from.y, side.to.x, side.to.y));
    texels.push_back(texel(radius, body, 0, 0));
  }
  texels.resize(static_cast<std::size_t>(rows_for(texels.size())) * row_length);
  return texels;
}

/// The shader writes 0, a half or 1.
Sighting sighting_of(Color pixel) {
  if (pixel.r == 0) return Sighting::clear;
  return pixel.r == 255 ? Sighting::blocked : Sighting::unsure;
}

} // namespace

std::vector<Sighting> SightFinder::look(const SightMap& map) {
  const std::size_t pairs = map.viewers.size() * map.targets.size();
  if (pairs == 0) return {};
  const std::vector<Texel> texels = texels_of(map);
  if (std::max(pairs, texels.size()) > most_items || rows_for(texels.size()) > longest_texture_side()) {
    fail(Fault::limit, "there is too much to look at for this graphics card");
  }
  const Cell size{row_length, rows_for(pairs)};
  if (!verdicts_ || verdicts_->size() != size) verdicts_.emplace(size);
  device_.bind_texture(numbers_.name(), Sampling::nearest);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, row_length, rows_for(texels.size()), 0, GL_RGBA, GL_FLOAT, texels.data());

  device_.surface = {verdicts_->framebuffer(), {0, 0, size.x, size.y}, size};
  device_.surface.clear(transparent);
  Program& program = device_.use(sight_shader, {GL_ONE, GL_ONE});
  program.set("counts", Vec2{static_cast<double>(map.viewers.size()), static_cast<double>(map.targets.size())});
  program.set("margin", map.margin);
  glBlendEquation(GL_MAX); // of all passes, the worst verdict stands
  for (std::size_t first = 0; first == 0 || first < map.blockers.size(); first += blockers_a_pass) {
    const std::size_t end = std::min(first + blockers_a_pass, map.blockers.size());
    program.set("blockers", Vec2{static_cast<double>(first), static_cast<double>(end)});
    device_.draw_square(program, covering(Rect::from({}, to_vec2(size))));
  }
  glBlendEquation(GL_FUNC_ADD);

  std::vector<Color> pixels(static_cast<std::size_t>(size.x) * size.y);
  glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
  glDisable(GL_SCISSOR_TEST);
  std::vector<Sighting> sightings(pairs);
  std::ranges::transform(std::span(pixels).first(pairs), sightings.begin(), sighting_of);
  return sightings;
}

} // namespace wisp
