// What overlaps a shape, and what many viewers see. scripting/lib/effects/queries.rb adds the filters.
#include "engine/world/sight.hpp"
#include "scripting/bindings/handles.hpp"
#include "scripting/bindings/host.hpp"

namespace wisp::vm {
namespace {

mrb_value peers_of(mrb_state* mrb, const LiveWorld& world, const std::vector<BodyOwner>& owners) {
  const mrb_value peers = mrb_ary_new(mrb);
  for (const BodyOwner owner : owners) mrb_ary_push(mrb, peers, world.peer_of(owner));
  return peers;
}

std::vector<Vec2> points_of(const std::vector<Spot>& spots) {
  std::vector<Vec2> points(spots.size());
  std::ranges::transform(spots, points.begin(), &Spot::point);
  return points;
}

/// Without a graphics card that can do it, every pair is left to the CPU.
std::vector<Sighting> look_on_gpu(Host& host, const SightMap& map) {
  try {
    return host.renderer().look(map);
  } catch (const ShaderError&) {
    throw;
  } catch (const Error&) {
    return {};
  }
}

/// For each viewer, an array of the targets that it sees.
mrb_value seen_targets(mrb_state* mrb, const std::vector<bool>& seen, std::size_t viewers, mrb_value targets) {
  const mrb_value rows = mrb_ary_new(mrb);
  const int arena = mrb_gc_arena_save(mrb);
  auto pair = seen.begin();
  for (std::size_t viewer = 0; viewer < viewers; ++viewer) {
    const mrb_value row = mrb_ary_new(mrb);
    mrb_ary_push(mrb, rows, row);
    for (mrb_int target = 0; target < RARRAY_LEN(targets); ++target) {
      if (*pair++) mrb_ary_push(mrb, row, mrb_ary_entry(targets, target));
    }
    mrb_gc_arena_restore(mrb, arena);
  }
  return rows;
}

} // namespace

void bind_shape_queries(Interpreter& ruby) {
  Module library = native(ruby);
  library.function("bodies_in_circle", "", {arg("world"), arg("center"), arg("radius").range(0)},
                   [](Call& call, NodeRef& self, Spot center, double radius) {
                     return peers_of(call.mrb, *self.world(), self.world()->physics.in_circle(center.point, radius));
                   });
  library.function("bodies_in_box", "", {arg("world"), arg("box")}, [](Call& call, NodeRef& self, Rect box) {
    return peers_of(call.mrb, *self.world(), self.world()->physics.in_box(box));
  });
  library.function(
      "lines_of_sight", "",
      {arg("world"), arg("viewers"), arg("targets"), key("range").range(0), key("ignore"), key("gpu").or_else(false)},
      [](Call& call, Host& host, NodeRef& self, const std::vector<Spot>& viewers, const std::vector<Spot>& targets,
         std::optional<double> range, const Ignored& ignored, bool gpu) {
        LiveWorld& world = *self.world();
        const std::vector<Vec2> from = points_of(viewers);
        const std::vector<Vec2> to = points_of(targets);
        SightQuery query{.viewers = from, .targets = to, .filter = {~world.layer_bits(ignored.layers), ignored.owners}};
        query.range = range.value_or(query.range);
        if (gpu) query.accelerator = [&](const SightMap& map) { return look_on_gpu(host, map); };
        return seen_targets(call.mrb, lines_of_sight(world.physics, query), from.size(),
                            items_of(call.argument(2), false));
      });
}

} // namespace wisp::vm
