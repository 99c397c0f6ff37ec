#pragma once

#include <map>
#include <string>

#include "engine/render/effect.hpp"
#include "engine/render/gpu/device.hpp"

namespace wisp {

class EffectPainter {
public:
  explicit EffectPainter(Device& device) : device_(device) {}

  void paint(const Effect& effect, const Rect& area, const Affine& camera, double time);

private:
  /// `to_world` maps the unit square to the part of the world that the effect covers.
  Program& prepare_weather(const Effect& effect, const Affine& to_world, double time);
  Program& prepare_custom(const EffectSource& source, const Rect& area, const Affine& to_world, double time);
  Program& compiled(const EffectSource& source);
  void copy_screen(Program& program, const Rect& area);

  Device& device_;
  GlObject noise_{GlKind::texture};
  GlObject screen_{GlKind::texture};
  std::map<std::string, Program> custom_programs_; ///< by their code
};

} // namespace wisp
