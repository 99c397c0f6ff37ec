#include "scripting/runtime/runtime.hpp"

#include <sstream>

#include "engine/platform/system.hpp"
#include "scripting/bindings/binding.hpp"
#include "scripting/runtime/guest.hpp"
#include "scripting/runtime/standard_library.hpp"
#include "scripting/vm/watchdog.hpp"

/// scripting/lib, compiled by the build.
extern "C" const std::uint8_t wisp_library[]; // NOLINT(*-avoid-c-arrays)

namespace wisp {
namespace {

/// game.rb and the tests are not looked up by name, so nothing else asks where their links lead.
void check_inside(const Folders& folders, const std::filesystem::path& script) {
  const auto holds = [&](const std::filesystem::path& folder) {
    return !folder.empty() && std::ranges::mismatch(folder, script).in1 == folder.end();
  };
  if (folders.anywhere || holds(folders.game) || holds(folders.shared_assets)) return;
  fail(Fault::file, "\"{}\" is outside the game's folder. Copy the file into the game.", script.string());
}

/// Empty if there is no such line.
std::string line_of(const std::string& text, int number) {
  std::istringstream lines(text);
  std::string line;
  while (number-- > 0) {
    if (!std::getline(lines, line)) return "";
  }
  return line;
}

} // namespace

Runtime::Runtime(const RuntimeOptions& options) : need_graphics_(options.need_graphics), host_(options.host) {
  vm::Limits limits{.bytes = options.most_bytes};
  if (!options.is_game) limits.seconds = 0;
  ruby_ = std::make_unique<vm::Interpreter>(limits, static_cast<Host*>(&host_));
  host_.runtime = this;
  host_.stage.debug = options.debug;
  host_.capture = [this] { return capture(); };
  host_.renderer = [this]() -> Renderer& { return renderer(); };
  host_.input.apply({.wall_time = options.wall_time});
  ruby_->protect([&](mrb_state* mrb) {
    vm::bind_all(*ruby_);
    vm::bind_standard_library(*ruby_);
    vm::bind_guests(*ruby_);
    bind_replay();
    bind_measuring();
    bind_permissions();
    mrb_define_global_const(mrb, "ARGV", vm::write(mrb, options.arguments));
    ruby_->run_bytecode(&wisp_library[0]);
  });
  if (options.is_game) call("use_game_clock");
}

Runtime::~Runtime() {
  if (renderer_) need_graphics_();
}

/// Whoever reads game.rb must see what the game asks for. `eval` can claim any file and line, so the line is read too.
void Runtime::bind_permissions() {
  vm::native(*ruby_).function("allow_network", "", {}, [](vm::Call& call, Host& host) {
    const std::filesystem::path& script = static_cast<OwnHost&>(host).runtime->script_;
    const std::string name = host.files.display(script);
    const vm::SourceLine asking = vm::game_line(call.mrb);
    const auto is_declared = [&] {
      const std::string source = read_text(host.files.version_of(script).value_or(script));
      return asking.file != nullptr && asking.file == name &&
             line_of(source, asking.line).find("network") != std::string::npos;
    };
    if (!host.files.folders().anywhere && !is_declared())
      fail(Fault::state, "the line `network` must be in {} itself, where a player can see it", name);
    host.network.allow();
  });
}

void Runtime::call(const char* function) {
  ruby_->protect([&](mrb_state* mrb) { mrb_funcall(mrb, mrb_obj_value(ruby_->wisp_module()), function, 0); });
}

void Runtime::load(const std::filesystem::path& file) {
  if (script_.empty()) {
    script_ = std::filesystem::weakly_canonical(file);
    return load_script();
  }
  ruby_->protect([&](mrb_state* /*mrb*/) {
    const std::filesystem::path path = std::filesystem::weakly_canonical(file);
    check_inside(host_.files.folders(), path);
    host_.required.insert(path);
    ruby_->run_source(read_text(host_.files.version_of(path).value_or(path)), host_.files.display(path));
  });
}

void Runtime::start(const std::string& scene) {
  ruby_->protect([&](mrb_state* mrb) {
    const mrb_value name = scene.empty() ? mrb_nil_value() : vm::write(mrb, vm::Name{scene});
    mrb_funcall(mrb, mrb_obj_value(ruby_->wisp_module()), "start", 1, name);
  });
}

void Runtime::tick(const InputRecord& input) {
  host_.input.apply(input);
  const double began = now_seconds();
  call("tick");
  if (!host_.stage.debug) return;
  constexpr std::size_t frames_kept = 120;
  std::vector<FrameCost>& costs = host_.stage.costs;
  if (costs.size() >= frames_kept) costs.erase(costs.begin());
  costs.push_back({.update_seconds = now_seconds() - began});
}

void Runtime::draw(DrawTarget target, double blend) {
  const double began = now_seconds();
  call("draw");
  paint(target, blend);
  if (!host_.stage.debug || host_.stage.costs.empty()) return;
  host_.stage.costs.back().draw_seconds = now_seconds() - began;
  host_.stage.costs.back().draw_calls = draw_calls();
}

Renderer& Runtime::renderer() {
  if (!need_graphics_) fail(Fault::state, "this game is running without graphics, so it cannot be drawn");
  need_graphics_();
  if (!renderer_) {
    renderer_ =
        std::make_unique<Renderer>(host_.pictures, host_.fonts, host_.files.folders().shared_assets / "shaders");
    painter_ = std::make_unique<StagePainter>(*renderer_, host_.pictures);
  }
  return *renderer_;
}

void Runtime::paint(DrawTarget target, double blend) {
  renderer();
  painter_->paint(host_.stage, target, blend);
}

Image Runtime::capture() {
  renderer();
  const RenderTarget target(host_.stage.canvas);
  paint(&target, 1);
  return target.read_pixels();
}

void Runtime::bind_measuring() {
  vm::Module library = vm::native(*ruby_);
  library.function("clock_seconds", "", {}, [] { return now_seconds(); });
  library.function("peak_megabytes", "", {}, [] { return peak_rss_mb(); });
  library.function("draw_unseen", "", {}, [](Host& host) {
    Runtime& self = *static_cast<OwnHost&>(host).runtime;
    self.renderer();
    constexpr Cell usual_window{1280, 720};
    if (!self.unseen_) self.unseen_.emplace(usual_window);
    self.paint(&*self.unseen_, 1);
    finish_drawing();
  });
}

Image Runtime::screenshot() {
  call("draw");
  return capture();
}

std::string Runtime::evaluate(std::string_view code) {
  std::string result;
  ruby_->protect([&](mrb_state* mrb) {
    const mrb_value text = mrb_obj_as_string(mrb, ruby_->run_source(code, "(eval)"));
    result.assign(RSTRING_PTR(text), static_cast<std::size_t>(RSTRING_LEN(text)));
  });
  return result;
}

} // namespace wisp
