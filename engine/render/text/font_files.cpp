#include "engine/render/text/font_files.hpp"

#include "engine/render/text/characters.hpp"
#include "engine/render/text/face_set.hpp"

namespace wisp {

std::set<std::filesystem::path> font_files(const std::filesystem::path& shared_assets, std::string_view utf8) {
  FaceSet faces(shared_assets, {});
  std::set<FontId> fonts;
  // Those of BuiltinFont, and the two serif fonts that follow them.
  constexpr std::uint16_t named_fonts = Fonts::builtin(BuiltinFont::pixel).index + 3;
  for (FontId font; font.index < named_fonts; ++font.index) fonts.insert(font);
  Characters characters;
  characters.read(utf8, false);
  for (const char32_t code : std::set(characters.codes.begin(), characters.codes.end())) {
    if (code > U'~') fonts.insert(faces.choose(Fonts::builtin(BuiltinFont::sans), {&code, 1}));
  }

  std::set<std::filesystem::path> files;
  for (const FontId font : fonts) {
    if (const auto file = faces.find_file(font)) files.insert(file->lexically_normal());
  }
  return files;
}

} // namespace wisp
