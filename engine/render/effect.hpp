// A shader over an area, with the values of its parameters. Needs no OpenGL until it is drawn.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/core/color.hpp"
#include "engine/core/error.hpp"
#include "engine/core/geometry.hpp"

namespace wisp {

/// In GLSL: float, vec2, and vec3 or vec4.
using EffectValue = std::variant<double, Vec2, Color>;

struct EffectParameter {
  std::string name;
  EffectValue value; ///< its type never changes; in a new effect, the default
  double least = -1e9;
  double most = 1e9;
};

/// A game's own fragment shader.
struct EffectSource {
  std::string file; ///< for messages
  std::string code;
};

/// A mistake in a shader. Its message starts with the file and the line.
class ShaderError : public Error {
public:
  ShaderError(std::string_view in_file, int at_line, std::string_view text)
      : Error(Fault::argument, fmt::format("{}:{}: {}", in_file, at_line, text)),
        file(in_file),
        line(at_line),
        complaint(text) {}

  std::string file;
  int line;
  std::string complaint;
};

enum class EffectKind : std::uint8_t { fog, clouds, vignette, bloom, custom };

class Effect {
public:
  /// fog:      density 0.4, color, speed 12 (pixels a second), scale 1
  /// clouds:   cover 0.5, color (dark by default: their shadows), speed 16, scale 1
  /// vignette: strength 0.6, color, radius 0.5 (where it begins, with 1 at the corners)
  /// bloom:    strength 1, threshold 0.6 (how bright a pixel must be to glow), radius 16 (canvas pixels)
  static Effect builtin(std::string_view name);
  static std::vector<std::string> builtin_names();

  /// `code` defines `vec4 effect(vec2 uv)`: the new colour at `uv`, which runs from (0, 0) at the area's top left to
  /// (1, 1). It may use `screen(uv)`, `world`, `time` and `resolution`. Its own uniforms are its parameters.
  static Effect custom(std::string file, std::string code);

  EffectKind kind() const { return kind_; }
  /// Whether it belongs under a world's lighting, so that lights glow in it.
  bool is_lit() const { return kind_ == EffectKind::fog || kind_ == EffectKind::clouds; }
  /// Null for a built-in effect.
  const EffectSource* source() const { return source_.get(); }

  std::span<const EffectParameter> parameters() const { return parameters_; }

  /// These throw with the nearest name; `set` also for the wrong type, or a number out of range.
  const EffectValue& get(std::string_view name) const { return parameters_[index_of(name)].value; }
  void set(std::string_view name, const EffectValue& value);

private:
  Effect(EffectKind kind, std::vector<EffectParameter> parameters) : kind_(kind), parameters_(std::move(parameters)) {}

  std::size_t index_of(std::string_view name) const;

  EffectKind kind_;
  std::vector<EffectParameter> parameters_;
  std::shared_ptr<const EffectSource> source_;
};

} // namespace wisp
