// The part of Runtime that changes a game while it runs: reloading, restarting and the console.
#include "engine/core/finally.hpp"
#include "scripting/bindings/live.hpp"
#include "scripting/runtime/replay/test_replay.hpp"
#include "scripting/runtime/runtime.hpp"

namespace wisp {
namespace {

namespace fs = std::filesystem;

bool is_picture(const fs::path& file) {
  constexpr std::array<std::string_view, 6> endings{".png", ".jpg", ".jpeg", ".bmp", ".gif", ".tga"};
  std::string ending = file.extension().string();
  std::ranges::transform(ending, ending.begin(), [](unsigned char letter) { return std::tolower(letter); });
  return std::ranges::find(endings, ending) != endings.end();
}

bool is_sound(const fs::path& file) {
  const fs::path ending = file.extension();
  return ending == ".wav" || ending == ".ogg" || ending == ".mp3";
}

/// Null unless the game has drawn from this file.
std::optional<PictureId> loaded_picture(Pictures& pictures, const fs::path& file) {
  if (!is_picture(file)) return std::nullopt;
  try {
    const std::uint64_t before = pictures.revision();
    const PictureId picture = pictures.load(file);
    if (pictures.revision() == before) return picture;
    pictures.release(picture);
  } catch (const Error&) {
    return std::nullopt;
  }
  return std::nullopt;
}

} // namespace

std::string Runtime::ask(const char* module, const char* function, std::initializer_list<std::string_view> arguments) {
  std::string answer;
  ruby_->protect([&](mrb_state* mrb) {
    std::vector<mrb_value> values;
    for (const std::string_view argument : arguments) values.push_back(vm::to_ruby(mrb, argument));
    const mrb_value receiver = mrb_obj_value(mrb_module_get_under(mrb, ruby_->wisp_module(), module));
    const mrb_value result =
        mrb_funcall_argv(mrb, receiver, mrb_intern_cstr(mrb, function), std::ssize(values), values.data());
    if (mrb_string_p(result)) answer = vm::bytes_of(result);
  });
  return answer;
}

std::string Runtime::engine_version() { return WISP_VERSION; }

std::uint32_t Runtime::state_hash() {
  std::uint32_t hash = 0;
  ruby_->protect([&](mrb_state* mrb) {
    const mrb_value hasher = mrb_obj_value(mrb_module_get_under(mrb, ruby_->wisp_module(), "Fingerprint"));
    const mrb_value result = mrb_funcall(mrb, hasher, "of_game", 0);
    if (mrb_integer_p(result)) hash = static_cast<std::uint32_t>(mrb_integer(result));
  });
  return hash;
}

bool Runtime::repaint(const fs::path& file) {
  const std::optional<PictureId> picture = loaded_picture(host_.pictures, file);
  if (!picture) return false;
  try {
    Image image = Image::load(file);
    if (Cell{image.width(), image.height()} != host_.pictures.size(*picture)) return false;
    host_.pictures.replace(*picture, std::move(image));
    return true;
  } catch (const Error&) {
    return false;
  }
}

void Runtime::use_files(Substitutes substitutes) {
  for (const auto& [file, old] : host_.files.substitutes()) {
    if (const auto picture = loaded_picture(host_.pictures, file)) host_.pictures.release(*picture);
    if (is_sound(file)) host_.audio.forget_files();
  }
  host_.pictures_by_name.clear();
  host_.latest_clips.clear();
  host_.aseprite_clips.clear();
  host_.files.substitute(std::move(substitutes));
}

/// A test's own files and constants stay.
void Runtime::load_again() {
  const bool everything = !replayed_;
  if (everything) {
    std::ranges::set_difference(host_.required, loaded_with_script_, std::inserter(loaded_later_, loaded_later_.end()));
    host_.required.clear();
  }
  for (const fs::path& file : loaded_with_script_) host_.required.erase(file);
  ask("Reload", everything ? "forget_everything" : "forget_game");
  load_script();
  // Saved objects may be of a class from a file that a scene required.
  for (const fs::path& file : loaded_later_) {
    if (!host_.required.contains(file) && host_.files.version_of(file)) load(file);
  }
}

void Runtime::load_script() {
  const std::set<fs::path> others = host_.required;
  const Finally note([&] {
    loaded_with_script_.clear();
    std::ranges::set_difference(host_.required, others, std::inserter(loaded_with_script_, loaded_with_script_.end()));
  });
  ask("Reload", "begin_loading");
  load(script_);
  ask("Reload", "end_loading");
}

std::string Runtime::reload(Substitutes substitutes) {
  {
    // The files must change even if the game cannot be handed over, or a recording would go out of step.
    const Finally change([&] { use_files(std::move(substitutes)); });
    ask("Reload", "prepare");
  }
  {
    vm::set_muted(host_, true);
    const Finally unmute([&] { vm::set_muted(host_, false); });
    load_again();
  }
  return ask("Reload", "finish");
}

void Runtime::restart(const Opening& opening, const fs::path& data_folder, Substitutes substitutes) {
  Folders folders = host_.files.folders();
  folders.data = data_folder;
  host_.files = GameFiles(folders);
  vm::set_muted(host_, false);
  host_.databases.clear();
  std::destroy_at(&host_.store);
  std::construct_at(&host_.store, data_folder, Storage::scratch);
  std::destroy_at(&host_.network);
  std::construct_at(&host_.network)->set_online(false);
  host_.audio.stop(AudioBus::master);
  host_.input = Input();
  host_.input.apply({.wall_time = opening.wall_time});
  host_.random = Random(opening.seed);
  ruby_->protect([&](mrb_state* mrb) { mrb_define_global_const(mrb, "ARGV", vm::write(mrb, opening.arguments)); });
  ask("Reload", "forget_run");
  ask("DebugOverlay", opening.debug ? "begin_on" : "begin_off");
  use_files(std::move(substitutes));
  load_again();
  start(opening.scene);
}

ConsoleReply Runtime::command(std::string_view code, std::string_view target) {
  try {
    return {ask("Console", "run", {code, target})};
  } catch (vm::ScriptError& error) {
    std::erase_if(error.backtrace,
                  [](const vm::Place& place) { return place.is_library() || place.file == "(console)"; });
    return {error.backtrace.empty() ? fmt::format("{} ({})", error.message, error.kind) : error.headline(), true};
  }
}

void Runtime::bind_replay() {
  vm::native(*ruby_).function("replay", "", {vm::arg("name"), vm::arg("frames").range(0), vm::arg("check")},
                              [](Host& host, const std::string& name, std::optional<std::int64_t> frames, bool checks) {
                                Runtime& self = *static_cast<OwnHost&>(host).runtime;
                                if (self.script_.filename().string().ends_with("_test.rb"))
                                  fail(Fault::state, "replay needs a game.rb to play");
                                auto playback = std::make_shared<Playback>(read_file(host.files.find(name)), name);
                                // The one before it still holds the game's data folder.
                                const std::shared_ptr<Playback> last = std::exchange(self.replayed_, playback);
                                return static_cast<std::int64_t>(replay_in_test(self, *playback, {frames, checks}));
                              });
}

} // namespace wisp
