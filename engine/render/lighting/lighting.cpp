// The buffer holds light divided by max_brightness. Each set of triangles has a depth of its own, its layer, and the
// depth test refuses a pixel that has that depth already: so triangles that overlap light it only once.
#include "engine/render/lighting/lighting.hpp"

#include <cstddef>

namespace wisp {
namespace {

constexpr Shader round_shader{"light.vert", "light.frag"};
constexpr Shader beam_shader{"light.vert", "light.frag", "BEAM"};
constexpr Shader mask_shader{"light.vert", "light_mask.frag"};
constexpr Shader multiply_shader{"square.vert", "lighting.frag"};

constexpr Mixing mix_add{GL_ONE, GL_ONE};
constexpr Mixing mix_through_mask{GL_DST_ALPHA, GL_ONE, GL_ZERO, GL_ZERO};
constexpr Mixing mix_darken{GL_DST_COLOR, GL_ZERO, GL_ZERO, GL_ONE};
constexpr Mixing mix_brighten{GL_DST_COLOR, GL_ONE, GL_ZERO, GL_ONE};

constexpr int layer_count = 1 << 14; // a 16-bit depth tells them apart with room to spare
constexpr std::size_t most_queued_vertices = 1 << 15;

/// Points of a soft light's flame. It divides 255, so their shares add up exactly.
constexpr int flame_samples = 15;
constexpr double golden_angle = 137.50776;
/// A sample that a wall stops goes this much of the way to it.
constexpr double short_of_wall = 0.9;

const Shader& shader_for(const Light& light) { return light.cone < 360 ? beam_shader : round_shader; }
bool is_soft(const SceneLight& source) {
  return source.light.shadows && source.light.softness > 0 && !source.occluders.empty();
}

bool shows(const Light& light, const LightScene& scene) {
  if (!(light.radius > 0 && light.intensity > 0 && light.cone > 0)) return false;
  const double zoom = std::max(length(scene.to_canvas.x_axis), length(scene.to_canvas.y_axis));
  return scene.area.grown(light.radius * zoom).contains(scene.to_canvas(light.position));
}

std::array<double, 3> strengths_of(Color color, double intensity) {
  return {color.r * intensity / 255, color.g * intensity / 255, color.b * intensity / 255};
}
std::array<double, 3> strengths_of(const Light& light) {
  return strengths_of(light.color, light.intensity * light.color.a / 255);
}

bool may_brighten(const LightScene& scene) {
  double most = std::ranges::max(strengths_of(scene.ambient, 1));
  for (const SceneLight& source : scene.lights) {
    if (shows(source.light, scene)) most += std::ranges::max(strengths_of(source.light));
  }
  return most > 1;
}

Color stored(Color light) {
  const auto divided = [](double value) { return static_cast<std::uint8_t>(std::lround(value / max_brightness)); };
  return {divided(light.r), divided(light.g), divided(light.b), 0};
}

std::array<float, 2> floats_of(Vec2 point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }

} // namespace

void Lighting::apply(const LightScene& scene) {
  const Surface picture = device_.surface;
  const Area pixels = picture.pixels_within(scene.area);
  if (pixels.width == 0 || pixels.height == 0 || (scene.ambient == white && scene.lights.empty())) return;

  device_.surface = prepare_buffer();
  device_.surface.clear(stored(scene.ambient));
  glClear(GL_DEPTH_BUFFER_BIT);
  layer_ = 0;
  vertices_.clear();
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_NOTEQUAL);
  add_lights(scene);
  glDisable(GL_DEPTH_TEST);

  device_.surface = picture;
  Surface lit = picture;
  lit.clip = pixels;
  lit.bind();
  multiply(scene);
  picture.bind();
}

Surface Lighting::prepare_buffer() {
  const Surface& picture = device_.surface;
  const int coarseness = picture.pixel_perfect ? 1 : 2;
  const Cell size{(picture.viewport.width + coarseness - 1) / coarseness,
                  (picture.viewport.height + coarseness - 1) / coarseness};
  if (!buffer_ || buffer_->size() != size) {
    buffer_.emplace(size);
    glBindRenderbuffer(GL_RENDERBUFFER, layers_.name());
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT16, size.x, size.y);
    glBindFramebuffer(GL_FRAMEBUFFER, buffer_->framebuffer());
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, layers_.name());
  }
  return {buffer_->framebuffer(), {0, 0, size.x, size.y}, picture.canvas};
}

