#include "engine/platform/desktop.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <string_view>

namespace wisp {

std::string file_url(const std::filesystem::path& path) {
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/:._-~";
  const std::u8string name = path.generic_u8string();
  std::string url = name.starts_with(u8'/') ? "file://" : "file:///";
  for (const char8_t byte : name) {
    const auto letter = static_cast<char>(byte);
    if (plain.find(letter) == std::string_view::npos) {
      url += fmt::format("%{:02X}", static_cast<unsigned>(byte));
    } else {
      url += letter;
    }
  }
  return url;
}

bool show_folder(const std::filesystem::path& folder) {
  const char* const name = SDL_GetCurrentVideoDriver();
  const std::string_view driver = name == nullptr ? "dummy" : name;
  if (driver == "dummy" || driver == "offscreen") return false;
  return SDL_OpenURL(file_url(folder).c_str()) == 0;
}

} // namespace wisp
