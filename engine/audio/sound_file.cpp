// Decoding. A file's contents decide its format, whatever its name says.
#include <SDL.h>
#include <SDL_mixer.h>

#include <algorithm>

#include "engine/audio/checks.hpp"
#include "engine/audio/sdl_sound.hpp"
#include "engine/audio/sound.hpp"
#include "engine/files/file_io.hpp"

namespace wisp {
namespace {

constexpr int lowest_rate = 1000;
constexpr int highest_rate = 384000;
/// More than SDL's resampler holds back at the highest rate.
constexpr int push_out_frames = 10000;

/// `name` is in quotes, for messages.
struct SoundFile {
  std::string name;
  std::string bytes;

  SDL_RWops* open() const { return SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())); }

  [[noreturn]] void fail_as_damaged(std::string_view reason) const {
    fail(Fault::file, "the sound {} is damaged ({}). Export it again", name, reason);
  }
};

template <class Thing>
auto owned(Thing* thing, void (*release)(Thing*)) {
  return std::unique_ptr<Thing, void (*)(Thing*)>(thing, release);
}

bool starts_as_mp3(std::string_view bytes) {
  constexpr int sync_bits = 0xe0;
  return bytes.starts_with("ID3") || (bytes.size() > 1 && bytes[0] == '\xff' && (bytes[1] & sync_bits) == sync_bits);
}

/// SDL reads these by itself, which is quicker than opening the mixer, and leaves mono as mono.
Sound decode_wav(const SoundFile& file) {
  SDL_AudioSpec format{};
  Uint8* data = nullptr;
  Uint32 size = 0;
  if (SDL_LoadWAV_RW(file.open(), SDL_TRUE, &format, &data, &size) == nullptr) file.fail_as_damaged(SDL_GetError());
  const auto data_owner = owned(data, SDL_FreeWAV);
  if (format.freq < lowest_rate || format.freq > highest_rate) {
    file.fail_as_damaged(fmt::format("it claims {} samples a second", format.freq));
  }
  const int channels = std::min<int>(format.channels, 2);
  const auto converter =
      owned(SDL_NewAudioStream(format.format, format.channels, format.freq, AUDIO_S16SYS, channels, sample_rate),
            SDL_FreeAudioStream);
  if (!converter) file.fail_as_damaged(SDL_GetError());

  const Uint32 frame_size = format.channels * SDL_AUDIO_BITSIZE(format.format) / 8;
  const Uint32 frames = size / frame_size;
  check_sound_length(file.name, static_cast<double>(frames) / format.freq);
  // Flushing can leave the end of the sound in the resampler, so silence pushes it out.
  const std::vector<Uint8> silence(std::size_t{push_out_frames} * frame_size, format.silence);
  if (SDL_AudioStreamPut(converter.get(), data, static_cast<int>(frames * frame_size)) != 0 ||
      SDL_AudioStreamPut(converter.get(), silence.data(), static_cast<int>(silence.size())) != 0) {
    file.fail_as_damaged(SDL_GetError());
  }
  std::vector<std::int16_t> samples(std::size_t{frames} * sample_rate / format.freq * channels);
  if (!samples.empty())
    SDL_AudioStreamGet(converter.get(), samples.data(), static_cast<int>(std::span(samples).size_bytes()));
  return {std::move(samples), channels};
}

Sound decode_compressed(const SoundFile& file) {
  const SdlSound mixer(SdlSound::Purpose::decoding);
  // A small file can hold hours, so ask the header first.
  const auto header = owned(Mix_LoadMUS_RW(file.open(), SDL_TRUE), Mix_FreeMusic);
  if (!header) file.fail_as_damaged(SDL_GetError());
  check_sound_length(file.name, Mix_MusicDuration(header.get()));

  const auto chunk = owned(Mix_LoadWAV_RW(file.open(), SDL_TRUE), Mix_FreeChunk);
  if (!chunk) file.fail_as_damaged(SDL_GetError());
  const auto* const first = reinterpret_cast<const std::int16_t*>(chunk->abuf);
  return {{first, first + chunk->alen / sizeof(std::int16_t)}, 2};
}

} // namespace

Sound Sound::load(const std::filesystem::path& file) {
  const SoundFile source{fmt::format("\"{}\"", file.filename().string()), read_file(file)};
  const bool wav = source.bytes.starts_with("RIFF");
  if (!wav && !source.bytes.starts_with("OggS") && !starts_as_mp3(source.bytes)) {
    fail(Fault::file, "{} is not a sound that Wisp can play. Export it as WAV, OGG or MP3", source.name);
  }
  Sound sound = wav ? decode_wav(source) : decode_compressed(source);
  if (sound.frames() == 0) source.fail_as_damaged("it holds no samples");
  return sound;
}

} // namespace wisp
