#include "engine/core/utf8.hpp"

#include <algorithm>
#include <array>

namespace wisp {
namespace {

constexpr char32_t last_code_point = 0x10FFFF;
/// By the number of bytes that follow the first.
constexpr std::array<char32_t, 4> lowest_code_point{0, 0x80, 0x800, 0x10000};
constexpr std::array<char32_t, 4> lead_bits{0, 0xC0, 0xE0, 0xF0};

} // namespace

void append_utf8(std::string& text, char32_t code) {
  std::size_t following = 3;
  while (code < lowest_code_point[following]) --following;
  text += static_cast<char>(lead_bits[following] | (code >> (6 * following)));
  while (following-- > 0) text += static_cast<char>(0x80 | ((code >> (6 * following)) & 0x3F));
}

std::size_t character_length(std::string_view text) {
  const char32_t lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return lead == 0 ? 0 : 1;
  std::size_t following = 3;
  while (lead < lead_bits[following]) --following;
  if (following == 0 || following >= text.size()) return 0;
  char32_t code = lead - lead_bits[following];
  for (const char byte : text.substr(1, following)) {
    if ((byte & 0xC0) != 0x80) return 0;
    code = (code << 6) | static_cast<char32_t>(byte & 0x3F);
  }
  const bool surrogate = code >= first_high_surrogate && code <= last_surrogate;
  return code < lowest_code_point[following] || code > last_code_point || surrogate ? 0 : following + 1;
}

std::string scrubbed(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const std::size_t length = character_length(bytes);
    text += length == 0 ? "\xEF\xBF\xBD" : bytes.substr(0, length);
    bytes.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return text;
}

} // namespace wisp
