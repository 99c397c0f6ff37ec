// Printing, loading other files, and the library's view of the interpreter.

#include <bit>

#include "engine/core/finally.hpp"
#include "scripting/bindings/binding.hpp"
#include "scripting/bindings/host.hpp"
#include "scripting/vm/watchdog.hpp"

namespace wisp::vm {
namespace {

namespace fs = std::filesystem;

std::string with_extension(const std::string& name) { return name.ends_with(".rb") ? name : name + ".rb"; }

bool load_once(Call& call, Host& host, const fs::path& file) {
  const fs::path original = host.files.original(file);
  if (!host.required.insert(original).second) return false;
  bool loaded = false;
  const Finally forget([&] {
    if (!loaded) host.required.erase(original);
  });
  call.interpreter().run_source(read_text(file), host.files.display(file));
  loaded = true;
  return true;
}

fs::path calling_file(const Call& call, const Host& host) {
  const char* name = game_line(call.mrb).file;
  for (const fs::path& file : host.required) {
    if (name != nullptr && host.files.display(file) == name) return file;
  }
  return host.files.folders().game / "game.rb";
}

void bind_loading(Module& kernel) {
  kernel.method("require", "Runs a Ruby file of the game, unless it has run already.", {arg("name")},
                [](Call& call, Host& host, const std::string& name) {
                  return load_once(call, host, host.files.find(with_extension(name)));
                });
  kernel.method("require_relative", "The same, starting from the folder of the file that calls it.", {arg("name")},
                [](Call& call, Host& host, const std::string& name) {
                  return load_once(call, host, host.files.find_beside(calling_file(call, host), with_extension(name)));
                });
  kernel.method("__dir__", "The folder of the file that calls it.", {},
                [](Call& call, Host& host) { return calling_file(call, host).parent_path().string(); });
}

} // namespace

void bind_kernel(Interpreter& ruby) {
  Module kernel(ruby, "Kernel", "What can be called anywhere.");
  bind_loading(kernel);

  Module library = native(ruby);
  library.function("write", "", {arg("text")},
                   [](Host& host, const std::string& text) { host.options.log.output(text); });
  library.function("write_error", "", {arg("text")},
                   [](Host& host, const std::string& text) { host.options.log.errors(text); });
  library.function("unknown_name", "", {arg("what"), arg("given"), arg("choices")},
                   [](const std::string& what, const Name& given, const std::vector<Name>& choices) {
                     std::vector<std::string> names;
                     names.reserve(choices.size());
                     for (const Name& choice : choices) names.push_back(choice.text);
                     return unknown_name(what, given.text, names);
                   });
  library.function(
      "nearest_name", "", {arg("given"), arg("choices")},
      [](const Name& given, const std::vector<std::string>& names) { return nearest_name(given.text, names); });
  library.function("show", "", {arg("value")}, [](Call& call, mrb_value value) { return show(call.mrb, value); });
  library.function("caller_line", "", {}, [](Call& call) {
    const SourceLine line = game_line(call.mrb);
    return line.file == nullptr ? std::nullopt : std::optional(fmt::format("{}:{}", line.file, line.line));
  });
  library.function("code_of", "", {}, [](Block block) {
    if (!mrb_proc_p(block.value) || MRB_PROC_CFUNC_P(mrb_proc_ptr(block.value)))
      fail(Fault::type, "this needs a block");
    return static_cast<std::int64_t>(std::bit_cast<std::uintptr_t>(mrb_proc_ptr(block.value)->body.irep));
  });
  // instance_exec would give every object a class of its own.
  library.function("run_as", "", {arg("object")}, [](Call& call, mrb_value object, Block block) {
    return mrb_yield_with_class(call.mrb, block.value, 1, &object, object, mrb_obj_class(call.mrb, object));
  });
  library.function("watchdog", "", {arg("seconds").range(0)},
                   [](Call& call, double seconds) { call.interpreter().watchdog().set_seconds(seconds); });
  library.function("feed_watchdog", "", {}, [](Call& call) { call.interpreter().watchdog().restart_clock(); });
  library.function("digest", "", {arg("text")},
                   [](const std::string& text) { return fmt::format("{:016x}", hash_bytes(text)); });
  library.function("version", "", {}, [] { return std::string(WISP_VERSION); });
}

} // namespace wisp::vm
