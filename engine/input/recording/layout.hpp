// What the writer and the reader of recordings agree on.
#pragma once

#include <zlib.h>

#include <cstdint>
#include <string_view>

namespace wisp::recording {

/// The line ends show at once a file that was sent as text.
inline constexpr std::string_view signature = "WispPlay\r\n\x1a";
inline constexpr std::size_t format_at = signature.size();
inline constexpr std::size_t body_at = format_at + 2;

/// An entry's first byte. Any below `check` is a frame, and says which parts it has.
enum Tag : std::uint8_t { check = 0x80, command, edited, used, crash, checksum, end };

enum Part : std::uint8_t {
  transitions = 1,
  mouse = 2,
  wheel = 4,
  text = 8,
  axes = 16,
  time = 32,
  rare = 64, ///< the window's size, the focus, the request to quit, the keys' labels and the network
};

inline constexpr int frames_in_a_checksum = 60;
/// Most coordinates are whole multiples of this, and are stored as small integers.
inline constexpr double fine_steps = 64;
inline constexpr std::size_t largest_unpacked = std::size_t{256} << 20;

inline std::uint32_t checksum_of(std::string_view bytes) {
  return static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

} // namespace wisp::recording
