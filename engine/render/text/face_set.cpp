#include "engine/render/text/face_set.hpp"

#include <freetype/freetype.h>

#include <algorithm>
#include <array>

#include "engine/core/error.hpp"
#include "engine/render/text/characters.hpp"

namespace wisp {
namespace {

namespace fs = std::filesystem;

constexpr FontId sans = Fonts::builtin(BuiltinFont::sans);
constexpr FontId pixel = Fonts::builtin(BuiltinFont::pixel);
constexpr FontId serif{pixel.index + 1};
constexpr FontId serif_bold{pixel.index + 2};

// In the order of BuiltinFont, then the serif fonts, then the fallbacks in the order in which they are tried.
constexpr auto known_files = std::to_array<std::string_view>({
    "DejaVuSans.ttf",
    "DejaVuSans-Bold.ttf",
    "DejaVuSansMono.ttf",
    "wisp-pixel.bdf",
    "DejaVuSerif.ttf",
    "DejaVuSerif-Bold.ttf",
    "NotoSansCJK-Regular.ttc",
    "NotoSansCJK-VF.ttc",
    "NotoSansArabic-Regular.ttf",
    "NotoSansHebrew-Regular.ttf",
    "NotoSansDevanagari-Regular.ttf",
    "NotoSansBengali-Regular.ttf",
    "NotoSansTamil-Regular.ttf",
    "NotoSansThai-Regular.ttf",
    "NotoSans-Regular.ttf",
    "NotoSansSymbols-Regular.ttf",
    "NotoSansSymbols2-Regular.ttf",
    "DroidSansFallbackFull.ttf",
    "ipag.ttf",
    "wqy-microhei.ttc",
});

// Where distributions put those files. Looking there spares the scan of every font that fontconfig may start with.
// clang-format off
constexpr auto package_folders = std::to_array<std::string_view>({
  // Debian and Ubuntu
  "truetype/dejavu", "opentype/noto", "truetype/noto", "truetype/droid", "opentype/ipafont-gothic", "truetype/wqy",
  // Fedora
  "dejavu-sans-fonts", "dejavu-sans-mono-fonts", "dejavu-serif-fonts", "google-noto",
  "google-noto-cjk", "google-noto-sans-cjk-fonts",
  "google-noto-sans-cjk-vf-fonts",
  // Arch, Alpine, Gentoo and openSUSE
  "TTF", "dejavu", "noto", "noto-cjk", "truetype", ".",
});
// clang-format on

bool has_all(const Face* face, std::u32string_view codes) {
  // HarfBuzz makes the spaces that a face lacks from its ordinary one.
  return face != nullptr && std::ranges::all_of(codes, [face](char32_t code) {
           return face->glyph(code) != 0 || is_invisible(code) || (is_blank(code) && face->glyph(U' ') != 0);
         });
}

} // namespace

FaceSet::FaceSet(const fs::path& shared_assets, FontOptions options)
    : own_folder_(shared_assets / "fonts"), options_(std::move(options)), slots_(known_files.size()) {}

void FaceSet::close(FT_Library library) { FT_Done_FreeType(library); }

FT_Library FaceSet::library() {
  if (!library_) {
    FT_Library started = nullptr;
    if (FT_Init_FreeType(&started) != 0) fail(Fault::state, "FreeType, which draws text, could not start");
    library_.reset(started);
  }
  return library_.get();
}

Face& FaceSet::operator[](FontId font) {
  if (font.index >= slots_.size()) fail(Fault::argument, "font number {} was not loaded by this game", font.index);
  std::unique_ptr<Face>& face = slots_[font.index].face;
  if (!face) face = open_builtin(font);
  return *face;
}

std::optional<fs::path> FaceSet::find_file(FontId font) const {
  const std::string_view name = known_files[font.index];
  std::error_code ignored;
  if (fs::path file = own_folder_ / name; fs::is_regular_file(file, ignored)) return file;
  for (const fs::path& root : options_.system_folders) {
    for (const std::string_view folder : package_folders) {
      if (fs::path file = root / folder / name; fs::is_regular_file(file, ignored)) return file;
    }
  }
  return std::nullopt;
}

std::unique_ptr<Face> FaceSet::open_builtin(FontId font) {
  const std::string_view name = known_files[font.index];
  std::optional<fs::path> file = find_file(font);
  if (!file && font == serif) return open_builtin(sans);
  if (!file && font == serif_bold) return open_builtin(Fonts::builtin(BuiltinFont::bold));
  if (!file && font < pixel) {
    const std::string advice =
        fmt::format(R"(the font {} is not installed. Install the package fonts-dejavu-core (dejavu-sans-fonts and )"
                    R"(dejavu-sans-mono-fonts on Fedora, ttf-dejavu on Arch), or copy the file into "{}")",
                    name, own_folder_.string());
    file = find_file(pixel);
    if (!file) fail(Fault::file, "{}", advice);
    options_.log.warn(advice + ". Until then the pixel font takes its place");
  }
  if (!file) fail(Fault::file, R"(the font {} is missing from "{}")", name, own_folder_.string());
  return std::make_unique<Face>(library(), *file, font <= serif_bold ? Face::Origin::builtin : Face::Origin::fallback);
}

FontId FaceSet::load(const fs::path& file) {
  fs::path normal = file.lexically_normal();
  for (std::size_t index = known_files.size(); index < slots_.size(); ++index) {
    if (slots_[index].file == normal) return {static_cast<std::uint16_t>(index)};
  }
  if (slots_.size() - known_files.size() >= max_fonts) {
    fail(Fault::limit, R"(cannot load "{}": a game may have at most {} fonts)", file.string(), max_fonts);
  }
  auto face = std::make_unique<Face>(library(), file, Face::Origin::game);
  slots_.push_back({.face = std::move(face), .file = std::move(normal)});
  return {static_cast<std::uint16_t>(slots_.size() - 1)};
}

const Face* FaceSet::fallback(FontId font) {
  Slot& slot = slots_[font.index];
  if (!slot.face && !slot.sought) {
    slot.sought = true;
    try {
      if (find_file(font)) slot.face = open_builtin(font);
    } catch (const Error&) {
      return nullptr; // A damaged font that the game never asked for must not stop it.
    }
  }
  return slot.face.get();
}

std::optional<FontId> FaceSet::first_with(FontId wanted, std::u32string_view codes) {
  const Face& face = (*this)[wanted];
  if (has_all(&face, codes)) return wanted;
  if (face.is_bitmap() && has_all(fallback(pixel), codes)) return pixel;
  if (has_all(fallback(sans), codes)) return sans;
  for (FontId font{serif_bold.index + 1}; font.index < known_files.size(); ++font.index) {
    if (has_all(fallback(font), codes)) return font;
  }
  return std::nullopt;
}

FontId FaceSet::choose(FontId wanted, std::u32string_view cluster) {
  if (const auto whole = first_with(wanted, cluster)) return *whole;
  if (const auto base = first_with(wanted, cluster.substr(0, 1))) return *base;
  // The glyph for a missing character is a box in these two, but blank in many others.
  const FontId boxed = (*this)[wanted].is_bitmap() ? pixel : sans;
  return fallback(boxed) != nullptr ? boxed : wanted;
}

} // namespace wisp
