#include "engine/world/animation.hpp"

#include "engine/core/error.hpp"
#include "engine/core/names.hpp"

namespace wisp {

void Animation::play(std::string_view name) {
  const auto found = std::ranges::find(clips(), name, &Clip::name);
  if (found == clips().end()) {
    std::vector<std::string> names;
    for (const Clip& each : clips()) names.push_back(each.name);
    throw Error(Fault::argument, unknown_name("state", name, names));
  }
  clip_ = static_cast<std::size_t>(found - clips().begin());
  progress_ = 0;
}

void Animation::advance(double seconds) {
  double beats = clip().fps * seconds;
  while (!clip().beats.empty() && !finished()) {
    const double length = clip().beats[frame()];
    const double next = std::floor(progress_ + slack) + 1;
    const double left = (next - progress_) * length;
    // Far enough out, adding a frame no longer changes the number.
    if (beats < left || next <= progress_) {
      progress_ += beats / length;
      return;
    }
    beats -= left;
    progress_ = next;
  }
  if (clip().beats.empty()) progress_ += beats;
}

std::size_t Animation::frame() const {
  const auto shown = static_cast<std::size_t>(progress_ + slack);
  const std::size_t count = clip().frames.size();
  return clip().loop ? shown % count : std::min(shown, count - 1);
}

void Animation::set_frame(std::size_t frame) {
  const std::size_t count = clip().frames.size();
  if (frame >= count) fail(Fault::argument, "there is no frame {}: the frames are 0 to {}", frame, count - 1);
  progress_ = static_cast<double>(frame);
}

} // namespace wisp
