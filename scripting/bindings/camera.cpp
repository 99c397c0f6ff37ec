#include "scripting/bindings/handles.hpp"

namespace wisp::vm {

struct CameraRef {
  WorldPointer world;
};
WISP_WRAPS(CameraRef, "Wisp::Camera");

template <>
struct Receiver<CameraRef, LiveWorld> {
  static LiveWorld& from(Call& call) { return running(Receiver<CameraRef, CameraRef>::from(call).world); }
};

template <>
struct Receiver<CameraRef, Camera> {
  static Camera& from(Call& call) { return Receiver<CameraRef, LiveWorld>::from(call).camera; }
};

namespace {

/// The top left of a world's component, on the canvas.
Vec2 corner_of(const LiveWorld& world) { return unwrap<NodeRef>(world.peer)->node->to_canvas()({}); }

void declare_following(Class<CameraRef>& camera) {
  camera.command(
      "follow", "Keeps an object in the middle, or with nil stops. `lag` is the seconds that it takes to catch up.",
      {arg("object"), key("lag").or_else(0).range(0), key("offset")},
      [](LiveWorld& world, Call& call, std::optional<Present> target, double lag, std::optional<Vec2> offset) {
        if (!target) {
          world.camera.stop_following();
        } else if (&target->world == &world) {
          world.camera.follow(world.objects, target->id, lag, offset.value_or(Vec2{}));
        } else {
          fail(Fault::argument, "a camera can follow only an object of its own world");
        }
        return Object<EntityRef>{call.argument(0).value};
      });
  camera.method("target", "The object that it follows.", {}, [](LiveWorld& world) {
    const ObjectId target = world.camera.target();
    return Object<std::optional<EntityRef>>{target ? world.peer_of(World::owner_of(target)) : mrb_nil_value()};
  });
  camera.method("lag", "As given to `follow`.", {}, [](Camera& self) { return self.lag(); });
  camera.method("offset", "As given to `follow`.", {}, [](Camera& self) { return self.offset(); });
}

} // namespace

void bind_camera(Interpreter& ruby) {
  constexpr double greatest_zoom = 100;
  constexpr double strongest_shake = 1000;
  Class<CameraRef> camera(ruby, "Which part of a world is seen. It starts with the world's (0, 0) at its top left.");
  camera.property(
      arg("position"), "The middle of the view.", [](Camera& self) { return self.position(); },
      [](Camera& self, Vec2 position) { self.set_position(position); });
  camera.property(
      arg("zoom").range(1 / greatest_zoom, greatest_zoom), "2 makes everything twice as large.",
      [](Camera& self) { return self.zoom(); }, [](Camera& self, double zoom) { self.set_zoom(zoom); });
  camera.property(
      arg("bounds"), "The rectangle that the view stays inside, or nil.", [](Camera& self) { return self.bounds(); },
      [](Camera& self, std::optional<Rect> bounds) { self.set_bounds(bounds); });
  declare_following(camera);
  camera.command("shake", "Jolts the picture by so many pixels, dying away.",
                 {arg("pixels").or_else(4).range(0, strongest_shake), arg("seconds").or_else(0.3).range(0)},
                 [](Camera& self, double pixels, double seconds) { self.shake(pixels, seconds); });
  camera.method("view", "The rectangle of the world that is seen.", {}, [](Camera& self) { return self.view(); });
  camera.method("to_world", "The point of the world under a point of the canvas.", {arg("point")},
                [](LiveWorld& world, Vec2 point) { return world.camera.to_world(point - corner_of(world)); });
  camera.method("to_screen", "Where a point of the world is on the canvas.", {arg("point")},
                [](LiveWorld& world, Vec2 point) { return world.camera.to_screen(point) + corner_of(world); });

  native(ruby).function("camera_of", "", {arg("world")}, [](NodeRef& world) { return CameraRef{world.world()}; });
}

} // namespace wisp::vm
