#pragma once

#include "engine/grid/path.hpp"
#include "scripting/bindings/binding.hpp"

namespace wisp::vm {

WISP_WRAPS(Grid, "Grid");

template <>
inline std::size_t bytes_held(const Grid& grid) {
  return grid.values().size_bytes();
}

template <>
struct Choices<PathAlgorithm> {
  static constexpr std::string_view what = "algorithm";
  static constexpr auto names = path_algorithm_names;
};

} // namespace wisp::vm
