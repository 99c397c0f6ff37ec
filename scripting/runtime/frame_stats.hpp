// What `--stats` prints.
#pragma once

#include <string>
#include <vector>

namespace wisp {

class FrameStats {
public:
  /// The first `warmup` frames are not counted.
  explicit FrameStats(long warmup) : warmup_(warmup) {}

  void add(double seconds, int draw_calls);
  /// One line of JSON. `draw_calls` is the last frame's.
  std::string summary(double peak_rss_mb) const;

private:
  long warmup_;
  std::vector<double> milliseconds_;
  int draw_calls_ = 0;
};

} // namespace wisp
