// Keeps the regions and glyphs that are being drawn on the graphics card.
#pragma once

#include <unordered_map>
#include <vector>

#include "engine/render/gpu/atlas.hpp"
#include "engine/render/pictures.hpp"
#include "engine/render/text/fonts.hpp"

namespace wisp {

struct GlyphKey {
  FontId face;
  std::uint32_t id = 0;
  float size = 0; ///< device pixels, as is the outline
  float outline = 0;
  bool smooth = true;

  friend bool operator==(const GlyphKey&, const GlyphKey&) = default;
};

struct CachedGlyph {
  Placement place; ///< without a texture if the glyph has no ink
  Cell offset;     ///< from the pen to the top left corner
};

/// When it has grown well beyond what one frame needs it forgets everything, and what is still drawn comes back.
class TextureCache {
public:
  /// It keeps `placements` up to date, by region.
  TextureCache(Pictures& pictures, Fonts& fonts, std::vector<Placement>& placements)
      : pictures_(pictures), fonts_(fonts), placements_(placements) {}

  void begin_frame();

  /// Without a texture if the region is gone.
  Placement region(RegionId region) {
    return region < placements_.size() && placements_[region].texture != 0 ? placements_[region] : place(region);
  }
  CachedGlyph glyph(const GlyphKey& key);

  /// Whether it has grown so much that it should be cleared without waiting for the next frame.
  bool overflows() const;
  /// No queued quad may still use its textures.
  void clear();

  Atlas& atlas() { return atlas_; }

private:
  struct Room {
    Placement place; ///< outlives a change of the pixels, so that the new ones can go there
    std::uint64_t revision = 0;
  };
  struct GlyphHash {
    std::size_t operator()(const GlyphKey& key) const;
  };

  Placement place(RegionId region);

  Pictures& pictures_;
  Fonts& fonts_;
  std::vector<Placement>& placements_;
  std::vector<Room> rooms_; ///< by region
  std::unordered_map<GlyphKey, CachedGlyph, GlyphHash> glyphs_;
  Atlas atlas_;
  std::uint64_t revision_ = 0;
  std::size_t frame_bytes_ = 0; ///< what the first frame after a clearing needed
};

} // namespace wisp
