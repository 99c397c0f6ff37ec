// Sprite sheets that Aseprite exports with JSON data, in its array or its hash form.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/geometry.hpp"

namespace wisp {

class GameFiles;

struct AsepriteFrame {
  Area area;   ///< within the sheet
  Cell offset; ///< of `area` within the whole frame, if its empty border was trimmed
  Cell size;   ///< of the whole frame
  int milliseconds = 0;
};

struct AsepriteTag {
  std::string name;        ///< in snake case
  std::vector<int> frames; ///< in the order of play, with its direction and repeats
  bool loop = true;        ///< false if it repeats a number of times
};

struct AsepriteSheet {
  std::filesystem::path image;
  std::vector<AsepriteFrame> frames; ///< at least one
  std::vector<AsepriteTag> tags;
};

/// `name` is as for `GameFiles::find`.
AsepriteSheet load_aseprite(const GameFiles& files, std::string_view name);

} // namespace wisp
