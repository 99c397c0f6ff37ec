#include "scripting/bindings/tools.hpp"

#include <cstdlib>

#include "engine/files/programs.hpp"
#include "engine/render/text/font_files.hpp"
#include "scripting/bindings/host.hpp"

namespace wisp::vm {
namespace {

namespace fs = std::filesystem;

fs::path tool_path(const Host& host, const std::string& name) {
  check_tool(host);
  if (name.find('\0') != std::string::npos) fail(Fault::argument, "a file's name cannot hold a zero byte");
  return name;
}

void check(std::error_code problem, std::string_view action, const std::string& name) {
  if (problem) fail(Fault::file, "cannot {} {}: {}", action, name, describe(problem));
}

std::optional<Name> kind_of(const fs::path& path) {
  std::error_code ignored;
  if (!fs::exists(fs::symlink_status(path, ignored))) return std::nullopt;
  if (fs::is_regular_file(path, ignored)) return Name{"file"};
  if (!fs::is_directory(path, ignored)) return Name{"other"};
  return Name{fs::is_symlink(path, ignored) ? "linked_folder" : "folder"};
}

/// An atomic write replaces a file whatever its permissions, so a tool asks first.
bool is_read_only(const fs::path& file) {
  constexpr auto writing = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
  std::error_code ignored;
  const fs::file_status status = fs::status(file, ignored);
  return fs::exists(status) && (status.permissions() & writing) == fs::perms::none;
}

/// Changes when the file does, and costs no reading.
std::string stamp_of(const fs::path& file) {
  std::error_code ignored;
  return fmt::format("{} {}", fs::last_write_time(file, ignored).time_since_epoch().count(),
                     fs::file_size(file, ignored));
}

void set_mode(const fs::path& file, bool runnable) {
  constexpr auto plain = fs::perms{0644};
  constexpr auto program = fs::perms{0755};
  std::error_code problem;
  fs::permissions(file, runnable ? program : plain, problem);
  check(problem, "set the permissions of", file.string());
}

template <class Paths>
std::vector<std::string> names_of(const Paths& paths) {
  return {paths.begin(), paths.end()};
}

void bind_places(Module& library) {
  library.function("places", "", {}, [](Host& host) {
    check_tool(host);
    const char* const home = std::getenv("HOME");
    std::error_code ignored;
    return Table<Name, std::string>{{{{"home"}, home != nullptr ? home : ""},
                                     {{"current"}, fs::current_path(ignored)},
                                     {{"data"}, host.files.folders().data},
                                     {{"wisp"}, host.files.folders().shared_assets.parent_path()},
                                     {{"executable"}, executable_path()}}};
  });
  library.function("real_path", "", {arg("path")}, [](Host& host, const std::string& name) {
    std::error_code problem;
    const fs::path real = fs::weakly_canonical(fs::absolute(tool_path(host, name), problem), problem);
    check(problem, "use", name);
    return (real.has_filename() ? real : real.parent_path()).string();
  });
  library.function("kind_of_file", "", {arg("path")},
                   [](Host& host, const std::string& name) { return kind_of(tool_path(host, name)); });
  library.function("read_only?", "", {arg("path")},
                   [](Host& host, const std::string& name) { return is_read_only(tool_path(host, name)); });
  library.function("file_stamp", "", {arg("path")},
                   [](Host& host, const std::string& name) { return stamp_of(tool_path(host, name)); });
  library.function("file_digest", "", {arg("path")}, [](Host& host, const std::string& name) {
    return fmt::format("{:016x}", hash_bytes(read_file(tool_path(host, name))));
  });
}

void bind_changes(Module& library) {
  library.function("make_folders", "", {arg("path")},
                   [](Host& host, const std::string& name) { make_folders(tool_path(host, name)); });
  // The copy is the user's to edit, even where the installed original is read-only.
  library.function("copy_file", "", {arg("from"), arg("to")},
                   [](Host& host, const std::string& from, const std::string& to) {
                     std::error_code problem;
                     fs::copy_file(tool_path(host, from), tool_path(host, to), problem);
                     check(problem, fmt::format("copy {} to", from), to);
                     set_mode(to, false);
                   });
  library.function("make_runnable", "", {arg("path")},
                   [](Host& host, const std::string& name) { set_mode(tool_path(host, name), true); });
  library.function("move_file", "", {arg("from"), arg("to")},
                   [](Host& host, const std::string& from, const std::string& to) {
                     std::error_code problem;
                     fs::rename(tool_path(host, from), tool_path(host, to), problem);
                     check(problem, "write", to);
                   });
  library.function("remove_all", "", {arg("path")}, [](Host& host, const std::string& name) {
    std::error_code problem;
    fs::remove_all(tool_path(host, name), problem);
    check(problem, "remove", name);
  });
}

} // namespace

void check_tool(const Host& host) {
  if (!host.files.folders().anywhere) fail(Fault::state, "only Wisp's tools can do this, and not a game");
}

void bind_tools(Interpreter& ruby) {
  Module library = native(ruby);
  bind_places(library);
  bind_changes(library);
  library.function("run_program", "", {arg("words"), arg("must_succeed")},
                   [](Host& host, const std::vector<std::string>& words, bool must_succeed) {
                     check_tool(host);
                     const ProgramResult result = run_program(words);
                     if (must_succeed && !result.succeeded) fail(Fault::file, "{}", result.output);
                     return result.output;
                   });
  library.function("environment", "", {arg("name")}, [](Host& host, const std::string& name) {
    check_tool(host);
    const char* const value = std::getenv(name.c_str());
    return std::string(value != nullptr ? value : "");
  });
  library.function("quit_requested?", "", {}, [](Host& host) { return host.input.record().quit_requested; });
  library.function("loaded_libraries", "", {}, [](Host& host) {
    check_tool(host);
    return names_of(loaded_libraries());
  });
  library.function("font_files", "", {arg("text")}, [](Host& host, const std::string& text) {
    check_tool(host);
    return names_of(font_files(host.files.folders().shared_assets, text));
  });
}

} // namespace wisp::vm
