#include "engine/platform/system.hpp"

#include <sys/resource.h>

#include <chrono>
#include <ctime>
#include <thread>

namespace wisp {

using Seconds = std::chrono::duration<double>;

double now_seconds() { return Seconds(std::chrono::steady_clock::now().time_since_epoch()).count(); }

double cpu_seconds() {
  timespec used{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  return Seconds(std::chrono::seconds(used.tv_sec) + std::chrono::nanoseconds(used.tv_nsec)).count();
}

double wall_time() { return Seconds(std::chrono::system_clock::now().time_since_epoch()).count(); }

void sleep_seconds(double seconds) {
  if (seconds > 0) std::this_thread::sleep_for(Seconds(seconds));
}

double peak_rss_mb() {
#ifdef __APPLE__
  constexpr double units_per_mebibyte = 1024.0 * 1024.0;
#else
  constexpr double units_per_mebibyte = 1024.0;
#endif
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_maxrss) / units_per_mebibyte;
}

} // namespace wisp
