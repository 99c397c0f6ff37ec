
#include <bit>

#include "engine/core/random.hpp"
#include "scripting/bindings/binding.hpp"

namespace wisp::vm {

template <>
struct Receiver<Vec2, Vec2> {
  static Vec2 from(Call& call) {
    const Vec2* self = vec2_in(call.self);
    if (self == nullptr) reject_blank("Vec2");
    return *self;
  }
};

namespace {

void bind_arithmetic(Class<Vec2>& vec2) {
  vec2.method("+", "The sum.", {arg("other")}, [](Vec2 self, Vec2 other) { return self + other; });
  vec2.method("-", "The difference.", {arg("other")}, [](Vec2 self, Vec2 other) { return self - other; });
  vec2.method("*", "Scaled by a number, or part by part by a pair.", {arg("factor")},
              [](Vec2 self, Pair factor) { return self * factor.value; });
  vec2.method("/", "Divided by a number, or part by part by a pair.", {arg("divisor")}, [](Vec2 self, Pair divisor) {
    if (divisor.value.x == 0 || divisor.value.y == 0) fail(Fault::argument, "a Vec2 cannot be divided by 0");
    return self / divisor.value;
  });
  vec2.method("-@", "The opposite.", {}, [](Vec2 self) { return Vec2{} - self; });
  vec2.method("dot", "The dot product.", {arg("other")}, [](Vec2 self, Vec2 other) { return dot(self, other); });
  vec2.method("cross", "Above 0 if the other points clockwise of this one.", {arg("other")},
              [](Vec2 self, Vec2 other) { return cross(self, other); });
  vec2.method("round", "Each part rounded to a whole number.", {}, [](Vec2 self) { return rounded(self); });
  vec2.method("floor", "Each part rounded down.", {}, [](Vec2 self) {
    return Vec2{std::floor(self.x), std::floor(self.y)};
  });
  vec2.method("abs", "Each part without its sign.", {}, [](Vec2 self) {
    return Vec2{std::abs(self.x), std::abs(self.y)};
  });
}

void bind_geometry(Class<Vec2>& vec2) {
  vec2.method("length", "How long it is.", {}, [](Vec2 self) { return length(self); });
  vec2.method("angle", "Its direction in degrees: 0 is right and 90 is down.", {},
              [](Vec2 self) { return to_degrees(std::atan2(self.y, self.x)); });
  vec2.method("zero?", "Whether both parts are 0.", {}, [](Vec2 self) { return self == Vec2{}; });
  vec2.method("normalize", "The same direction with a length of 1. Zero stays zero.", {},
              [](Vec2 self) { return normalized(self); });
  vec2.method("limit", "The same direction, no longer than this.", {arg("length").range(0)},
              [](Vec2 self, double most) { return length(self) > most ? normalized(self) * most : self; });
  vec2.method("rotate", "Turned clockwise.", {arg("degrees")},
              [](Vec2 self, double degrees) { return rotated(self, degrees); });
  vec2.method("distance_to", "How far away a point is.", {arg("point")},
              [](Vec2 self, Vec2 point) { return distance(self, point); });
  vec2.method("direction_to", "The way to a point, with a length of 1.", {arg("point")},
              [](Vec2 self, Vec2 point) { return normalized(point - self); });
  vec2.method("lerp", "A fraction of the way to a point.", {arg("point"), arg("fraction")},
              [](Vec2 self, Vec2 point, double fraction) { return lerp(self, point, fraction); });
  vec2.method("toward", "A step toward a point that does not pass it.", {arg("point"), arg("step").range(0)},
              [](Vec2 self, Vec2 point, double step) {
                return distance(self, point) <= step ? point : self + normalized(point - self) * step;
              });
}

} // namespace

void bind_vec2(Interpreter& ruby) {
  ruby.api().vec2 = mrb_define_class(ruby.state(), "Vec2", ruby.state()->object_class);
  MRB_SET_INSTANCE_TT(ruby.api().vec2, MRB_TT_ISTRUCT);
  Class<Vec2> vec2(ruby, "Vec2", "A point or a direction. It never changes. Wherever one is taken, so is `[x, y]`.");

  const auto make = [](double x, double y) { return Vec2{x, y}; };
  vec2.function("[]", "Makes one.", {arg("x"), arg("y")}, make);
  vec2.function("new", "Makes one.", {arg("x").or_else(0), arg("y").or_else(0)}, make);
  vec2.function("from", "Makes one from `[x, y]`.", {arg("point")}, [](Vec2 point) { return point; });
  vec2.function("from_angle", "Points so many degrees clockwise from the right.",
                {arg("degrees"), arg("length").or_else(1)}, [](double degrees, double size) {
                  return rotated({size, 0}, degrees);
                });
  vec2.method("x", "Pixels to the right.", {}, [](Vec2 self) { return self.x; });
  vec2.method("y", "Pixels down.", {}, [](Vec2 self) { return self.y; });
  vec2.method("hash", "Equal points are the same key of a hash.", {}, [](Vec2 self) {
    // Adding 0 turns -0.0 into 0.0, which it equals.
    const std::uint64_t bits = scramble(std::bit_cast<std::uint64_t>(self.x + 0.0));
    return static_cast<std::int64_t>(scramble(bits ^ std::bit_cast<std::uint64_t>(self.y + 0.0)));
  });
  bind_arithmetic(vec2);
  bind_geometry(vec2);
}

} // namespace wisp::vm
