// Which of the system's fonts a game needs, so that they can be packed with it.
#pragma once

#include <filesystem>
#include <set>
#include <string_view>

namespace wisp {

/// The files of the built-in fonts, and of the fallbacks that the characters of `utf8` would be drawn with.
std::set<std::filesystem::path> font_files(const std::filesystem::path& shared_assets, std::string_view utf8);

} // namespace wisp
