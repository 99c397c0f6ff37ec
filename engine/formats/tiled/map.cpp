#include <array>

#include "engine/files/image.hpp"
#include "engine/formats/tiled/reader.hpp"

namespace wisp::tiled {
namespace {

constexpr std::size_t most_bytes = std::size_t{256} << 20;

TileLayout read_layout(const Element& map) {
  constexpr std::array<std::string_view, 4> orientations{"orthogonal", "isometric", "staggered", "hexagonal"};
  constexpr std::array<std::string_view, 4> orders{"right-down", "right-up", "left-down", "left-up"};
  constexpr std::array<std::string_view, 2> axes{"y", "x"};
  constexpr std::array<std::string_view, 2> indexes{"odd", "even"};

  TileLayout layout{.orientation = static_cast<Orientation>(map.choice("orientation", orientations))};
  const bool shifted = layout.orientation == Orientation::staggered || layout.orientation == Orientation::hexagonal;
  const int shortest = shifted ? 2 : 1;
  layout.cell_size = {map.integer("tilewidth", shortest, longest_tile_side),
                      map.integer("tileheight", shortest, longest_tile_side)};
  layout.rows = map.integer("height", 0, farthest_chunk);
  const std::string_view order = orders[map.choice("renderorder", orders)];
  layout.draw_leftward = order.starts_with("left");
  layout.draw_upward = order.ends_with("up");
  if (shifted) {
    layout.stagger_columns = axes[map.choice("staggeraxis", axes)] == "x";
    layout.stagger_even = indexes[map.choice("staggerindex", indexes)] == "even";
  }
  if (layout.orientation == Orientation::hexagonal) {
    layout.hex_side =
        map.integer("hexsidelength", 0, layout.stagger_columns ? layout.cell_size.x : layout.cell_size.y, 0);
  }
  return layout;
}

Area area_of_chunks(const std::vector<TiledLayer>& layers) {
  std::optional<Rect> whole;
  for (const TiledLayer& layer : layers) {
    for (const TiledChunk& chunk : layer.chunks) {
      const Rect part = Rect::from(to_vec2({chunk.area.x, chunk.area.y}), chunk.area.size());
      whole = whole ? whole->joined(part) : part;
    }
  }
  if (!whole) return {};
  return {static_cast<int>(whole->x), static_cast<int>(whole->y), static_cast<int>(whole->width),
          static_cast<int>(whole->height)};
}

} // namespace

TiledMap Reader::read(const std::filesystem::path& file) && {
  const Document document(file, files_.display(file), "map");
  const Element root = document.root();
  map_.files.push_back(file);
  map_.layout = read_layout(root);
  map_.cells = {0, 0, root.integer("width", 0, farthest_chunk), map_.layout.rows};
  map_.infinite = root.flag("infinite");
  map_.background = root.color("backgroundcolor").value_or(transparent);
  map_.parallax_origin = root.pair("parallaxoriginx", "parallaxoriginy");
  map_.type = root.class_name();
  map_.properties = read_properties(root);
  read_tilesets(root);
  read_layers(root, {}, 0);
  if (map_.infinite) map_.cells = area_of_chunks(map_.layers);
  return std::move(map_);
}

Element Reader::follow(const Element& element, const char* attribute, const char* kind) {
  const std::filesystem::path& from = element.document().file();
  const std::string_view name = element.text(attribute);
  std::unique_ptr<Document>& document = documents_[kind + (from.parent_path() / name).lexically_normal().string()];
  if (!document) {
    const std::filesystem::path file = files_.find_beside(from, name);
    document = std::make_unique<Document>(file, files_.display(file), kind);
    spend(element, document->bytes());
    map_.files.push_back(file);
  }
  return document->root();
}

void Reader::spend(const Element& element, std::size_t bytes) {
  if (bytes > most_bytes - spent_) {
    fail(Fault::limit, "{}: the map is too large: it would take more than {} MB", element.where(), most_bytes >> 20);
  }
  spent_ += bytes;
}

std::string Reader::keep(const Element& element, std::string_view text) {
  spend(element, text.size());
  return std::string(text);
}

} // namespace wisp::tiled

namespace wisp {

Image TiledImage::load() const {
  Image image = Image::load(file);
  if (color_key) image.erase_color(*color_key);
  return image;
}

TiledMap load_tiled(const GameFiles& files, std::string_view name) {
  return tiled::Reader(files).read(files.find(name));
}

} // namespace wisp
