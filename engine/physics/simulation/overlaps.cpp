#include "engine/physics/simulation/overlaps.hpp"

#include "engine/physics/shapes/units.hpp"

namespace wisp::sim {
namespace {

/// A touch begins with a real overlap and lasts until there is a real gap, so that it does not flicker.
constexpr double beginning_gap = -slop / 2;
constexpr double ending_gap = 0.5;

class Lookout {
public:
  /// The body is at the end of `path`.
  Lookout(const Space& space, TouchBook& touches, const Body& body, Segment path, bool between_steps)
      : space_(space), touches_(touches), body_(body), travel_(path.to - path.from), between_steps_(between_steps) {
    const Rect bounds = body.bounds().moved(path.to - body.position);
    area_ = bounds.joined(bounds.moved(-travel_)).grown(ending_gap);
    pose_ = Affine::from(path.to, body.rotation);
  }

  void look() {
    space_.each_sensor(area_, [&](const Body& other) {
      if (!wanted(other)) return;
      const Affine pose = other.pose();
      for (const Convex& piece : other.form.pieces) test(other, piece.placed(pose));
    });
    if (body_.is(BodyType::dynamic)) return;
    space_.each_solid_piece(area_, [&](const Body& other, std::size_t piece) {
      if (wanted(other)) test(other, other.form.pieces[piece].placed(other.pose()), other.options.one_way);
    });
    for (const auto& field : space_.fields) {
      if (wanted(field->body)) look_at(*field);
    }
  }

private:
  bool wanted(const Body& other) const {
    if (!reportable(body_, other) || (between_steps_ && other.is_obstacle())) return false;
    const auto either = [&](BodyType type) { return body_.is(type) || other.is(type); };
    return (either(BodyType::sensor) || (either(BodyType::kinematic) && !either(BodyType::dynamic))) &&
           body_.meets(other);
  }

  void look_at(const TileField& field) {
    field.each_edge(
        area_, [&](const SolidEdge& edge) { test(field.body, Convex::line(edge.from, edge.to, true), edge.one_way); });
    const Vec2 middle = pose_(body_.form.pieces[0].middle());
    if (!field.tiles.solid_at(middle)) return;
    constexpr double last = 2; // any edge that was found says more
    const Vec2 back = travel_ == Vec2{} ? space_.up() : -normalized(travel_);
    touches_.note({&body_, &field.body, back, middle, last, true});
  }

  void test(const Body& other, const Convex& theirs, bool one_way = false) {
    if (!area_.touches(theirs.bounds())) return;
    const bool old = touches_.touched(body_, other);
    const bool linked = touches_.linked(body_, other);
    // Only a sensor notices a one-way platform that it is passing through.
    const bool sensing = body_.is(BodyType::sensor) || other.is(BodyType::sensor);
    if ((one_way || body_.options.one_way) && !sensing && !linked) return;
    for (const Convex& piece : body_.form.pieces) {
      const Convex mine = piece.placed(pose_);
      if (!old) sweep(other, mine, theirs);
      if (!between_steps_) overlap(other, mine, theirs, linked);
    }
  }

  void sweep(const Body& other, const Convex& mine, const Convex& theirs) {
    const Vec2 closing = travel_ - other.travel;
    if (closing == Vec2{}) return;
    const auto impact = first_impact(mine.moved(-closing), closing, theirs);
    if (!impact) return;
    const Vec2 point = impact->gap.point - other.travel * (1 - impact->fraction);
    touches_.note({&body_, &other, impact->gap.normal, point, between_steps_ ? 0 : impact->fraction});
  }

  void overlap(const Body& other, const Convex& mine, const Convex& theirs, bool linked) {
    if (!mine.bounds().grown(ending_gap).touches(theirs.bounds())) return;
    const Gap gap = gap_between(mine, theirs);
    if (gap.cores_meet || gap.width < (linked ? ending_gap : beginning_gap)) {
      touches_.note({&body_, &other, gap.normal, gap.point, 1, true});
    }
  }

  const Space& space_;
  TouchBook& touches_;
  const Body& body_;
  Vec2 travel_;
  bool between_steps_;
  Rect area_;
  Affine pose_;
};

} // namespace

void note_overlaps(const Space& space, TouchBook& touches, const Body& body) {
  if (body.is(BodyType::dynamic) && !space.has_sensors()) return;
  Lookout(space, touches, body, {body.position - body.travel, body.position}, false).look();
}

void note_passing(const Space& space, TouchBook& touches, const Body& body, Segment path) {
  Lookout(space, touches, body, path, true).look();
}

} // namespace wisp::sim
