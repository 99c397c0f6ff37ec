// Finds, opens and numbers the faces of one game, and picks one for characters that a font lacks.
#pragma once

#include <filesystem>
#include <memory>
#include <string_view>
#include <vector>

#include "engine/render/text/face.hpp"
#include "engine/render/text/fonts.hpp"

namespace wisp {

class FaceSet {
public:
  FaceSet(const std::filesystem::path& shared_assets, FontOptions options);

  /// Opens the face if need be. Throws if neither it nor the pixel font is installed.
  Face& operator[](FontId font);

  FontId load(const std::filesystem::path& file);

  /// The face to draw a character and its marks with: `wanted`, a fallback, or one that draws a box.
  FontId choose(FontId wanted, std::u32string_view cluster);

  /// Where a built-in font or a fallback is installed, if it is.
  std::optional<std::filesystem::path> find_file(FontId font) const;

private:
  struct Slot {
    std::unique_ptr<Face> face;
    bool sought = false;        ///< as a fallback, which is tried only once
    std::filesystem::path file; ///< of a game's own font
  };

  static void close(FT_LibraryRec_* library);

  FT_LibraryRec_* library();
  std::unique_ptr<Face> open_builtin(FontId font);
  const Face* fallback(FontId font);
  std::optional<FontId> first_with(FontId wanted, std::u32string_view codes);

  std::filesystem::path own_folder_;
  FontOptions options_;
  Owned<FT_LibraryRec_, close> library_;
  std::vector<Slot> slots_; ///< the built-in fonts, the fallbacks, then the game's own
};

} // namespace wisp
