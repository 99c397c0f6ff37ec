// What a game may ask of the player's desktop.
#pragma once

#include <filesystem>
#include <string>

namespace wisp {

/// The file: address of an absolute path, with all but plain letters escaped.
std::string file_url(const std::filesystem::path& path);

/// Opens a folder in the file manager. False where there is no desktop, as in a run without a window.
bool show_folder(const std::filesystem::path& folder);

} // namespace wisp
