#include "engine/render/text/font_files.hpp"

#include "engine/render/text/characters.hpp"
#include "engine/render/text/face_set.hpp"

namespace wisp {

std::set<std::filesystem::path> font_files(const std::filesystem::path& shared_assets, std::string_view utf8) {
  FaceSet faces(shared_assets, {});
  std::set<FontId> fonts;
  for (const BuiltinFont font : {BuiltinFont::sans, BuiltinFont::bold, BuiltinFont::mono, BuiltinFont::pixel}) {
    fonts.insert(Fonts::builtin(font));
  }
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
