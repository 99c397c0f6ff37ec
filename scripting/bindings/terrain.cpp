// Heights, noise, pictures of grids, and the buckets behind SpatialIndex.
#include "engine/grid/arithmetic.hpp"
#include "engine/grid/heights.hpp"
#include "engine/grid/shading.hpp"
#include "engine/grid/spatial_index.hpp"
#include "scripting/bindings/grids.hpp"
#include "scripting/bindings/pictures.hpp"

namespace wisp::vm {

WISP_WRAPS(Noise, "Noise");
WISP_WRAPS(SpatialIndex, "Wisp::Buckets");

namespace {

void bind_heights(Class<Grid>& grid) {
  grid.function(
      "midpoint",
      "A square of heights from 0 to `max`, by midpoint displacement. Its side is a power of two plus one. "
      "With one seed, the squares of neighbouring `place`s have the same heights along their shared edge. "
      "With an `area`, only that part of the square is made, which is quicker than cropping the whole.",
      {arg("side"), key("seed"), key("roughness").or_else(MidpointOptions{}.roughness).range(0, 1), key("place"),
       key("max").or_else(usual_max_height).range(1), key("area")},
      [](Call& call, int side, std::optional<std::int64_t> seed, double roughness, std::optional<Cell> place, int max,
         std::optional<Area> area) {
        return midpoint_heights(side, {seed_or_random(call, seed), roughness, place.value_or(Cell{}), max, area});
      });
  grid.method("bands", "A new grid with 0 for the values below the first limit, 1 from there to the second, and so on.",
              {arg("limits")}, [](Grid& self, const std::vector<int>& limits) { return banded(self, limits); });
  grid.method("to_image",
              "A pixel for each cell. Each colour holds from its value up to the next, or with `blend` fades into it. "
              "`relief` lights slopes from the north-west: it is the share of brightness for each unit of rise.",
              {arg("colors"), key("blend").or_else(false), key("relief").or_else(0)},
              [](Grid& self, const Table<int, Color>& colors, bool blend, double relief) {
                Image image(self.width(), self.height());
                std::ranges::copy(shade(self, {{colors.begin(), colors.end()}, blend, relief}), image.pixels().begin());
                return image;
              });
}

void bind_arithmetic(Class<Grid>& grid) {
  const auto bind = [&]<Operation operation>(const char* name, const char* description) {
    grid.method(name, description, {arg("other")}, [](Grid& self, Call& call, mrb_value other) {
      if (const Grid* cells = unwrap<Grid>(other)) return combined(self, operation, *cells);
      if (!mrb_integer_p(other)) call.argument(0).reject("a Grid or a whole number");
      return combined(self, operation, read<int>(call.argument(0)));
    });
  };
  bind.operator()<Operation::add>("+", "A new grid with a number, or each cell of another grid, added to each cell.");
  bind.operator()<Operation::subtract>("-", "The same, taking it away.");
  bind.operator()<Operation::multiply>("*", "The same, multiplying by it.");
  grid.method("blurred", "A new grid in which each cell is the mean of those up to `radius` cells from it.",
              {arg("radius").range(0, widest_blur)}, [](Grid& self, int radius) { return blurred(self, radius); });
  grid.method("resized", "A new grid with the same corners, and values that change smoothly in between.",
              {arg("width"), arg("height")},
              [](Grid& self, int width, int height) { return resized(self, width, height); });
}

void bind_noise(Interpreter& ruby) {
  constexpr NoiseOptions usual;
  Class<Noise> noise(ruby, "Smooth random hills without end, for land, clouds and caves.");
  noise.method(
      "initialize",
      "`scale` is how far apart the largest hills are. Each of the `octaves` adds hills half as wide and "
      "`roughness` times as high. With `wrap` it repeats after that distance to the east.",
      {key("seed"), key("scale").or_else(usual.scale), key("octaves").or_else(usual.octaves),
       key("roughness").or_else(usual.roughness).range(0, 1), key("wrap")},
      [](Call& call, std::optional<std::int64_t> seed, double scale, int octaves, double roughness,
         std::optional<double> wrap) {
        fill(call.mrb, call.self, Noise({seed_or_random(call, seed), scale, octaves, roughness, wrap.value_or(0)}));
      });
  noise.method("initialize_copy", "", {arg("other")},
               [](Call& call, Noise& other) { fill(call.mrb, call.self, other); });
  noise.method("[]", "The height at a point, from 0 to 1.", {arg("x"), arg("y").or_else(0)},
               [](Noise& self, double x, double y) {
                 return self.at({x, y});
               });
  noise.method("to_grid", "The heights of an area's cells, from 0 to `max`.",
               {arg("area"), key("max").or_else(usual_max_height).range(1)},
               [](Noise& self, Area area, int max) { return self.to_grid(area, max); });
  native(ruby).function("noise_recipe", "", {arg("noise")}, [](Call& call, Noise& self) {
    const auto& [seed, scale, octaves, roughness, wrap] = self.options();
    return list(call.mrb, static_cast<std::int64_t>(seed), scale, octaves, roughness, wrap);
  });
}

void bind_buckets(Interpreter& ruby) {
  const Class<SpatialIndex> buckets(ruby, "");
  Module library = native(ruby);
  library.function("buckets", "", {arg("size")}, [](double size) { return SpatialIndex(size); });
  library.function("index_put", "", {arg("buckets"), arg("number"), arg("point")},
                   [](SpatialIndex& self, int number, Vec2 point) { self.put(number, point); });
  library.function("index_remove", "", {arg("buckets"), arg("number")},
                   [](SpatialIndex& self, int number) { self.remove(number); });
  library.function("index_within", "", {arg("buckets"), arg("point"), arg("radius").range(0)},
                   [](SpatialIndex& self, Vec2 point, double radius) { return self.within(point, radius); });
  library.function("index_inside", "", {arg("buckets"), arg("area")},
                   [](SpatialIndex& self, Rect area) { return self.inside(area); });
}

} // namespace

void bind_terrain(Interpreter& ruby, Class<Grid>& grid) {
  bind_heights(grid);
  bind_arithmetic(grid);
  bind_noise(ruby);
  bind_buckets(ruby);
}

} // namespace wisp::vm
