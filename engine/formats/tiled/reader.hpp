// What is known while one map is being read. Each group of methods has a file of its own.
#pragma once

#include <map>
#include <memory>

#include "engine/files/game_files.hpp"
#include "engine/formats/tiled.hpp"
#include "engine/formats/tiled/document.hpp"

namespace wisp::tiled {

inline constexpr int longest_tile_side = 16384;
inline constexpr int most_tile_ids = 1 << 19;
inline constexpr int farthest_chunk = TileLayout::farthest_cell / 2;

class Reader {
public:
  explicit Reader(const GameFiles& files) : files_(files) {}

  TiledMap read(const std::filesystem::path& file) &&;

private:
  struct IdRange {
    std::uint32_t first = 0;
    std::uint32_t end = 0;
  };

  // map.cpp
  /// The root of the file that an attribute names, which is read only once.
  Element follow(const Element& element, const char* attribute, const char* kind);
  /// Counts memory before it is taken: compression and templates let a small file ask for any amount.
  void spend(const Element& element, std::size_t bytes);
  std::string keep(const Element& element, std::string_view text);

  // properties.cpp
  /// `owner`'s properties on top of `inherited`.
  TiledProperties read_properties(const Element& owner, const TiledProperties& inherited = {}, int depth = 0);
  TiledProperties inherit(const Element& heir, const TiledProperties& inherited);
  TiledProperty read_property(const Element& element, int depth);

  // tilesets.cpp
  void read_tilesets(const Element& map);
  IdRange read_tileset(const Element& element, IdRange room);
  IdRange tileset_of_template(const Element& reference);
  void cut_sheet(const Element& tileset, IdRange room);
  void read_tile(const Element& element, const Element& tileset, IdRange room);
  TiledTile& make_tile(const Element& element, std::uint32_t id);
  int read_image(const Element& image);
  bool has_tile(std::uint32_t id) const { return id < map_.tiles.size() && map_.tiles[id].tileset >= 0; }

  // objects.cpp
  /// `layout` is the grid that positions refer to. A collision shape is never a tile, so it loads no tileset.
  TiledObject read_object(const Element& element, const TileLayout& layout, bool may_be_tile);
  TileRef read_object_tile(const Element& element, const Element& pattern);
  void apply(const Element& element, TiledObject& object);

  // layers.cpp
  void read_layers(const Element& parent, const TiledLayer& group, int depth);
  TiledLayer read_common(const Element& element, const TiledLayer& group);
  void read_chunks(const Element& element, TiledLayer& layer);

  const GameFiles& files_;
  TiledMap map_;
  std::size_t spent_ = 0;
  std::map<std::string, std::unique_ptr<Document>> documents_; ///< by kind and path
  std::map<std::filesystem::path, IdRange> tileset_ids_;
  std::map<std::string, int> image_indexes_; ///< by colour key and path
};

} // namespace wisp::tiled
