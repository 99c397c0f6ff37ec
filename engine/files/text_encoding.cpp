// Text as editors save it, brought to the one form that the engine reads.
#include <algorithm>

#include "engine/core/error.hpp"
#include "engine/core/utf8.hpp"
#include "engine/files/file_io.hpp"

namespace wisp {
namespace {

/// Whatever is broken becomes something that is not UTF-8, so that one check reports it with its line.
std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit = [&](std::size_t at) -> char32_t {
    if (at + 1 >= bytes.size()) return 0;
    const char32_t first = static_cast<unsigned char>(bytes[at]);
    const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
    return big_endian ? (first << 8) | second : (second << 8) | first;
  };
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    char32_t code = unit(at);
    const char32_t next = unit(at + 2);
    if (code >= first_high_surrogate && code < first_low_surrogate && next >= first_low_surrogate &&
        next <= last_surrogate) {
      code = 0x10000 + ((code - first_high_surrogate) << 10) + (next - first_low_surrogate);
      at += 2;
    }
    append_utf8(text, code);
  }
  return text;
}

std::string from_utf8(std::string_view bytes, std::string_view name) {
  std::string text;
  text.reserve(bytes.size());
  while (!bytes.empty()) {
    const std::size_t length = character_length(bytes);
    if (length == 0) {
      fail(Fault::file, "{}:{}: this is not UTF-8 text. Save the file again with the encoding UTF-8.", name,
           std::ranges::count(text, '\n') + 1);
    }
    if (bytes[0] != '\r') {
      text.append(bytes.data(), length);
    } else if (!bytes.starts_with("\r\n")) {
      text += '\n';
    }
    bytes.remove_prefix(length);
  }
  return text;
}

} // namespace

std::string decode_text(std::string_view bytes, std::string_view name) {
  const bool big_endian = bytes.starts_with("\xFE\xFF");
  if (big_endian || bytes.starts_with("\xFF\xFE")) return from_utf8(from_utf16(bytes.substr(2), big_endian), name);
  return from_utf8(bytes.starts_with("\xEF\xBB\xBF") ? bytes.substr(3) : bytes, name);
}

} // namespace wisp
