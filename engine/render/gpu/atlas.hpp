// Packs small pictures into shared textures, so that they can be drawn together.
#pragma once

#include <span>
#include <vector>

#include "engine/render/gpu/objects.hpp"
#include "engine/render/quads.hpp"

namespace wisp {

/// Nothing leaves an atlas by itself: `clear` takes back all the room at once.
class Atlas {
public:
  static constexpr int page_side = 1024;
  /// A picture with a longer side gets a texture of its own.
  static constexpr int longest_shared_side = page_side / 2;

  /// Every page is white at one of these points and transparent at the other.
  static constexpr TexturePoint white_point{texture_span / page_side, texture_span / page_side};
  static constexpr TexturePoint clear_point{3 * texture_span / page_side, texture_span / page_side};

  /// Finds room, whose contents are undefined until `write`.
  Placement reserve(Cell size);
  /// `pixels` are premultiplied, row by row.
  void write(const Placement& place, std::span<const Color> pixels);
  void clear();

  bool is_page(unsigned texture) const;
  /// `preferred` if that is a page, or else any page.
  unsigned page_like(unsigned preferred);
  std::size_t bytes() const { return bytes_; }

private:
  struct Shelf {
    unsigned texture = 0;
    Area free; ///< what is left of it
  };

  Shelf& shelf_for(Cell size);
  void add_page();
  GlObject make_texture(Cell size);

  std::vector<GlObject> textures_;
  std::vector<unsigned> pages_;
  std::vector<Shelf> shelves_;
  int shelved_height_ = page_side; ///< of the last page
  std::size_t bytes_ = 0;
  std::vector<Color> extruded_;
};

} // namespace wisp
