#pragma once

#include <map>
#include <string>

#include "engine/render/effect.hpp"
#include "engine/render/gpu/device.hpp"
#include "engine/render/paint/bloom.hpp"
#include "engine/render/quads.hpp"

namespace wisp {

struct ShadedSprite {
  Placement from;
  Affine square; ///< from the unit square to the canvas
  Color tint;
  Color flash;
  bool adds = false;
};

class EffectPainter {
public:
  explicit EffectPainter(Device& device) : device_(device) {}

  void paint(const Effect& effect, const Rect& area, const Affine& camera, double time);
  /// `effect` must be a game's own.
  void paint(const Effect& effect, const ShadedSprite& sprite, const Affine& camera, double time);
  void veil(const Image& cover, const Rect& area, Color color);

private:
  /// `to_world` maps the unit square to the part of the world that the effect covers.
  Program& prepare_weather(const Effect& effect, const Affine& to_world, double time);
  Program& prepare_custom(const EffectSource& source, const Rect& area, const Affine& to_world, double time);
  Program& compiled(const EffectSource& source, bool for_sprite);
  /// Binds the copy, and returns the way to it from the unit square over `area`.
  Affine copy_screen(const Rect& area, Sampling sampling);

  Device& device_;
  GlObject noise_{GlKind::texture};
  GlObject screen_{GlKind::texture};
  GlObject cover_{GlKind::texture};
  Bloom bloom_{device_};
  std::array<std::map<std::string, Program>, 2> custom_programs_; ///< by their code: for areas, and for sprites
};

} // namespace wisp
