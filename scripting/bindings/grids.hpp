// What the bindings of engine/grid share.
#pragma once

#include "engine/grid/path.hpp"
#include "scripting/bindings/binding.hpp"

namespace wisp::vm {

WISP_WRAPS(Grid, "Grid");
WISP_WRAPS(Path, "Wisp::Path");

template <>
inline std::size_t bytes_held(const Grid& grid) {
  return grid.values().size_bytes();
}

template <>
inline std::size_t bytes_held(const Path& path) {
  return path.cells.size() * sizeof(Cell);
}

template <>
struct Choices<PathAlgorithm> {
  static constexpr std::string_view what = "algorithm";
  static constexpr auto names = path_algorithm_names;
};

/// The price of stepping on each value, or nil for a wall.
using Costs = std::optional<Table<int, std::optional<double>>>;
using Rows = std::vector<std::vector<int>>;

CellCosts costs_of(const Costs& costs);
Rows rows_of(const Grid& grid);
/// Without a seed from the script, the game's generator gives one.
std::uint64_t seed_or_random(Call& call, std::optional<std::int64_t> seed);

template <class Names>
std::vector<Name> symbols_of(const Names& names) {
  std::vector<Name> symbols;
  symbols.reserve(names.size());
  for (const std::string_view name : names) symbols.push_back({std::string(name)});
  return symbols;
}

void bind_hexes(Interpreter& ruby);
void bind_paths(Interpreter& ruby, Class<Grid>& grid);
void bind_terrain(Interpreter& ruby, Class<Grid>& grid);

} // namespace wisp::vm
