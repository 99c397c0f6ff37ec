// What the values in a tilemap's cells mean: their pictures, and whether they are solid.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "engine/grid/autotile.hpp"
#include "engine/physics/solid_tiles.hpp"
#include "engine/world/tile_layer.hpp"

namespace wisp {

class TileArt {
public:
  virtual ~TileArt() = default;

  /// Throws unless the value has a meaning. The other calls take only values that do.
  virtual void check(TileValue value) const = 0;
  virtual GridTile look(const TileLayer& layer, Cell cell, std::uint64_t milliseconds) const = 0;
  virtual bool is_animated(TileValue value) const = 0;
  virtual TileShape shape(TileValue value, SolidTiles& solids) const = 0;

  /// The value without what says how its picture is turned.
  virtual TileValue plain(TileValue value) const { return value; }

  /// 0 if each picture fills its square cell. Otherwise how far one may stick out, and `place` says where it goes.
  virtual double overhang() const { return 0; }
  /// From the centre of a picture to the layer.
  virtual Affine place(TileValue /*value*/, Cell /*cell*/) const { return {}; }
};

struct TileKind {
  /// One set of pictures after another. A set is one picture, or a whole autotile layout.
  std::vector<RegionId> regions;
  std::optional<AutotileLayout> layout;
  double fps = 0;               ///< above 0 the sets are an animation; otherwise each cell picks one for good
  std::vector<TileValue> joins; ///< the other values that an autotile runs into without an edge
  bool joins_outside = false;   ///< and whether it does so where there is no tile
  TileShape shape = no_tile;
};

/// Art that a script gives value by value.
class KeyedArt final : public TileArt {
public:
  explicit KeyedArt(std::map<TileValue, TileKind> kinds) : kinds_(std::move(kinds)) {}

  void check(TileValue value) const override;
  GridTile look(const TileLayer& layer, Cell cell, std::uint64_t milliseconds) const override;
  bool is_animated(TileValue value) const override { return kinds_.at(value).fps > 0; }
  TileShape shape(TileValue value, SolidTiles& /*solids*/) const override { return kinds_.at(value).shape; }

private:
  std::map<TileValue, TileKind> kinds_;
};

} // namespace wisp
