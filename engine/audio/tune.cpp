#include "engine/audio/tune.hpp"

#include <map>
#include <utility>

#include "engine/audio/checks.hpp"
#include "engine/audio/note.hpp"
#include "engine/audio/score.hpp"
#include "engine/audio/voice.hpp"

namespace wisp {
namespace {

constexpr std::size_t most_tracks = 16;
constexpr double slowest_tempo = 10;
constexpr double fastest_tempo = 2000;
constexpr double held_share = 0.9;    // the gap lets a repeated note be heard as two
constexpr double beat_slack = 1.0e-6; // thirds of a beat do not add up exactly

// In seconds of sound. They bound the work, which no watchdog can interrupt.
constexpr std::size_t most_seconds_rendered = 1200;
constexpr std::size_t most_seconds_played = 20000;

/// Plays the tracks of one tune, counting the work.
class Performer {
public:
  Performer(double beats, double beat_seconds) : beats_(beats), beat_seconds_(beat_seconds) {}

  Signal perform(const Track& track, const Score& score) {
    rendered_.clear();
    Signal signal(frames_in(beats_ * beat_seconds_));
    const int rounds = track.repeat ? static_cast<int>(std::ceil(beats_ / score.beats)) : 1;
    for (int round = 0; round < rounds; ++round) {
      for (const Score::Note& note : score.notes) {
        const double start = round * score.beats + note.start;
        if (start > beats_ - beat_slack) break;
        add(signal, frames_in(start * beat_seconds_), sound_of(track.patch, note));
      }
    }
    add_echo(signal, track.patch.echo, track.patch.echo_delay);
    return signal;
  }

private:
  /// A tune has few different notes, so each is rendered once.
  const Signal& sound_of(const Patch& instrument, const Score::Note& note) {
    const double frequency = note.frequency.value_or(instrument.frequency);
    const double duration = note.frequency ? note.beats * beat_seconds_ * held_share : instrument.duration;
    Signal& signal = rendered_[{frequency, duration}];
    if (signal.empty()) {
      Patch patch = instrument;
      patch.frequency = frequency;
      patch.duration = duration;
      spend(frames_to_render_, frames_in(duration + patch.release));
      signal = render_note(patch);
    }
    return signal;
  }

  void add(Signal& signal, std::size_t start, const Signal& note) {
    spend(frames_to_play_, note.size());
    signal.resize(std::max(signal.size(), start + note.size()));
    for (std::size_t frame = 0; frame < note.size(); ++frame) signal[start + frame] += note[frame];
  }

  static void spend(std::size_t& allowance, std::size_t frames) {
    if (frames > allowance) fail(Fault::limit, "this tune is too much to make. Use fewer notes or a shorter release");
    allowance -= frames;
  }

  double beats_;
  double beat_seconds_;
  std::map<std::pair<double, double>, Signal> rendered_;
  std::size_t frames_to_render_ = most_seconds_rendered * sample_rate;
  std::size_t frames_to_play_ = most_seconds_played * sample_rate;
};

std::vector<Score> checked_scores(const Tune& tune) {
  check_sound_number("tempo", tune.tempo, slowest_tempo, fastest_tempo);
  if (tune.tracks.empty()) fail(Fault::argument, "a tune needs at least one track");
  if (tune.tracks.size() > most_tracks) {
    fail(Fault::limit, "a tune can have at most {} tracks, not {}", most_tracks, tune.tracks.size());
  }
  std::vector<Score> scores;
  for (const Track& track : tune.tracks) {
    check_patch(track.patch);
    check_sound_number("volume", track.volume, 0, loudest_volume);
    check_sound_number("pan", track.pan, -1, 1);
    scores.push_back(read_score(track.notes));
  }
  return scores;
}

} // namespace

Sound compose(const Tune& tune) {
  const std::vector<Score> scores = checked_scores(tune);
  const double beats = std::ranges::max_element(scores, {}, &Score::beats)->beats;
  const double beat_seconds = 60 / tune.tempo;
  check_sound_length("this tune", beats * beat_seconds);

  const int channels = std::ranges::any_of(tune.tracks, [](const Track& track) { return track.pan != 0; }) ? 2 : 1;
  Signal sum(frames_in(beats * beat_seconds) * channels);
  Performer performer(beats, beat_seconds);
  for (std::size_t index = 0; index < scores.size(); ++index) {
    const Track& track = tune.tracks[index];
    const Signal part = performer.perform(track, scores[index]);
    if (!tune.loop) sum.resize(std::max(sum.size(), part.size() * channels));
    const float left = static_cast<float>(track.volume) * left_share(track.pan);
    const float right = static_cast<float>(track.volume) * right_share(track.pan);
    const std::size_t frames = sum.size() / channels;
    std::size_t frame = 0;
    for (const float value : part) {
      add_frame(sum, channels, frame, value * left, value * right);
      if (++frame == frames) frame = 0;
    }
  }
  return to_sound(sum, channels);
}

} // namespace wisp
