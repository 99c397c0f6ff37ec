#include "engine/render/paint/bloom.hpp"

namespace wisp {
namespace {

constexpr Shader bright_shader{"square.vert", "bloom.frag", "BRIGHT"};
constexpr Shader blur_shader{"square.vert", "bloom.frag", "BLUR"};
constexpr Shader add_shader{"square.vert", "bloom.frag", "ADD"};

/// As in bloom.frag. The glow is drawn so small that this many of its pixels make the radius.
constexpr double blur_reach = 6;
constexpr double longest_side = 2048;

/// A framebuffer's texture has its bottom row first.
constexpr Affine upside_down = covering({0, 1, 1, -1});

int side_for(double pixels) { return static_cast<int>(std::clamp(std::ceil(pixels), 1.0, longest_side)); }

} // namespace

void Bloom::paint(const Effect& effect, const Rect& area, const Affine& to_screen) {
  const auto number = [&](std::string_view name) { return std::get<double>(effect.get(name)); };
  const Vec2 wanted = area.size() * (blur_reach / number("radius"));
  const Cell size{side_for(wanted.x), side_for(wanted.y)};
  if (!glow_ || !smear_ || glow_->size() != size) {
    GLint screen = 0;
    glGetIntegerv(GL_TEXTURE_BINDING_2D, &screen);
    glow_.emplace(size);
    smear_.emplace(size);
    device_.bind_texture(screen, Sampling::linear);
  }

  const Surface picture = device_.surface;
  const Vec2 texel = Vec2{1, 1} / to_vec2(size);
  Program& bright = device_.use(bright_shader, mix_replace);
  bright.set("threshold", number("threshold"));
  fill(*glow_, bright, to_screen, texel);
  Program& blur = device_.use(blur_shader, mix_replace);
  fill(*smear_, blur, upside_down, {texel.x, 0});
  fill(*glow_, blur, upside_down, {0, texel.y});

  device_.surface = picture;
  picture.bind();
  Program& add = device_.use(add_shader);
  add.set("to_picture", upside_down);
  add.set("strength", number("strength"));
  device_.draw_square(add, covering(area));
}

void Bloom::fill(const RenderTarget& target, Program& program, const Affine& to_picture, Vec2 stride) {
  device_.surface = {target.framebuffer(), {0, 0, target.size().x, target.size().y}};
  device_.surface.bind();
  program.set("to_picture", to_picture);
  program.set("stride", stride);
  device_.draw_square(program, {});
  device_.bind_texture(target.texture(), Sampling::linear);
}

} // namespace wisp
