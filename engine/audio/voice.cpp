#include "engine/audio/voice.hpp"

#include "engine/core/error.hpp"
#include "engine/core/names.hpp"

namespace wisp {

AudioBus parse_audio_bus(std::string_view name) {
  return static_cast<AudioBus>(index_of_name("bus", name, audio_bus_names));
}

SoundPlacement place_sound(Vec2 source, Vec2 listener, double range) {
  if (!(range > 0) || !std::isfinite(range)) fail(Fault::argument, "a sound's range must be above 0, not {}", range);
  const Vec2 offset = (source - listener) / range;
  if (std::isnan(length(offset))) fail(Fault::argument, "a sound's position must be a pair of ordinary numbers");
  const double nearness = std::max(0.0, 1 - length(offset));
  return {nearness * nearness, std::clamp(offset.x, -1.0, 1.0)};
}

} // namespace wisp
