// How scripts name pictures: by a file, or by an Image that they made.
#pragma once

#include "engine/render/pictures.hpp"
#include "scripting/bindings/binding.hpp"

namespace wisp::vm {

template <>
struct Convert<PictureId> {
  static std::string type() { return "String, Image"; }
  static PictureId from(const Argument& given);
};

/// A new Image of Ruby's.
mrb_value wrap_image(mrb_state* mrb, Image image);

template <>
struct Convert<Image> {
  static std::string type() { return "Image"; }
  static mrb_value to(mrb_state* mrb, Image image) { return wrap_image(mrb, std::move(image)); }
};

/// Frames are numbered from 0, row by row. Throws if the picture has no such frame.
RegionId frame_of(Pictures& pictures, PictureId picture, Cell size, int index);
int frame_count(const Pictures& pictures, PictureId picture, Cell size);

/// Throws unless both sides are whole and above 0.
Cell frame_size(Pair size);

} // namespace wisp::vm
