// Images to and from files, through stb.
#include <stb_image.h>
#include <stb_image_write.h>

#include <cstdint>
#include <cstring>
#include <memory>

#include "engine/core/error.hpp"
#include "engine/files/file_io.hpp"
#include "engine/files/image.hpp"

namespace wisp {
namespace {

namespace fs = std::filesystem;

constexpr int channels = 4;
static_assert(sizeof(Color) == channels);

const stbi_uc* start_of(const std::string& bytes) { return reinterpret_cast<const stbi_uc*>(bytes.data()); }

Cell size_in_header(const std::string& bytes, const fs::path& file) {
  Cell size;
  if (stbi_info_from_memory(start_of(bytes), static_cast<int>(bytes.size()), &size.x, &size.y, nullptr) == 0) {
    fail(Fault::file, "\"{}\" is damaged, far too large, or not a PNG, JPEG, GIF, BMP or TGA image", file.string());
  }
  const std::int64_t width = size.x;
  const std::int64_t height = std::abs(std::int64_t{size.y}); // a BMP whose top row is first has a negative height
  if (width < 1 || height < 1) fail(Fault::file, "the image \"{}\" has no pixels", file.string());
  if (width > Image::longest_side || height > Image::longest_side || width * height > Image::most_pixels) {
    fail(Fault::limit, "the image \"{}\" is too large at {}×{}: the most is {} on a side and {} pixels in all",
         file.string(), width, height, Image::longest_side, Image::most_pixels);
  }
  return {size.x, static_cast<int>(height)};
}

} // namespace

Cell Image::measure(const fs::path& file) { return size_in_header(read_file(file), file); }

Image Image::load(const fs::path& file) {
  const std::string bytes = read_file(file);
  Cell size = size_in_header(bytes, file);
  int channels_in_file = 0;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> decoded(
      stbi_load_from_memory(start_of(bytes), static_cast<int>(bytes.size()), &size.x, &size.y, &channels_in_file,
                            channels),
      stbi_image_free);
  if (!decoded) fail(Fault::file, "the image \"{}\" is damaged or cut short. Export it again.", file.string());
  Image image(size.x, size.y);
  std::memcpy(static_cast<void*>(image.pixels_.data()), decoded.get(), image.pixels().size_bytes());
  return image;
}

void Image::save(const fs::path& file) const {
  std::string bytes;
  const auto append = [](void* target, void* data, int size) {
    static_cast<std::string*>(target)->append(static_cast<const char*>(data), static_cast<std::size_t>(size));
  };
  if (stbi_write_png_to_func(append, &bytes, width_, height_, channels, pixels_.data(), width_ * channels) == 0) {
    fail(Fault::limit, "there is not enough memory to write \"{}\"", file.string());
  }
  write_atomically(file, bytes);
}

} // namespace wisp
