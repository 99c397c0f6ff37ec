// The images of one running game, and the parts of them that are drawn. Needs no OpenGL.
#pragma once

#include <cstdint>
#include <deque>
#include <filesystem>
#include <map>
#include <memory>
#include <vector>

#include "engine/core/handle.hpp"
#include "engine/files/image.hpp"

namespace wisp {

using PictureId = Handle<struct PictureTag>;

/// A part of a picture. The numbers are small, so they can index an array.
using RegionId = std::uint32_t;
inline constexpr RegionId no_region = 0;

struct Region {
  PictureId picture; ///< names nothing once the picture is released
  Area area;
};

/// A change made during a frame shows in the next one.
class Pictures {
public:
  static constexpr std::size_t most_pictures = 100'000;
  static constexpr std::size_t most_pixels = std::size_t{1} << 28; ///< of all pictures together
  static constexpr std::size_t most_regions = 1'000'000;

  /// The same path gives the same id, and is read once.
  PictureId load(const std::filesystem::path& file);
  PictureId add(Image image);

  /// Its regions keep their areas; what now lies outside the image is transparent.
  void replace(PictureId picture, Image image);

  /// For changing pixels in place: call it again for each change. Use `replace` to change the size.
  Image& edit(PictureId picture);

  /// Its regions draw nothing, until their numbers are given out again. May be called twice.
  void release(PictureId picture);

  bool holds(PictureId picture) const { return slots_.holds(picture); }
  const Image& image(PictureId picture) const { return *entry(picture).image; }
  Cell size(PictureId picture) const { return {image(picture).width(), image(picture).height()}; }

  /// The same area gives the same id. Throws unless it lies within the picture.
  RegionId region(PictureId picture, Area area);
  RegionId whole(PictureId picture) { return region(picture, image(picture).area()); }

  /// Empty for `no_region`, and for one that is gone.
  const Region& operator[](RegionId region) const { return regions_[region < regions_.size() ? region : no_region]; }
  Vec2 region_size(RegionId region) const { return (*this)[region].area.size(); }

  /// Changes whenever the pixels of any region may have.
  std::uint64_t revision() const { return revision_; }

  /// Changes whenever this region's pixels may have; 0 if it has none.
  std::uint64_t revision(RegionId region) const;

private:
  struct Entry {
    std::unique_ptr<Image> image;
    std::filesystem::path file;
    std::map<Area, RegionId> regions;
    std::uint64_t revision = 0;
  };

  const Entry& entry(PictureId picture) const;
  Entry& entry(PictureId picture);
  void account(std::size_t removed, std::size_t added);

  Slots<PictureTag> slots_;
  std::vector<Entry> entries_;
  std::map<std::filesystem::path, PictureId> loaded_;
  std::vector<Region> regions_{Region{}};
  std::deque<RegionId> free_regions_;
  std::size_t pixels_ = 0;
  std::uint64_t revision_ = 0;
};

} // namespace wisp
