#pragma once

#include <string>
#include <string_view>

namespace wisp {

inline constexpr char32_t first_high_surrogate = 0xD800;
inline constexpr char32_t first_low_surrogate = 0xDC00;
inline constexpr char32_t last_surrogate = 0xDFFF;

void append_utf8(std::string& text, char32_t code);

/// The length of the first character, or 0 if it is not UTF-8. A zero byte is refused: it betrays unmarked UTF-16.
std::size_t character_length(std::string_view text);

/// With U+FFFD in place of each byte that `character_length` refuses.
std::string scrubbed(std::string_view bytes);

} // namespace wisp
