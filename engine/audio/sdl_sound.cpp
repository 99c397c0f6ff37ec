#include "engine/audio/sdl_sound.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <string>

#include "engine/audio/sound.hpp"
#include "engine/core/error.hpp"

namespace wisp {
namespace {

constexpr int playing_buffer_frames = 1024;
/// Closing waits for two buffers to play. With smaller ones, SDL2_mixer gives up on a file at another rate before its
/// resampler has had enough to start.
constexpr int decoding_buffer_frames = 512;
constexpr int no_format_changes = 0;

} // namespace

SdlSound::SdlSound(Purpose purpose) {
  const bool decoding = purpose == Purpose::decoding;
  // SDL would turn Ctrl-C into an event, which a headless game never reads.
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  if (decoding) SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
  const bool started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
  if (decoding) SDL_ResetHint(SDL_HINT_AUDIODRIVER);
  if (!started) throw Error(Fault::state, SDL_GetError());

  const int buffer_frames = decoding ? decoding_buffer_frames : playing_buffer_frames;
  if (Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, 2, buffer_frames, nullptr, no_format_changes) == 0) return;
  const std::string reason = SDL_GetError();
  SDL_QuitSubSystem(SDL_INIT_AUDIO);
  throw Error(Fault::state, reason);
}

SdlSound::~SdlSound() {
  Mix_CloseAudio();
  if (Mix_QuerySpec(nullptr, nullptr, nullptr) == 0) Mix_Quit();
  SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

} // namespace wisp
