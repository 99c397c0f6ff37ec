// Mirrors the rules of `Physics::line_of_sight`, in rays.cpp.
#include <map>

#include "engine/physics/limits.hpp"
#include "engine/physics/state.hpp"

namespace wisp {

using sim::Body;

namespace {

class Survey {
public:
  Survey(const sim::Space& space, const QueryFilter& filter, Rect area) : space_(space), filter_(filter) {
    constexpr double least_margin = 0.01;
    constexpr double margin_a_pixel = 2e-6; // some thirty times a float's rounding
    origin_ = area.center();
    area = area.grown(least_margin + margin_a_pixel * length(area.size()));
    for (const Body* body : bodies_in(area)) add(*body);
    for (const auto& field : space.fields) {
      if (!sim::passes(field->body, filter)) continue;
      field->each_edge(area, [&](const SolidEdge& edge) {
        if (!edge.one_way) map.blockers.push_back({{edge.from - origin_, edge.to - origin_}});
      });
    }
    double reach = length(area.size()) / 2;
    for (const SightMap::Blocker& blocker : map.blockers) {
      reach = std::max({reach, length(blocker.side.from) + blocker.radius, length(blocker.side.to)});
    }
    map.margin = least_margin + margin_a_pixel * reach;
  }

  SightMap::Place place(Vec2 point) const { return {point - origin_, holder_of(point)}; }

  SightMap map;

private:
  std::vector<const Body*> bodies_in(Rect area) const {
    return space_.solids(
        area, [&](const Body& body) { return body.is_obstacle() && !body.options.one_way && passes(body, filter_); });
  }

  void add(const Body& body) {
    const int number = static_cast<int>(numbers_.size()) + 1;
    numbers_[body.serial] = number;
    const Affine pose = Affine::from(body.position - origin_, body.rotation);
    if (body.form.kind == sim::Form::Kind::circle) {
      const Vec2 center = pose(body.form.center);
      map.blockers.push_back({{center, center}, body.form.pieces[0].radius, number});
      return;
    }
    body.form.each_side([&](Segment side) {
      map.blockers.push_back({{pose(side.from), pose(side.to)}, 0, number});
      if (body.form.hollow()) map.blockers.push_back({{pose(side.to), pose(side.from)}, 0, number});
    });
  }

  bool is_on_edge(const sim::Form& form, Vec2 point) const {
    if (form.kind == sim::Form::Kind::circle) {
      return std::abs(distance(form.center, point) - form.pieces[0].radius) <= map.margin;
    }
    bool near = false;
    form.each_side([&](Segment side) { near = near || sim::distance_to(side, point) <= map.margin; });
    return near;
  }

  bool touches_tiles(Vec2 point, Rect around) const {
    bool touches = false;
    for (const auto& field : space_.fields) {
      if (!sim::passes(field->body, filter_)) continue;
      touches = touches || field->tiles.solid_at(point);
      field->each_edge(around, [&](const SolidEdge& edge) { touches = touches || !edge.one_way; });
    }
    return touches;
  }

  int holder_of(Vec2 point) const {
    const Rect around = Rect::from(point, {}).grown(map.margin);
    if (touches_tiles(point, around)) return SightMap::undecided;
    int holder = SightMap::in_the_open;
    for (const Body* body : bodies_in(around)) {
      const Vec2 local = body->pose().undo(point);
      if (is_on_edge(body->form, local)) return SightMap::undecided;
      if (!body->form.contains(local)) continue;
      if (holder != SightMap::in_the_open) return SightMap::undecided;
      holder = numbers_.at(body->serial);
    }
    return holder;
  }

  const sim::Space& space_;
  const QueryFilter& filter_;
  Vec2 origin_;
  std::map<std::uint64_t, int> numbers_; ///< by serial
};

} // namespace

SightMap Physics::sight_map(std::span<const Vec2> viewers, std::span<const Vec2> targets,
                            const QueryFilter& filter) const {
  if (viewers.empty() || targets.empty()) return {};
  Rect area = Rect::from(viewers.front(), {});
  for (const auto points : {viewers, targets}) {
    for (const Vec2 point : points) {
      physics_limits::check_point("a point of view", point);
      area = area.joined(Rect::from(point, {}));
    }
  }
  Survey survey(state_->space, filter, area);
  for (const Vec2 point : viewers) survey.map.viewers.push_back(survey.place(point));
  for (const Vec2 point : targets) survey.map.targets.push_back(survey.place(point));
  return std::move(survey.map);
}

} // namespace wisp
