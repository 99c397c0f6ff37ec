// What the readers of LDtk's and Aseprite's files share.
#pragma once

#include <nlohmann/json.hpp>

#include "engine/core/error.hpp"
#include "engine/files/game_files.hpp"

namespace wisp::json_file {

using Json = nlohmann::ordered_json;

/// Throws unless the file holds a JSON object of a sensible size and depth.
Json load(const GameFiles& files, const std::filesystem::path& file);

/// These throw a `Json::exception` or `Unfit` unless the value is as they say.
struct Unfit : std::runtime_error {
  using std::runtime_error::runtime_error;
};
double number(const Json& value);
int integer(const Json& value, int low, int high);
const Json& list(const Json& owner, const char* name);

/// Whether the member is there, and not null.
bool has(const Json& owner, const char* name);

/// "WalkDown" and "walk-down" both become "walk_down".
std::string snake_case(std::string_view name);

/// Runs `read`, and names the file if something in it is missing or of the wrong kind.
template <class Read>
auto reading(const std::string& name, std::string_view kind, const Read& read) {
  try {
    return read();
  } catch (const Json::exception& error) {
    const std::string_view reason = error.what();
    fail(Fault::file, "{} is damaged, or is not {}:{}", name, kind, reason.substr(reason.find(']') + 1));
  } catch (const Unfit& error) {
    fail(Fault::file, "{} is damaged, or is not {}: {}", name, kind, error.what());
  }
}

} // namespace wisp::json_file
