// Turns text into placed glyphs, and glyphs into coverage. All of it runs on the CPU.
#pragma once

#include <compare>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/core/color.hpp"
#include "engine/core/geometry.hpp"
#include "engine/core/log.hpp"

namespace wisp {

inline constexpr double min_text_size = 1;            ///< canvas pixels
inline constexpr double max_text_size = 1024;         ///< canvas pixels
inline constexpr double max_line_spacing = 100;       ///< lines
inline constexpr std::size_t max_text_bytes = 100000; ///< in one layout
inline constexpr double max_glyph_size = 2048;        ///< device pixels
inline constexpr double max_glyph_outline = 128;      ///< device pixels
inline constexpr std::size_t max_fonts = 256;         ///< that one game may load

enum class BuiltinFont : std::uint8_t { sans, bold, mono, pixel };

/// Names a face for as long as its `Fonts` lives. The default is the built-in sans.
struct FontId {
  std::uint16_t index = 0;

  friend constexpr auto operator<=>(FontId, FontId) = default;
};

enum class Align : std::uint8_t { left, center, right };

struct TextStyle {
  FontId font;
  double size = 16;
  double wrap = 0;           ///< the widest that a line may be; 0 for no limit
  Align align = Align::left; ///< of each line within the block
  double line_spacing = 1;   ///< times the font's line height
  bool markup = false;       ///< reads "[color=gold]...[/color]", and "[[" as a bracket

  friend constexpr bool operator==(const TextStyle&, const TextStyle&) = default;
};

struct PlacedGlyph {
  FontId face; ///< the style's font, or a fallback
  std::uint32_t id = 0;
  Vec2 position;              ///< the pen on the baseline, from the block's top left
  double size = 0;            ///< to draw it at: a fallback's may differ from the style's, so that the two match
  std::optional<Color> color; ///< of the span that it is in
};

/// In canvas pixels, whatever the window's scale.
struct TextLayout {
  Vec2 size;                       ///< as wide as the widest line, also when wrapped
  std::vector<PlacedGlyph> glyphs; ///< line by line, from left to right; spaces have none
  int lines = 1;
  double baseline = 0; ///< of the first line, from the top
};

/// In device pixels. A glyph without ink is 0 by 0.
struct GlyphImage {
  int width = 0;
  int height = 0;
  Cell offset;                        ///< from the pen to the top left corner; y points down
  std::vector<std::uint8_t> coverage; ///< row by row from the top, without padding
};

struct FontOptions {
  Log log; ///< hears of a built-in font that is not installed
  std::vector<std::filesystem::path> system_folders{"/usr/share/fonts", "/usr/local/share/fonts"};
};

/// The fonts of one running game. Built-in faces open when they are first used, and the pixel font stands in for any
/// that is not installed.
class Fonts {
public:
  /// `shared_assets` is the folder that holds fonts/.
  explicit Fonts(const std::filesystem::path& shared_assets, FontOptions options = {});
  ~Fonts();
  Fonts(const Fonts&) = delete;
  Fonts& operator=(const Fonts&) = delete;

  static constexpr FontId builtin(BuiltinFont font) { return {static_cast<std::uint16_t>(font)}; }

  /// Reads a TTF, OTF or BDF file. The same path gives the same id.
  FontId load(const std::filesystem::path& file);

  /// A bitmap face is laid out on whole pixels, and scaled by whole numbers only.
  bool is_bitmap(FontId font);

  /// `size`, or for a bitmap face the nearest whole multiple of its native size.
  double drawn_size(FontId font, double size);

  TextLayout layout(std::string_view utf8, const TextStyle& style);

  /// `pixel_size` is the glyph's size times the device's scale. An `outline` above 0 grows the glyph by that many
  /// device pixels. Without `smooth`, coverage is 0 or 255.
  GlyphImage rasterize(FontId face, std::uint32_t glyph, double pixel_size, double outline, bool smooth);

private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

} // namespace wisp
