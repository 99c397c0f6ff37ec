#include "engine/render/paint/effects.hpp"

#include "engine/render/paint/noise.hpp"

namespace wisp {
namespace {

constexpr Shader fog_shader{"weather.vert", "fog.frag"};
constexpr Shader clouds_shader{"weather.vert", "clouds.frag"};
constexpr Shader vignette_shader{"square.vert", "vignette.frag"};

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

} // namespace

void EffectPainter::paint(const Effect& effect, const Rect& area, const Affine& camera, double time) {
  const Vec2 corner = camera.undo(area.corner());
  const Affine turn{camera.x_axis, camera.y_axis};
  const Affine to_world{turn.undo({area.width, 0}), turn.undo({0, area.height}), corner};

  Program& program = effect.kind() == EffectKind::custom     ? prepare_custom(*effect.source(), area, to_world, time)
                     : effect.kind() == EffectKind::vignette ? device_.use(vignette_shader)
                                                             : prepare_weather(effect, to_world, time);
  for (const EffectParameter& parameter : effect.parameters()) {
    std::visit([&](const auto& value) { program.set(parameter.name.c_str(), value); }, parameter.value);
  }
  if (area.width > 0 && area.height > 0) device_.draw_square(program, covering(area));
}

Program& EffectPainter::prepare_weather(const Effect& effect, const Affine& to_world, double time) {
  if (!noise_.exists()) {
    const Image noise = cloud_noise();
    allocate_texture(noise_.name(), {noise.width(), noise.height()});
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, noise.width(), noise.height(), GL_RGBA, GL_UNSIGNED_BYTE,
                    noise.pixels().data());
  }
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
  Program& program = compiled(source);
  Device::use(program);
  program.set("time", time);
  program.set("resolution", area.size());
  program.set("wisp_to_world", to_world);
  if (program.has("wisp_screen")) copy_screen(program, area);
  return program;
}

Program& EffectPainter::compiled(const EffectSource& source) {
  if (const auto known = custom_programs_.find(source.code); known != custom_programs_.end()) return known->second;
  if (custom_programs_.size() >= most_custom_programs) custom_programs_.clear();
  const ShaderSource fragment{source.file, device_.read("custom.frag").code, source.code};
  return custom_programs_.try_emplace(source.code, device_.read("square.vert"), fragment).first->second;
}

void EffectPainter::copy_screen(Program& program, const Rect& area) {
  const Surface& surface = device_.surface;
  const Area pixels = surface.pixels_within(area);
  if (pixels.width == 0 || pixels.height == 0) return;
  const Area source = surface.to_framebuffer(pixels);
  device_.bind_texture(screen_.name(), surface.pixel_perfect ? Sampling::nearest : Sampling::linear);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  const GLenum format = surface.framebuffer == 0 ? GL_RGB8 : GL_RGBA8; // a window may have no alpha to copy
  glCopyTexImage2D(GL_TEXTURE_2D, 0, format, source.x, source.y, source.width, source.height, 0);

  const Rect copied = surface.to_canvas(pixels);
  const Vec2 span{copied.width, -copied.height}; // the copy has its bottom row first
  const Vec2 from_bottom_left = area.corner() - Vec2{copied.x, copied.bottom()};
  program.set("wisp_to_screen", covering(Rect::from(from_bottom_left / span, area.size() / span)));
}

} // namespace wisp
