#include "scripting/runtime/frame_stats.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace wisp {

void FrameStats::add(double seconds, int draw_calls) {
  draw_calls_ = draw_calls;
  if (warmup_ > 0) {
    --warmup_;
  } else {
    milliseconds_.push_back(seconds * 1000);
  }
}

std::string FrameStats::summary(double peak_rss_mb) const {
  std::vector<double> sorted = milliseconds_;
  std::ranges::sort(sorted);
  const auto percentile = [&](double share) -> std::string {
    if (sorted.empty()) return "null";
    const auto rank = static_cast<std::size_t>(std::ceil(share * static_cast<double>(sorted.size())));
    return fmt::format("{:.3f}", sorted[rank - 1]);
  };
  return fmt::format(
      R"({{"frames": {}, "median_ms": {}, "p99_ms": {}, "max_ms": {}, "draw_calls": {}, "peak_rss_mb": {:.1f}}})",
      sorted.size(), percentile(0.5), percentile(0.99), percentile(1), draw_calls_, peak_rss_mb);
}

} // namespace wisp
