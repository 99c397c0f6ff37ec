#include "engine/audio/speaker.hpp"

#include "engine/audio/mixer.hpp"
#include "engine/core/error.hpp"

namespace wisp {
namespace {

constexpr int any_channel = -1;
constexpr int for_ever = -1;

void write_mix(int /*channel*/, void* stream, int bytes, void* mixer) {
  static_cast<Mixer*>(mixer)->mix({static_cast<std::int16_t*>(stream), bytes / sizeof(std::int16_t)});
}

} // namespace

Speaker::Speaker(Mixer& mixer) {
  const int channels = Mix_AllocateChannels(-1);
  if (Mix_Playing(any_channel) == channels) Mix_AllocateChannels(channels + 1);
  channel_ = Mix_PlayChannel(any_channel, &chunk_, for_ever);
  if (channel_ < 0) throw Error(Fault::state, Mix_GetError());
  Mix_RegisterEffect(channel_, write_mix, nullptr, &mixer);
}

// Halting waits for the device's thread, and removes the effect.
Speaker::~Speaker() { Mix_HaltChannel(channel_); }

} // namespace wisp
