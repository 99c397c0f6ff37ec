// Maps from the Tiled editor, as plain data. tiled_placement.hpp says where their pictures go.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/core/color.hpp"
#include "engine/core/geometry.hpp"
#include "engine/formats/tile_layout.hpp"

namespace wisp {

class GameFiles;
class Image;

struct TiledProperty;
using TiledProperties = std::vector<TiledProperty>;

struct TiledProperty {
  /// The `id` of an object of the same map.
  struct ObjectId {
    int id = 0;
  };
  /// Its items have no names.
  struct List {
    TiledProperties items;
  };

  std::string name;
  /// An unset colour, file or object is `monostate`. A file is a name for `GameFiles::find`. A class is its members.
  std::variant<std::monostate, bool, std::int64_t, double, std::string, Color, Vec2, ObjectId, TiledProperties, List>
      value;
};

/// Null if there is none of that name.
const TiledProperty* find_property(const TiledProperties& properties, std::string_view name);

/// A tile and how it is turned: Tiled's "global id".
struct TileRef {
  static constexpr std::uint32_t flip_x = 1U << 31;
  static constexpr std::uint32_t flip_y = 1U << 30;
  static constexpr std::uint32_t flip_diagonal = 1U << 29; ///< on a hexagonal map, a turn of 60°
  static constexpr std::uint32_t turn_120 = 1U << 28;      ///< on a hexagonal map only

  std::uint32_t bits = 0;

  /// An index into `TiledMap::tiles`; 0 is no tile.
  constexpr std::uint32_t id() const { return bits & (turn_120 - 1); }
  constexpr bool has(std::uint32_t flag) const { return (bits & flag) != 0; }
  explicit constexpr operator bool() const { return id() != 0; }
  friend constexpr bool operator==(TileRef, TileRef) = default;
};

struct TiledObject {
  enum class Shape { rectangle, ellipse, capsule, point, polygon, polyline, tile, text };

  int id = 0;
  std::string key; ///< in place of `id`, where ids are text
  std::string name;
  std::string type;           ///< its class, or else its template's or its tile's
  TiledProperties properties; ///< with those of its template and its tile
  Shape shape = Shape::rectangle;
  Vec2 position; ///< as the editor shows it; `center()` is where the object is in pixels
  Vec2 size;
  double rotation = 0;
  bool visible = true;
  std::vector<Vec2> points; ///< of a polygon or polyline
  TileRef tile;
  std::string text;
  double text_size = 16;
  Color text_color = black;

  /// From `points`, or the box from (0, 0) to `size`, to the pixels of its layer (or of its tile's picture).
  Affine transform;

  Vec2 center() const { return transform(size / 2); }
};

struct TiledImage {
  std::filesystem::path file;
  Cell size;
  std::optional<Color> color_key;

  /// The pixels, with the colour key made transparent.
  Image load() const;
};

struct TiledFrame {
  std::uint32_t tile = 0; ///< an index into `TiledMap::tiles`
  int milliseconds = 0;
};

struct TiledTile {
  int tileset = -1; ///< an index into `TiledMap::tilesets`; -1 for an id that no tile has
  int image = -1;   ///< an index into `TiledMap::images`
  Area area;        ///< within the image
  std::string type;
  TiledProperties properties;
  std::vector<TiledFrame> animation; ///< empty, or longer than 0 ms in all
  std::vector<TiledObject> shapes;   ///< from the collision editor, in the pixels of the tile's picture
};

struct TiledTileset {
  std::string name;
  std::string type;
  TiledProperties properties;
  std::uint32_t first_id = 0;
  Vec2 offset;              ///< moves every picture
  Vec2 object_anchor{0, 1}; ///< the point of a tile object that its position names, as a fraction of its size
  bool fit_grid = false;    ///< pictures are scaled to the map's cells
  bool keep_aspect = false; ///< scaling keeps a picture's proportions
};

struct TiledChunk {
  Area area;
  std::vector<TileRef> cells; ///< row by row; each is empty or names a tile that exists

  /// `cell` is a cell of the map, inside `area`.
  TileRef at(Cell cell) const {
    return cells[static_cast<std::size_t>((cell.y - area.y) * area.width + cell.x - area.x)];
  }
};

/// Groups are gone: their offset, opacity, tint, visibility, parallax and properties are part of each layer's.
struct TiledLayer {
  /// The `objects` of a layer of `pictures` are only for drawing.
  enum class Kind { tiles, objects, image, pictures };

  Kind kind = Kind::tiles;
  int id = 0;
  std::string name;
  std::string group; ///< the groups around it, as "outer/inner"
  std::string type;
  TiledProperties properties;
  Vec2 offset; ///< to add to every position in the layer
  double opacity = 1;
  Color tint = white;
  bool visible = true;
  Vec2 parallax{1, 1};

  std::vector<TiledChunk> chunks;                       ///< a finite map has one
  std::vector<std::pair<std::string, int>> value_names; ///< of the ids in an IntGrid of LDtk

  std::vector<TiledObject> objects; ///< in the file's order
  bool sort_by_y = true;            ///< objects are drawn by `position.y`, not in order

  int image = -1; ///< an index into `TiledMap::images`, or -1; its top left is at `offset`
  bool repeat_x = false;
  bool repeat_y = false;
};

struct TiledMap {
  TileLayout layout;
  Area cells; ///< of an infinite map, the area around its chunks
  bool infinite = false;
  Color background = transparent;
  Vec2 parallax_origin;
  std::string type;
  TiledProperties properties;
  std::vector<TiledImage> images;
  std::vector<TiledTileset> tilesets;
  std::vector<TiledTile> tiles;             ///< by `TileRef::id`
  std::vector<TiledLayer> layers;           ///< bottom first
  std::vector<std::filesystem::path> files; ///< the map, its tilesets and its templates, to watch for changes
  std::vector<std::string> levels;          ///< of the LDtk project that it is from
};

/// Reads a .tmx, .tmj or .json map and what it refers to. `name` is as for `GameFiles::find`.
TiledMap load_tiled(const GameFiles& files, std::string_view name);

} // namespace wisp