void Lighting::add_lights(const LightScene& scene) {
  for (const Shader* const shader : {&round_shader, &beam_shader}) {
    for (const SceneLight& source : scene.lights) {
      const Light& light = source.light;
      if (&shader_for(light) != shader || is_soft(source) || !shows(light, scene)) continue;
      const auto occluders = light.shadows ? source.occluders : std::span<const Segment>();
      queue(light, scene.to_canvas, {},
            lit_area_.triangles(light.position, light.radius, occluders, scene.penetration));
      if (vertices_.size() >= most_queued_vertices) flush(*shader, mix_add);
    }
    flush(*shader, mix_add);
  }
  for (const SceneLight& source : scene.lights) {
    if (is_soft(source) && shows(source.light, scene)) add_soft_light(scene, source);
  }
}

/// Counts in the buffer's alpha how many samples reach each pixel, and then adds the light once, through that mask.
/// Adding a share of the light for each sample would add up their rounding errors too.
void Lighting::add_soft_light(const LightScene& scene, const SceneLight& source) {
  const Light& light = source.light;
  for (int sample = 0; sample < flame_samples; ++sample) {
    Vec2 shift = rotated({light.softness * std::sqrt((sample + 0.5) / flame_samples), 0}, sample * golden_angle);
    const double free = reach_until_entering(light.position, shift, source.occluders);
    if (free < 1) shift = shift * (free * short_of_wall);
    const double radius = light.radius + length(shift);
    queue(light, scene.to_canvas, shift,
          lit_area_.triangles(light.position + shift, radius, source.occluders, scene.penetration));
  }
  device_.use(mask_shader).set("share", 1.0 / flame_samples);
  flush(mask_shader, mix_add);

  // This covers all that any sample reached, which wipes the mask for the next light.
  const double reach =
      (light.radius + 2 * light.softness) * Visibility::furthest_sight + std::numbers::sqrt2 * scene.penetration;
  queue(light, scene.to_canvas, {}, lit_area_.triangles(light.position, reach, {}, 0));
  flush(shader_for(light), mix_through_mask);
}

void Lighting::queue(const Light& light, const Affine& to_canvas, Vec2 shift, std::span<const Vec2> triangles) {
  const float layer = 2.0F * static_cast<float>(++layer_ % layer_count) / layer_count - 1;
  const Affine from_light = to_canvas.moved(light.position);
  const Affine to_beam = Affine::from({}, -light.direction, Vec2{1, 1} / light.radius);
  const BeamEdge edge = beam_edge(light.cone);
  LightVertex vertex{.beam = floats_of({edge.outer, edge.inner})};
  std::ranges::transform(strengths_of(light), vertex.color.begin(),
                         [](double strength) { return static_cast<float>(strength / max_brightness); });
  for (const Vec2 point : triangles) {
    const auto [x, y] = floats_of(from_light(point + shift));
    vertex.position = {x, y, layer};
    vertex.offset = floats_of(to_beam(point + shift));
    vertices_.push_back(vertex);
  }
}

void Lighting::flush(const Shader& shader, Mixing mixing) {
  if (vertices_.empty()) return;
  device_.use(shader, mixing).set("to_clip_space", device_.surface.to_clip_space());
  const bool described = layout_.exists();
  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, vertex_buffer_.name());
  if (!described) {
    describe_attribute(0, 3, GL_FLOAT, sizeof(LightVertex), offsetof(LightVertex, position));
    describe_attribute(1, 2, GL_FLOAT, sizeof(LightVertex), offsetof(LightVertex, offset));
    describe_attribute(2, 3, GL_FLOAT, sizeof(LightVertex), offsetof(LightVertex, color));
    describe_attribute(3, 2, GL_FLOAT, sizeof(LightVertex), offsetof(LightVertex, beam));
  }
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices_.size() * sizeof(LightVertex)), vertices_.data(),
               GL_STREAM_DRAW);
  glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices_.size()));
  ++device_.draw_calls;
  vertices_.clear();
  if (layer_ >= layer_count / 2) {
    glClear(GL_DEPTH_BUFFER_BIT);
    layer_ = 0;
  }
}

/// Blending cannot multiply by more than 1, so what lies above that is added in a pass of its own.
void Lighting::multiply(const LightScene& scene) {
  const Surface& picture = device_.surface;
  device_.bind_texture(buffer_->texture(), picture.pixel_perfect ? Sampling::nearest : Sampling::linear);
  const auto pass = [&](Mixing mixing, double floor) {
    Program& program = device_.use(multiply_shader, mixing);
    program.set("max_brightness", max_brightness);
    program.set("above", floor);
    const Vec2 size = to_vec2(picture.canvas);
    device_.draw_square(program, covering({0, size.y, size.x, -size.y})); // the buffer has its bottom row first
  };
  pass(mix_darken, 0);
  if (may_brighten(scene)) pass(mix_brighten, 1);
}

} // namespace wisp
