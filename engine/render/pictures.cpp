#include "engine/render/pictures.hpp"

#include <utility>

#include "engine/core/error.hpp"

namespace wisp {

PictureId Pictures::load(const std::filesystem::path& file) {
  if (const auto known = loaded_.find(file); known != loaded_.end()) return known->second;
  const PictureId picture = add(Image::load(file));
  entry(picture).file = file;
  loaded_.emplace(file, picture);
  return picture;
}

PictureId Pictures::add(Image image) {
  if (slots_.size() >= most_pictures) fail(Fault::limit, "a game can hold at most {} images at once", most_pictures);
  account(0, image.pixels().size());
  const PictureId picture = slots_.take();
  entries_.resize(slots_.extent());
  entries_[picture.slot] = {.image = std::make_unique<Image>(std::move(image)), .revision = ++revision_};
  return picture;
}

void Pictures::replace(PictureId picture, Image image) {
  account(this->image(picture).pixels().size(), image.pixels().size());
  edit(picture) = std::move(image);
}

Image& Pictures::edit(PictureId picture) {
  Entry& edited = entry(picture);
  edited.revision = ++revision_;
  return *edited.image;
}

void Pictures::release(PictureId picture) {
  if (!holds(picture)) return;
  Entry& released = entry(picture);
  for (const auto& [area, region] : released.regions) {
    regions_[region] = {};
    free_regions_.push_back(region);
  }
  account(released.image->pixels().size(), 0);
  loaded_.erase(released.file);
  released = {};
  slots_.release(picture);
  ++revision_;
}

RegionId Pictures::region(PictureId picture, Area area) {
  Entry& owner = entry(picture);
  if (const auto known = owner.regions.find(area); known != owner.regions.end()) return known->second;

  const Cell whole = size(picture);
  if (area.x < 0 || area.y < 0 || area.width < 1 || area.height < 1 || area.width > whole.x - area.x ||
      area.height > whole.y - area.y) {
    const std::string name = owner.file.empty() ? "the image" : owner.file.filename().string();
    fail(Fault::argument, "the area [{}, {}, {}, {}] does not lie within {}, which is {}x{}", area.x, area.y,
         area.width, area.height, name, whole.x, whole.y);
  }
  if (free_regions_.empty()) {
    if (regions_.size() > most_regions) {
      fail(Fault::limit, "a game can draw at most {} different parts of images", most_regions);
    }
    free_regions_.push_back(static_cast<RegionId>(regions_.size()));
    regions_.emplace_back();
  }
  const RegionId region = free_regions_.front();
  free_regions_.pop_front();
  regions_[region] = {picture, area};
  owner.regions.emplace(area, region);
  return region;
}

std::uint64_t Pictures::revision(RegionId region) const {
  const PictureId picture = (*this)[region].picture;
  return picture ? entries_[picture.slot].revision : 0;
}

const Pictures::Entry& Pictures::entry(PictureId picture) const {
  if (!holds(picture)) fail(Fault::state, "this image was released, and cannot be used any more");
  return entries_[picture.slot];
}

Pictures::Entry& Pictures::entry(PictureId picture) { return const_cast<Entry&>(std::as_const(*this).entry(picture)); }

void Pictures::account(std::size_t removed, std::size_t added) {
  const std::size_t total = pixels_ - std::min(removed, pixels_) + added;
  if (total > most_pixels) {
    fail(Fault::limit, "a game's images can take at most {} MB together", most_pixels * sizeof(Color) >> 20);
  }
  pixels_ = total;
}

} // namespace wisp
