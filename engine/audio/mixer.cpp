#include "engine/audio/mixer.hpp"

#include <array>
#include <cmath>

namespace wisp {
namespace {

constexpr double shortest_glide_seconds = 0.008;
constexpr double edge_frames = 44; // a millisecond: softens a file that is cut off, and spares a drum's attack
constexpr float limiter_recovery = 1 - 4.0F / sample_rate;
constexpr std::size_t block_samples = 1024;

} // namespace

void Mixer::Ramp::aim(double level, double seconds) {
  target = level;
  step = std::abs(target - value) / (std::max(seconds, shortest_glide_seconds) * sample_rate);
}

void Mixer::Channel::stop(double fade) {
  Ramp falling = volume;
  falling.aim(0, fade);
  if (!stopping || falling.step > volume.step) volume = falling;
  stopping = true;
}

void Mixer::Channel::add_to(std::span<float> stereo) {
  const std::span<const std::int16_t> samples = sound.samples();
  const std::size_t frames = sound.frames();
  const auto length = static_cast<double>(frames);
  const auto stride = static_cast<std::size_t>(sound.channels());

  for (std::size_t index = 0; index < stereo.size(); index += 2) {
    if (options.loop && position >= length) position = std::fmod(position, length);
    const bool held = gate.value == 0 && gate.target == 0;
    ended = ended || position >= length || (stopping && (volume.value == 0 || held));
    if (ended || held) return;

    const auto frame = static_cast<std::size_t>(position);
    const std::size_t following = frame + 1 < frames ? frame + 1 : (options.loop ? 0 : frame);
    const double between = position - static_cast<double>(frame);
    const auto side = [&](std::size_t offset) {
      const double here = samples[frame * stride + offset];
      return here + (samples[following * stride + offset] - here) * between;
    };
    const double closing = options.loop ? 1 : std::min(1.0, (length - position) / (edge_frames * options.pitch));
    const double level = volume.next() * gate.next() * closing * (1.0 / full_scale);
    stereo[index] += static_cast<float>(side(0) * level * left.next());
    stereo[index + 1] += static_cast<float>(side(stride - 1) * level * right.next());
    position += options.pitch;
  }
}

template <class Action>
void Mixer::with_channel(Voice voice, Action action) {
  const std::scoped_lock lock(mutex_);
  const auto found = std::ranges::find(channels_, voice, &Channel::voice);
  if (found != channels_.end()) action(*found);
}

void Mixer::start(Voice voice, const Sound& sound, const PlayOptions& options, double from) {
  if (sound.frames() == 0) return;
  Channel channel{voice, sound, options, from * sample_rate};
  channel.volume = {0, options.volume, options.volume / std::max(options.fade * sample_rate, edge_frames)};

  const std::scoped_lock lock(mutex_);
  aim_sides(channel);
  channel.left.value = channel.left.target;
  channel.right.value = channel.right.target;
  std::erase_if(channels_, [](const Channel& old) { return old.ended; });
  // Long fades pile up here, as do the sounds of a game that runs faster than its device.
  if (channels_.size() >= most_channels_) {
    const auto worth = [](const Channel& old) {
      return std::array{!old.stopping, old.options.bus == AudioBus::music, old.options.loop};
    };
    channels_.erase(std::ranges::min_element(channels_, {}, worth));
  }
  channels_.push_back(std::move(channel));
}

void Mixer::change(Voice voice, const VoiceChange& change) {
  with_channel(voice, [&](Channel& channel) {
    if (change.volume) channel.volume.aim(*change.volume, change.fade);
    channel.options.pitch = change.pitch.value_or(channel.options.pitch);
    channel.options.pan = change.pan.value_or(channel.options.pan);
    channel.options.placement = change.placement.value_or(channel.options.placement);
    aim_sides(channel);
  });
}

void Mixer::set_loop(Voice voice, bool loop) {
  with_channel(voice, [&](Channel& channel) { channel.options.loop = loop; });
}

void Mixer::set_paused(Voice voice, bool paused) {
  with_channel(voice, [&](Channel& channel) {
    if (!channel.stopping) channel.gate.aim(paused ? 0 : 1, 0);
  });
}

void Mixer::stop(Voice voice, double fade) {
  with_channel(voice, [&](Channel& channel) { channel.stop(fade); });
}

void Mixer::stop(AudioBus bus, double fade) {
  const std::scoped_lock lock(mutex_);
  for (Channel& channel : channels_) {
    if (bus == AudioBus::master || channel.options.bus == bus) channel.stop(fade);
  }
}

void Mixer::set_volumes(const BusVolumes& volumes) {
  const std::scoped_lock lock(mutex_);
  volumes_ = volumes;
  for (Channel& channel : channels_) aim_sides(channel);
}

void Mixer::aim_sides(Channel& channel) const {
  double level = volumes_[static_cast<std::size_t>(AudioBus::master)] * channel.options.placement.volume;
  if (channel.options.bus != AudioBus::master) level *= volumes_[static_cast<std::size_t>(channel.options.bus)];
  const double pan = std::clamp(channel.options.pan + channel.options.placement.pan, -1.0, 1.0);
  channel.left.aim(level * left_share(pan), 0);
  channel.right.aim(level * right_share(pan), 0);
}

void Mixer::mix(std::span<std::int16_t> stereo) {
  const std::scoped_lock lock(mutex_);
  while (!stereo.empty()) {
    std::array<float, block_samples> block{};
    const std::span<float> sum(block.data(), std::min(block.size(), stereo.size()));
    for (Channel& channel : channels_) channel.add_to(sum);
    limit(sum, stereo);
    stereo = stereo.subspan(sum.size());
  }
}

/// Many sounds at once are turned down together, instead of crackling.
void Mixer::limit(std::span<const float> sum, std::span<std::int16_t> stereo) {
  for (std::size_t index = 0; index < sum.size(); index += 2) {
    overload_ = std::max({1.0F, overload_ * limiter_recovery, std::abs(sum[index]), std::abs(sum[index + 1])});
    stereo[index] = to_sample(sum[index] / overload_);
    stereo[index + 1] = to_sample(sum[index + 1] / overload_);
  }
}

} // namespace wisp
