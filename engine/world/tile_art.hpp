// What the values in a tilemap's cells mean: their pictures, and whether they are solid.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "engine/formats/tile_layout.hpp"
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

  /// How many pictures lie one over another in a cell: at most, and for one value. `look` gives level 0.
  virtual int levels() const { return 1; }
  virtual int levels_of(TileValue /*value*/) const { return 1; }
  virtual GridTile look_at_level(const TileLayer& layer, Cell cell, std::uint64_t milliseconds, int /*level*/) const {
    return look(layer, cell, milliseconds);
  }

  /// 0 if each picture fills its square cell. Otherwise how far one may stick out, and `place` says where it goes.
  virtual double overhang() const { return 0; }
  /// From the centre of a picture to the layer.
  virtual Affine place(TileValue /*value*/, Cell /*cell*/) const { return {}; }
};

/// Shows a picture only where one side of a hexagon does, or does not, join its neighbour.
struct HexRule {
  int side = 0;
  bool joined = false;
};

struct TileKind {
  /// One set of pictures after another. A set is one picture, or a whole autotile layout.
  std::vector<RegionId> regions;
  std::optional<AutotileLayout> layout;
  double fps = 0;               ///< above 0 the sets are an animation; otherwise each cell picks one for good
  std::vector<TileValue> joins; ///< the other values that an autotile runs into without an edge
  bool joins_outside = false;   ///< and whether it does so where there is no tile
  TileShape shape = no_tile;
  std::vector<double> weights{}; ///< how likely each set is to be picked; empty if all are alike
  std::optional<HexRule> hex{};
  std::vector<TileKind> above{}; ///< drawn over it, in order; these have none of their own
};

/// Art that a script gives value by value. An autotile joins every value that has the same one at any level.
class KeyedArt final : public TileArt {
public:
  /// The layout is orthogonal, or hexagonal with the odd lines shifted.
  explicit KeyedArt(std::map<TileValue, TileKind> kinds, const TileLayout& layout = {}, double overhang = 0);

  void check(TileValue value) const override;
  GridTile look(const TileLayer& layer, Cell cell, std::uint64_t milliseconds) const override {
    return look_at_level(layer, cell, milliseconds, 0);
  }
  bool is_animated(TileValue value) const override;
  TileShape shape(TileValue value, SolidTiles& solids) const override;
  int levels() const override { return levels_; }
  int levels_of(TileValue value) const override { return static_cast<int>(stacks_.at(value).size()); }
  GridTile look_at_level(const TileLayer& layer, Cell cell, std::uint64_t milliseconds, int level) const override;
  double overhang() const override { return overhang_; }
  Affine place(TileValue /*value*/, Cell cell) const override { return Affine::from(layout_.center_of(cell)); }

private:
  void join_equals();

  std::map<TileValue, std::vector<TileKind>> stacks_; ///< bottom first
  TileLayout layout_;
  double overhang_;
  int levels_ = 1;
};

} // namespace wisp
