#include "engine/platform/clipboard.hpp"

#include <SDL.h>

#include <memory>

namespace wisp {

void copy_to_clipboard(const std::string& text) {
  if (SDL_WasInit(SDL_INIT_VIDEO) != 0) SDL_SetClipboardText(text.c_str());
}

std::string clipboard_text() {
  constexpr std::size_t most_bytes = 4096;
  if (SDL_WasInit(SDL_INIT_VIDEO) == 0) return {};
  const std::unique_ptr<char, decltype(&SDL_free)> whole(SDL_GetClipboardText(), SDL_free);
  if (!whole) return {};
  std::string text(most_bytes + 1, '\0');
  text.resize(SDL_utf8strlcpy(text.data(), whole.get(), text.size()));
  return text;
}

} // namespace wisp
