// Reads the keywords that give a sprite its frames.
#pragma once

#include "engine/world/animation.hpp"
#include "scripting/bindings/pictures.hpp"

namespace wisp::vm {

/// What is left out of a state comes from the sprite's own keywords.
struct ClipSource {
  std::optional<PictureId> picture;
  std::optional<Pair> frame;
  std::optional<Some<int>> frames;
  std::optional<std::vector<PictureId>> files;
  std::optional<std::vector<Area>> areas;
  std::optional<double> fps;
  std::optional<bool> loop;
};

template <>
struct Convert<ClipSource> {
  static std::string type() { return "Integer, Range, Array<Integer>, Hash"; }
  static ClipSource from(const Argument& given);
};

/// A picture, or the name of a sheet from Aseprite.
struct SpriteSource {
  std::optional<PictureId> picture;
  std::string sheet;
};

template <>
struct Convert<SpriteSource> {
  static std::string type() { return Convert<PictureId>::type(); }
  static SpriteSource from(const Argument& given);
};

using States = std::optional<Table<Name, ClipSource>>;

Clips make_clips(Host& host, const ClipSource& sprite, const States& states);

/// A state for each tag, and then :default with every frame. `states` changes those, or adds more.
Clips make_aseprite_clips(Host& host, const std::string& sheet, const ClipSource& sprite, const States& states);

} // namespace wisp::vm
