#include "scripting/bindings/binding.hpp"
#include "scripting/bindings/host.hpp"

namespace wisp::vm {
namespace {

namespace fs = std::filesystem;

/// What the game wrote comes before what it shipped with.
fs::path readable(const Host& host, const std::string& name) {
  std::error_code ignored;
  try {
    fs::path written = host.files.written(name);
    if (fs::is_regular_file(written, ignored)) return written;
  } catch (const Error&) {
    // A name that cannot be written to, such as a full path, may still be read.
    return host.files.find(name);
  }
  return host.files.find(name);
}

} // namespace

void bind_file(Interpreter& ruby) {
  Module file(ruby, "File",
              "Text files. A game reads its own folder and the shared assets, and writes its data folder.");
  file.function("read", "The whole of a text file, with plain line ends.", {arg("name")},
                [](Host& host, const std::string& name) { return read_text(readable(host, name)); });
  file.function("write", "Replaces a file in one step, so that a crash cannot leave half of it.",
                {arg("name"), arg("text")}, [](Host& host, const std::string& name, const std::string& text) {
                  if (!host.muted) write_atomically(host.files.writable(name), text);
                  return text.size();
                });
  file.function("exist?", "Whether `read` would find it.", {arg("name")}, [](Host& host, const std::string& name) {
    try {
      return !readable(host, name).empty();
    } catch (const Error&) {
      return false;
    }
  });
}

} // namespace wisp::vm
