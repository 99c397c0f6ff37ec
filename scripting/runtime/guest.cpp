#include "scripting/runtime/guest.hpp"

#include "engine/core/finally.hpp"
#include "engine/world/world.hpp"
#include "scripting/bindings/pictures.hpp"
#include "scripting/bindings/tools.hpp"
#include "scripting/runtime/runtime.hpp"

namespace wisp::vm {
namespace {

namespace fs = std::filesystem;

/// Nothing that a guest saves or is given outlives it.
struct Guest {
  TemporaryFolder scratch;
  std::optional<Runtime> runtime;
};

} // namespace

struct GuestRef {
  std::shared_ptr<Guest> guest;

  Runtime& runtime() const {
    if (!guest) fail(Fault::state, "this game has been closed");
    return *guest->runtime;
  }
};
WISP_WRAPS(GuestRef, "Wisp::Guest");

namespace {

/// The guest's errors become the tool's, with the guest's file and line in their message.
template <class Body>
auto guarded(Body body) {
  try {
    return body();
  } catch (const ScriptError& error) {
    throw Error(Fault::state, error.exit_status ? "the game has ended" : error.headline());
  }
}

GuestRef open_guest(Host& host, const std::string& folder, const Table<std::string, std::string>& texts, bool audible) {
  check_tool(host);
  const auto guest = std::make_shared<Guest>();
  Substitutes substitutes;
  for (const auto& [file, text] : texts) {
    const fs::path copy = guest->scratch.path() / fmt::format("{}.rb", substitutes.size());
    write_atomically(copy, text);
    substitutes[file] = copy;
  }
  const Folders folders{folder, host.files.folders().shared_assets, guest->scratch.path() / "data"};
  const Log silence{[](std::string_view /*text*/) {}, [](std::string_view /*text*/) {}};
  guest->runtime.emplace(RuntimeOptions{.host = {.folders = folders,
                                                 .log = audible ? host.options.log : silence,
                                                 .storage = Storage::scratch,
                                                 .audio = audible ? host.options.audio : AudioOutput::silent},
                                        .wall_time = host.input.record().wall_time,
                                        .need_graphics = [&host] { host.renderer(); }});
  guest->runtime->host().files.substitute(std::move(substitutes));
  guest->runtime->host().network.set_online(audible);
  return {guest};
}

/// Lets a world that covers the canvas be seen beyond it, until `undo` is run.
void widen_worlds(Node& node, Vec2 canvas, const Rect& region, std::vector<std::function<void()>>& undo) {
  if (node.box.size() != canvas || node.to_canvas()({}) != Vec2{}) return;
  for (const auto& child : node.children()) widen_worlds(*child, canvas, region, undo);
  if (!node.world) return;
  Camera& camera = node.world->camera;
  undo.emplace_back([&node, box = node.box, before = camera] {
    node.box = box;
    node.world->camera = before;
  });
  const Vec2 middle = camera.to_world(region.center());
  camera.stop_following();
  camera.set_bounds(std::nullopt);
  camera.set_view_size(region.size());
  camera.set_position(middle);
  camera.begin_tick();
  node.box = region;
  for (const auto& child : node.children()) {
    undo.emplace_back([child, box = child->box] { child->box = box; });
    child->box = Rect::from(child->box.corner() - region.corner(), child->box.size());
  }
}

/// `region` is in the pixels of the canvas, and may reach beyond it.
Image picture_of(Runtime& game, const Rect& region, Cell size) {
  Stage& stage = game.host().stage;
  game.run_draw_handlers();
  std::vector<std::function<void()>> undo;
  const Finally restore([&, canvas = stage.canvas] {
    std::for_each(undo.rbegin(), undo.rend(), [](const auto& step) { step(); });
    stage.canvas = canvas;
  });
  for (const auto& root : stage.scenes) {
    if (region != Rect::from({}, to_vec2(stage.canvas))) widen_worlds(*root, to_vec2(stage.canvas), region, undo);
    undo.emplace_back([root, box = root->box] { root->box = box; });
    root->box = Rect::from(root->box.corner() - region.corner(), root->box.size());
  }
  stage.canvas = {static_cast<int>(region.width), static_cast<int>(region.height)};
  StagePainter painter(game.host().renderer(), game.host().pictures);
  const RenderTarget target(size);
  painter.paint(stage, &target);
  return target.read_pixels();
}

/// The tool's own input, with the pointer where the guest would see it.
void tick_guest(Host& host, GuestRef& self, Vec2 mouse) {
  Host& inner = self.runtime().host();
  InputRecord record = host.input.record();
  record.mouse = mouse;
  record.window_size = inner.stage.canvas;
  record.network = inner.network.poll(0);
  for (Transition& transition : record.transitions) transition.mouse.reset();
  guarded([&] { self.runtime().tick(record); });
}

} // namespace

void bind_guests(Interpreter& ruby) {
  const Class<GuestRef> guest(ruby, "");
  Module library = native(ruby);
  library.function("open_guest", "", {arg("folder"), arg("texts"), arg("audible")},
                   [](Host& host, const std::string& folder, const Table<std::string, std::string>& texts,
                      bool audible) { return open_guest(host, folder, texts, audible); });
  library.function("close_guest", "", {arg("guest")}, [](GuestRef& self) { self.guest.reset(); });
  library.function("load_in_guest", "", {arg("guest"), arg("file")},
                   [](GuestRef& self, const std::string& file) { guarded([&] { self.runtime().load(file); }); });
  library.function("ask_guest", "", {arg("guest"), arg("code")}, [](GuestRef& self, const std::string& code) {
    return guarded([&] { return self.runtime().evaluate(code); });
  });
  library.function("tick_guest", "", {arg("guest"), arg("mouse")},
                   [](Host& host, GuestRef& self, Vec2 mouse) { tick_guest(host, self, mouse); });
  library.function("picture_of_guest", "",
                   {arg("guest"), arg("corner"), arg("extent").range(1, Image::longest_side),
                    arg("size").range(1, Image::longest_side)},
                   [](GuestRef& self, Cell corner, Cell extent, Cell size) {
                     const Rect region = Rect::from(to_vec2(corner), to_vec2(extent));
                     return guarded([&] { return picture_of(self.runtime(), region, size); });
                   });
}

} // namespace wisp::vm
