// A sprite's states, and how far it has played one.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/render/pictures.hpp"

namespace wisp {

struct Clip {
  std::string name;
  std::vector<RegionId> frames; ///< at least one
  double fps = 0;
  bool loop = true;
  std::vector<int> beats; ///< how many beats of `fps` each frame lasts; one each if it is empty

  friend bool operator==(const Clip&, const Clip&) = default;
};

/// At least one clip. Sprites that look alike share it.
using Clips = std::shared_ptr<const std::vector<Clip>>;

class Animation {
public:
  explicit Animation(Clips clips) : clips_(std::move(clips)) {}

  const std::vector<Clip>& clips() const { return *clips_; }
  const Clip& clip() const { return clips()[clip_]; }
  /// Starts a clip from its first frame. Throws with the nearest name.
  void play(std::string_view name);

  /// Frames since the clip began; the fraction is the way to the next.
  double progress() const { return progress_; }
  void set_progress(double frames) { progress_ = frames; }
  std::size_t frame() const;
  void set_frame(std::size_t frame);
  RegionId region() const { return clip().frames[frame()]; }

  /// A clip that does not loop has shown its last frame for its full time.
  bool finished() const { return !clip().loop && progress_ + slack >= static_cast<double>(clip().frames.size()); }
  bool moves() const { return clip().fps > 0 && !finished(); }
  void advance(double seconds);

private:
  /// Sixtieths do not add up exactly.
  static constexpr double slack = 1e-6;

  Clips clips_;
  std::size_t clip_ = 0;
  double progress_ = 0;
};

} // namespace wisp
