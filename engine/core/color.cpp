#include "engine/core/color.hpp"

#include <array>
#include <charconv>
#include <optional>

#include "engine/core/error.hpp"
#include "engine/core/names.hpp"

namespace wisp {
namespace {

struct NamedColor {
  std::string_view name;
  std::uint32_t rgb;
};

// The colour keywords of CSS, with underscores between their words.
// clang-format off
constexpr auto named_colors = std::to_array<NamedColor>({
  {"alice_blue", 0xf0f8ff}, {"antique_white", 0xfaebd7}, {"aqua", 0x00ffff},
  {"aquamarine", 0x7fffd4}, {"azure", 0xf0ffff}, {"beige", 0xf5f5dc},
  {"bisque", 0xffe4c4}, {"black", 0x000000}, {"blanched_almond", 0xffebcd},
  {"blue", 0x0000ff}, {"blue_violet", 0x8a2be2}, {"brown", 0xa52a2a},
  {"burlywood", 0xdeb887}, {"cadet_blue", 0x5f9ea0}, {"chartreuse", 0x7fff00},
  {"chocolate", 0xd2691e}, {"coral", 0xff7f50}, {"cornflower_blue", 0x6495ed},
  {"cornsilk", 0xfff8dc}, {"crimson", 0xdc143c}, {"cyan", 0x00ffff},
  {"dark_blue", 0x00008b}, {"dark_cyan", 0x008b8b}, {"dark_goldenrod", 0xb8860b},
  {"dark_gray", 0xa9a9a9}, {"dark_green", 0x006400}, {"dark_grey", 0xa9a9a9},
  {"dark_khaki", 0xbdb76b}, {"dark_magenta", 0x8b008b}, {"dark_olive_green", 0x556b2f},
  {"dark_orange", 0xff8c00}, {"dark_orchid", 0x9932cc}, {"dark_red", 0x8b0000},
  {"dark_salmon", 0xe9967a}, {"dark_sea_green", 0x8fbc8f}, {"dark_slate_blue", 0x483d8b},
  {"dark_slate_gray", 0x2f4f4f}, {"dark_slate_grey", 0x2f4f4f}, {"dark_turquoise", 0x00ced1},
  {"dark_violet", 0x9400d3}, {"deep_pink", 0xff1493}, {"deep_sky_blue", 0x00bfff},
  {"dim_gray", 0x696969}, {"dim_grey", 0x696969}, {"dodger_blue", 0x1e90ff},
  {"firebrick", 0xb22222}, {"floral_white", 0xfffaf0}, {"forest_green", 0x228b22},
  {"fuchsia", 0xff00ff}, {"gainsboro", 0xdcdcdc}, {"ghost_white", 0xf8f8ff},
  {"gold", 0xffd700}, {"goldenrod", 0xdaa520}, {"gray", 0x808080},
  {"green", 0x008000}, {"green_yellow", 0xadff2f}, {"grey", 0x808080}, {"honeydew", 0xf0fff0},
  {"hot_pink", 0xff69b4}, {"indian_red", 0xcd5c5c}, {"indigo", 0x4b0082},
  {"ivory", 0xfffff0}, {"khaki", 0xf0e68c}, {"lavender", 0xe6e6fa},
  {"lavender_blush", 0xfff0f5}, {"lawn_green", 0x7cfc00}, {"lemon_chiffon", 0xfffacd},
  {"light_blue", 0xadd8e6}, {"light_coral", 0xf08080}, {"light_cyan", 0xe0ffff},
  {"light_goldenrod_yellow", 0xfafad2}, {"light_gray", 0xd3d3d3}, {"light_green", 0x90ee90},
  {"light_grey", 0xd3d3d3}, {"light_pink", 0xffb6c1}, {"light_salmon", 0xffa07a},
  {"light_sea_green", 0x20b2aa}, {"light_sky_blue", 0x87cefa}, {"light_slate_gray", 0x778899},
  {"light_slate_grey", 0x778899}, {"light_steel_blue", 0xb0c4de}, {"light_yellow", 0xffffe0},
  {"lime", 0x00ff00}, {"lime_green", 0x32cd32}, {"linen", 0xfaf0e6},
  {"magenta", 0xff00ff}, {"maroon", 0x800000}, {"medium_aquamarine", 0x66cdaa},
  {"medium_blue", 0x0000cd}, {"medium_orchid", 0xba55d3}, {"medium_purple", 0x9370db},
  {"medium_sea_green", 0x3cb371}, {"medium_slate_blue", 0x7b68ee}, {"medium_spring_green", 0x00fa9a},
  {"medium_turquoise", 0x48d1cc}, {"medium_violet_red", 0xc71585}, {"midnight_blue", 0x191970},
  {"mint_cream", 0xf5fffa}, {"misty_rose", 0xffe4e1}, {"moccasin", 0xffe4b5},
  {"navajo_white", 0xffdead}, {"navy", 0x000080}, {"none", 0x000000},
  {"old_lace", 0xfdf5e6}, {"olive", 0x808000}, {"olive_drab", 0x6b8e23},
  {"orange", 0xffa500}, {"orange_red", 0xff4500}, {"orchid", 0xda70d6},
  {"pale_goldenrod", 0xeee8aa}, {"pale_green", 0x98fb98}, {"pale_turquoise", 0xafeeee},
  {"pale_violet_red", 0xdb7093}, {"papaya_whip", 0xffefd5}, {"peach_puff", 0xffdab9},
  {"peru", 0xcd853f}, {"pink", 0xffc0cb}, {"plum", 0xdda0dd},
  {"powder_blue", 0xb0e0e6}, {"purple", 0x800080}, {"red", 0xff0000},
  {"rosy_brown", 0xbc8f8f}, {"royal_blue", 0x4169e1}, {"saddle_brown", 0x8b4513},
  {"salmon", 0xfa8072}, {"sandy_brown", 0xf4a460}, {"sea_green", 0x2e8b57},
  {"seashell", 0xfff5ee}, {"sienna", 0xa0522d}, {"silver", 0xc0c0c0},
  {"sky_blue", 0x87ceeb}, {"slate_blue", 0x6a5acd}, {"slate_gray", 0x708090},
  {"slate_grey", 0x708090}, {"snow", 0xfffafa}, {"spring_green", 0x00ff7f},
  {"steel_blue", 0x4682b4}, {"tan", 0xd2b48c}, {"teal", 0x008080},
  {"thistle", 0xd8bfd8}, {"tomato", 0xff6347}, {"transparent", 0x000000},
  {"turquoise", 0x40e0d0}, {"violet", 0xee82ee}, {"wheat", 0xf5deb3},
  {"white", 0xffffff}, {"white_smoke", 0xf5f5f5}, {"yellow", 0xffff00},
  {"yellow_green", 0x9acd32},
});
// clang-format on

constexpr Color from_rgba(std::uint32_t rgba) {
  return {static_cast<std::uint8_t>(rgba >> 24), static_cast<std::uint8_t>(rgba >> 16),
          static_cast<std::uint8_t>(rgba >> 8), static_cast<std::uint8_t>(rgba)};
}

std::optional<Color> parse_hex(std::string_view text) {
  std::string digits(text);
  if (digits.size() == 3) digits = {text[0], text[0], text[1], text[1], text[2], text[2]};
  if (digits.size() == 6) digits += "ff";
  std::uint32_t rgba = 0;
  const char* end = digits.data() + digits.size();
  if (digits.size() != 8 || std::from_chars(digits.data(), end, rgba, 16).ptr != end) return std::nullopt;
  return from_rgba(rgba);
}

} // namespace

Color parse_color(std::string_view text) {
  if (text.starts_with('#')) {
    if (const auto color = parse_hex(text.substr(1))) return *color;
    fail(Fault::argument, R"("{}" is not a colour: write "#rrggbb" or "#rrggbbaa" with the digits 0-9 and a-f)", text);
  }
  if (text == "transparent") return transparent;
  for (const NamedColor& color : named_colors) {
    if (color.name == text) return from_rgba(color.rgb << 8 | 0xff);
  }
  throw Error(Fault::argument, unknown_name("colour", text, color_names()));
}

std::string to_hex(Color color) {
  const std::string rgb = fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b);
  return color.a == 255 ? rgb : fmt::format("{}{:02x}", rgb, color.a);
}

std::vector<std::string> color_names() {
  std::vector<std::string> names{"transparent"};
  for (const NamedColor& color : named_colors) names.emplace_back(color.name);
  return names;
}

} // namespace wisp
