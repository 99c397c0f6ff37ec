#include "engine/world/sight.hpp"

#include "engine/core/error.hpp"

namespace wisp {

std::vector<bool> lines_of_sight(const Physics& physics, const SightQuery& query) {
  const std::size_t pairs = query.viewers.size() * query.targets.size();
  if (pairs > SightQuery::most_pairs) {
    fail(Fault::limit, "one call can look along {} lines, not {}", SightQuery::most_pairs, pairs);
  }
  std::vector<Sighting> sightings;
  if (query.accelerator) sightings = query.accelerator(physics.sight_map(query.viewers, query.targets, query.filter));
  sightings.resize(pairs, Sighting::unsure);

  std::vector<bool> seen;
  seen.reserve(pairs);
  for (const Vec2 viewer : query.viewers) {
    for (const Vec2 target : query.targets) {
      const Sighting sighting = distance(viewer, target) > query.range ? Sighting::blocked : sightings[seen.size()];
      seen.push_back(sighting == Sighting::unsure ? physics.line_of_sight(viewer, target, query.filter)
                                                  : sighting == Sighting::clear);
    }
  }
  return seen;
}

} // namespace wisp
