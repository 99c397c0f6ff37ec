// Clocks and memory. A game reads none of these: its time arrives in the input record.
#pragma once

namespace wisp {

/// Never goes back. Only differences mean anything.
double now_seconds();

/// How long this thread has had a processor.
double cpu_seconds();

/// Seconds since 1970.
double wall_time();

/// Returns at once unless `seconds` is above 0.
void sleep_seconds(double seconds);

/// The most memory that this process has had resident, in mebibytes.
double peak_rss_mb();

} // namespace wisp
