#include "engine/render/paint/effects.hpp"

#include "engine/render/paint/noise.hpp"

namespace wisp {
namespace {

constexpr Shader fog_shader{"weather.vert", "fog.frag"};
constexpr Shader clouds_shader{"weather.vert", "clouds.frag"};
constexpr Shader vignette_shader{"square.vert", "vignette.frag"};
constexpr Shader veil_shader{"square.vert", "veil.frag"};

/// Each reload of a game's shader makes another program.
constexpr std::size_t most_custom_programs = 64;

/// A sheet of repeating noise that slides over the world. Sheets of unlike sizes and angles hide the repeats.
struct Sheet {
  const char* uniform;
  Vec2 size; ///< of one repeat, in the world's pixels
  double degrees;
  Vec2 drift; ///< times the effect's speed
};

using Sheets = std::array<Sheet, 3>;

constexpr Sheets fog_sheets{{{"to_swirl", {610, 470}, 23, {0.35, -0.3}},
                             {"to_body", {1130, 520}, -8, {1, 0.1}},
                             {"to_detail", {690, 270}, 7, {1.5, -0.15}}}};
constexpr Sheets cloud_sheets{{{"to_swirl", {1300, 1100}, 23, {0.7, 0.1}},
                               {"to_body", {2300, 1700}, -8, {1, 0.25}},
                               {"to_detail", {830, 710}, 31, {1.2, 0.2}}}};

/// Only the fraction of a repeat reaches the shader, whose floats would be too coarse far from the world's origin.
Affine to_noise(const Sheet& sheet, const Affine& to_world, double scale, double travelled) {
  const Affine to_repeats =
      covering(Rect::from({}, Vec2{1, 1} / (sheet.size * scale))) * Affine::from({}, sheet.degrees);
  Affine whole = to_repeats.moved(sheet.drift * -travelled) * to_world;
  whole.origin -= {std::floor(whole.origin.x), std::floor(whole.origin.y)};
  return whole;
}

/// From the unit square, which `square` puts on the canvas.
Affine world_of(const Affine& square, const Affine& camera) {
  const Affine turn{camera.x_axis, camera.y_axis};
  return {turn.undo(square.x_axis), turn.undo(square.y_axis), camera.undo(square.origin)};
}

void set_parameters(Program& program, const Effect& effect) {
  for (const EffectParameter& parameter : effect.parameters()) {
    std::visit([&](const auto& value) { program.set(parameter.name.c_str(), value); }, parameter.value);
  }
}

void upload(GLuint texture, const Image& image) {
  allocate_texture(texture, {image.width(), image.height()});
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, image.width(), image.height(), GL_RGBA, GL_UNSIGNED_BYTE,
                  image.pixels().data());
}

Vec2 fraction_of(TexturePoint point) { return to_vec2({point.u, point.v}) / texture_span; }

} // namespace

void EffectPainter::paint(const Effect& effect, const Rect& area, const Affine& camera, double time) {
  if (effect.kind() == EffectKind::bloom) {
    const Area pixels = device_.surface.pixels_within(area);
    if (pixels.width > 0 && pixels.height > 0) bloom_.paint(effect, area, copy_screen(area, Sampling::linear));
    return;
  }
  const Affine to_world = world_of(covering(area), camera);
  Program& program = effect.kind() == EffectKind::custom     ? prepare_custom(*effect.source(), area, to_world, time)
                     : effect.kind() == EffectKind::vignette ? device_.use(vignette_shader)
                                                             : prepare_weather(effect, to_world, time);
  set_parameters(program, effect);
  if (area.width > 0 && area.height > 0) device_.draw_square(program, covering(area));
}

void EffectPainter::paint(const Effect& effect, const ShadedSprite& sprite, const Affine& camera, double time) {
  Program& program = compiled(*effect.source(), true);
  Device::use(program);
  device_.bind_texture(sprite.from.texture, device_.picture_sampling);
  const Vec2 near = fraction_of(sprite.from.near);
  program.set("time", time);
  program.set("resolution", Vec2{sprite.from.width, sprite.from.height});
  program.set("wisp_to_world", world_of(sprite.square, camera));
  program.set("wisp_to_screen", covering(Rect::from(near, fraction_of(sprite.from.far) - near)));
  program.set("wisp_tint", sprite.tint);
  program.set("wisp_flash", sprite.flash);
  program.set("wisp_covers", sprite.adds ? 0.0 : 1.0);
  set_parameters(program, effect);
  device_.draw_square(program, sprite.square);
}

void EffectPainter::veil(const Image& cover, const Rect& area, Color color) {
  upload(cover_.name(), cover);
  device_.bind_texture(cover_.name(), Sampling::linear);
  Program& program = device_.use(veil_shader);
  program.set("color", color);
  device_.draw_square(program, covering(area));
}

Program& EffectPainter::prepare_weather(const Effect& effect, const Affine& to_world, double time) {
  if (!noise_.exists()) upload(noise_.name(), cloud_noise());
  device_.bind_texture(noise_.name(), Sampling::repeating);
  const bool fog = effect.kind() == EffectKind::fog;
  Program& program = device_.use(fog ? fog_shader : clouds_shader);
  const double scale = std::get<double>(effect.get("scale"));
  const double travelled = std::get<double>(effect.get("speed")) * time;
  for (const Sheet& sheet : fog ? fog_sheets : cloud_sheets) {
    program.set(sheet.uniform, to_noise(sheet, to_world, scale, travelled));
  }
  return program;
}

Program& EffectPainter::prepare_custom(const EffectSource& source, const Rect& area, const Affine& to_world,
                                       double time) {
  Program& program = compiled(source, false);
  Device::use(program);
  program.set("time", time);
  program.set("resolution", area.size());
  program.set("wisp_to_world", to_world);
  const Sampling sampling = device_.surface.pixel_perfect ? Sampling::nearest : Sampling::linear;
  if (program.has("wisp_screen")) program.set("wisp_to_screen", copy_screen(area, sampling));
  return program;
}

Program& EffectPainter::compiled(const EffectSource& source, bool for_sprite) {
  auto& programs = custom_programs_.at(for_sprite ? 1 : 0);
  if (const auto known = programs.find(source.code); known != programs.end()) return known->second;
  if (programs.size() >= most_custom_programs) programs.clear();
  const std::string preamble = (for_sprite ? "#define WISP_SPRITE\n" : "") + device_.read("custom.frag").code;
  const ShaderSource fragment{source.file, preamble, source.code};
  return programs.try_emplace(source.code, device_.read("square.vert"), fragment).first->second;
}

Affine EffectPainter::copy_screen(const Rect& area, Sampling sampling) {
  const Surface& surface = device_.surface;
  const Area pixels = surface.pixels_within(area);
  if (pixels.width == 0 || pixels.height == 0) return {};
  const Area source = surface.to_framebuffer(pixels);
  device_.bind_texture(screen_.name(), sampling);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  const GLenum format = surface.framebuffer == 0 ? GL_RGB8 : GL_RGBA8; // a window may have no alpha to copy
  glCopyTexImage2D(GL_TEXTURE_2D, 0, format, source.x, source.y, source.width, source.height, 0);

  const Rect copied = surface.to_canvas(pixels);
  const Vec2 span{copied.width, -copied.height}; // the copy has its bottom row first
  const Vec2 from_bottom_left = area.corner() - Vec2{copied.x, copied.bottom()};
  return covering(Rect::from(from_bottom_left / span, area.size() / span));
}

} // namespace wisp
