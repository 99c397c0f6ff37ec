// Reads UTF-8 and its markup, and says what Unicode knows of each character.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/color.hpp"

namespace wisp {

struct Characters {
  std::u32string codes;                     ///< each line ends in '\n' alone, and accents are joined to their letters
  std::vector<std::optional<Color>> colors; ///< one for each code

  /// Replaces the contents, keeping the memory. Throws for bad markup.
  void read(std::string_view utf8, bool markup);
};

/// Printable ASCII, which needs no Unicode tables.
constexpr bool is_plain(char32_t code) { return code >= U' ' && code <= U'~'; }

/// Any space, also one that holds its neighbours together.
bool is_blank(char32_t code);

/// A space or tab that a line may end at.
bool is_gap(char32_t code);

/// Steers joining, direction or style, and has no glyph of its own.
bool is_invisible(char32_t code);

/// Belongs to the character before it, as an accent does.
bool extends_cluster(char32_t code);

bool may_break_between(char32_t before, char32_t after);

} // namespace wisp
