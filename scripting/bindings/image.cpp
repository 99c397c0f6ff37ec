#include "scripting/bindings/grids.hpp"
#include "scripting/bindings/host.hpp"
#include "scripting/bindings/pictures.hpp"

namespace wisp::vm {

/// Once an image has been shown, its pixels are kept with the game's pictures, so that changes show too.
struct ImageRef {
  std::optional<Image> own;
  PictureId shown;

  const Image& pixels(const Host& host) const { return own ? *own : host.pictures.image(shown); }
  Image& edit(Host& host) { return own ? *own : host.pictures.edit(shown); }
};

WISP_WRAPS(ImageRef, "Image");

template <>
std::size_t bytes_held(const ImageRef& image) {
  return image.own ? image.own->pixels().size_bytes() : 0;
}

template <>
struct Receiver<ImageRef, Image> {
  static const Image& from(Call& call) { return Receiver<ImageRef, ImageRef>::from(call).pixels(host_of(call.mrb)); }
};

PictureId Convert<PictureId>::from(const Argument& given) {
  Host& host = host_of(given.mrb);
  if (auto* image = unwrap<ImageRef>(given.value)) {
    if (image->own) image->shown = host.pictures.add(*image->own);
    image->own.reset();
    return image->shown;
  }
  if (!mrb_string_p(given.value)) given.reject("the name of a picture, or an Image");
  const auto name = read<std::string>(given);
  const auto known = host.pictures_by_name.find(name);
  if (known != host.pictures_by_name.end()) return known->second;
  return host.pictures_by_name.emplace(name, host.pictures.load(host.files.find(name))).first->second;
}

mrb_value wrap_image(mrb_state* mrb, Image image) { return wrap(mrb, ImageRef{std::move(image)}); }

Cell frame_size(Pair size) {
  const auto [width, height] = size.value;
  if (std::min(width, height) < 1 || std::max(width, height) > Image::longest_side ||
      rounded(size.value) != size.value) {
    fail(Fault::argument, "the size of a frame or tile must be whole numbers from 1 to {}, not [{:g}, {:g}]",
         Image::longest_side, width, height);
  }
  return {static_cast<int>(width), static_cast<int>(height)};
}

int frame_count(const Pictures& pictures, PictureId picture, Cell size) {
  const Cell whole = pictures.size(picture);
  if (size.x > whole.x || size.y > whole.y) {
    fail(Fault::argument, "a frame of {}×{} does not fit in a picture of {}×{}", size.x, size.y, whole.x, whole.y);
  }
  return (whole.x / size.x) * (whole.y / size.y);
}

RegionId frame_of(Pictures& pictures, PictureId picture, Cell size, int index) {
  const int count = frame_count(pictures, picture, size);
  if (index < 0 || index >= count) {
    fail(Fault::argument, "there is no frame {}: at {}×{}, the picture's frames are 0 to {}", index, size.x, size.y,
         count - 1);
  }
  const int columns = pictures.size(picture).x / size.x;
  return pictures.region(picture, {index % columns * size.x, index / columns * size.y, size.x, size.y});
}

namespace {

void check_fit(const Image& image, const Grid& grid) {
  if (grid.width() != image.width() || grid.height() != image.height()) {
    fail(Fault::argument, "the grid must have the image's size, {}×{}, not {}×{}", image.width(), image.height(),
         grid.width(), grid.height());
  }
}

void bind_colorize(Class<ImageRef>& image) {
  image.method("colorize",
               "Sets every pixel to one of a palette's. `columns` is a grid of this image's size that says which "
               "column each pixel takes, and `rows` which row. Numbers beyond the palette take its edge.",
               {arg("palette"), arg("columns"), arg("rows")},
               [](ImageRef& self, Host& host, ImageRef& palette, Grid& columns, Grid& rows) {
                 check_fit(self.pixels(host), columns);
                 check_fit(self.pixels(host), rows);
                 // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the palette may be this very image
                 const Image colors = palette.pixels(host);
                 const std::span<Color> pixels = self.edit(host).pixels();
                 for (std::size_t i = 0; i < pixels.size(); ++i) {
                   pixels[i] = colors.pixels()[std::clamp(rows.values()[i], 0, colors.height() - 1) * colors.width() +
                                               std::clamp(columns.values()[i], 0, colors.width() - 1)];
                 }
               });
}

/// Paints red the pixels that differ by more than `tolerance` in a channel, dims the others, and counts the red ones.
int mark_differences(Image& picture, const Image& other, int tolerance) {
  if (picture.area() != other.area()) fail(Fault::argument, "the pictures differ in size");
  constexpr Color marked{255, 0, 0};
  constexpr Color veil{0, 0, 0, 190};
  int count = 0;
  for (std::size_t index = 0; index < other.pixels().size(); ++index) {
    Color& own = picture.pixels()[index];
    const Color its = other.pixels()[index];
    const bool differs = std::max({std::abs(own.r - its.r), std::abs(own.g - its.g), std::abs(own.b - its.b),
                                   std::abs(own.a - its.a)}) > tolerance;
    own = differs ? marked : blend(veil, own);
    count += differs ? 1 : 0;
  }
  return count;
}

} // namespace

void bind_image(Interpreter& ruby) {
  Class<ImageRef> image(ruby, "Pixels that a script can read and change. It works wherever a picture's name does.");
  image.method("initialize", "Transparent, unless a colour is given.", {arg("width"), arg("height"), arg("color")},
               [](Call& call, int width, int height, std::optional<Color> color) {
                 fill(call.mrb, call.self, ImageRef{Image(width, height, color.value_or(transparent))});
               });
  image.method("initialize_copy", "", {arg("other")}, [](Call& call, Host& host, ImageRef& other) {
    fill(call.mrb, call.self, ImageRef{other.pixels(host)});
  });
  image.function("load", "Reads a PNG, JPEG, BMP, TGA or GIF file.", {arg("name")},
                 [](Host& host, const std::string& name) { return ImageRef{Image::load(host.files.find(name))}; });
  image.method("width", "In pixels.", {}, [](const Image& self) { return self.width(); });
  image.method("height", "In pixels.", {}, [](const Image& self) { return self.height(); });
  image.method("[]", "A pixel, as `[r, g, b, a]`.", {arg("x"), arg("y")}, [](const Image& self, int x, int y) {
    return self.at({x, y});
  });
  image.method("[]=", "Sets a pixel.", {arg("x"), arg("y"), arg("color")},
               [](ImageRef& self, Host& host, int x, int y, Color color) {
                 self.edit(host).set({x, y}, color);
               });
  image.method("fill", "Sets every pixel of an area, or of the whole.", {arg("color"), arg("area")},
               [](ImageRef& self, Host& host, Color color, std::optional<Area> area) {
                 self.edit(host).fill(area.value_or(self.pixels(host).area()), color);
               });
  image.method("draw", "Blends another image over this one, with its top left at a pixel.", {arg("other"), key("at")},
               [](ImageRef& self, Host& host, ImageRef& other, std::optional<Cell> at) {
                 self.edit(host).draw(other.pixels(host), at.value_or(Cell{}));
               });
  image.method("crop", "A copy of an area.", {arg("area")},
               [](const Image& self, Area area) { return ImageRef{self.crop(area)}; });
  image.method("resize", "A smoothed copy at another size.", {arg("width"), arg("height")},
               [](const Image& self, int width, int height) {
                 return ImageRef{self.resized({width, height})};
               });
  image.method("==", "Whether it has the same pixels.", {arg("other")},
               [](const Image& self, Host& host, mrb_value other) {
                 return unwrap<ImageRef>(other) != nullptr && unwrap<ImageRef>(other)->pixels(host) == self;
               });
  image.method("release",
               "An image that has been shown is kept until the game ends. This lets it go, once nothing shows it any "
               "more. It can still be used, and shown again.",
               {}, [](ImageRef& self, Host& host) {
                 if (self.own) return;
                 self.own = host.pictures.image(self.shown);
                 host.pictures.release(self.shown);
               });
  image.method("save", "Writes a PNG file, where `File.write` would.", {arg("name")},
               [](const Image& self, Host& host, const std::string& name) { self.save(host.files.writable(name)); });
  bind_colorize(image);

  native(ruby).function("mark_differences", "", {arg("picture"), arg("other"), arg("tolerance")},
                        [](Host& host, ImageRef& picture, ImageRef& other, int tolerance) {
                          return mark_differences(picture.edit(host), other.pixels(host), tolerance);
                        });
  native(ruby).function("capture", "", {}, [](Host& host) { return ImageRef{host.capture()}; });
}

} // namespace wisp::vm
