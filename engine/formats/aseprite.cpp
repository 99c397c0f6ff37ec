#include "engine/formats/aseprite.hpp"

#include <numeric>

#include "engine/files/image.hpp"
#include "engine/formats/json/json_file.hpp"
#include "engine/formats/tiled/document.hpp"

namespace wisp {
namespace {

using namespace json_file;
namespace fs = std::filesystem;

constexpr int longest_frame = 3'600'000; ///< milliseconds
constexpr std::size_t most_steps = 1'000'000;

Cell read_size(const Json& box) {
  return {integer(box.at("w"), 1, Image::longest_side), integer(box.at("h"), 1, Image::longest_side)};
}

Cell read_corner(const Json& box) {
  return {integer(box.at("x"), 0, Image::longest_side), integer(box.at("y"), 0, Image::longest_side)};
}

AsepriteFrame read_frame(const Json& frame, Cell sheet) {
  if (frame.value("rotated", false)) throw Unfit("a frame is rotated");
  const Cell corner = read_corner(frame.at("frame"));
  const Cell size = read_size(frame.at("frame"));
  if (corner.x + size.x > sheet.x || corner.y + size.y > sheet.y) throw Unfit("a frame lies outside the picture");
  const bool trimmed = frame.value("trimmed", false);
  return {{corner.x, corner.y, size.x, size.y},
          trimmed ? read_corner(frame.at("spriteSourceSize")) : Cell{},
          trimmed ? read_size(frame.at("sourceSize")) : size,
          integer(frame.at("duration"), 1, longest_frame)};
}

/// Back and forth, the frame at each end is shown once, and each way counts as one repeat.
std::vector<int> play_order(std::vector<int> pass, bool bounces, int repeats) {
  std::vector<int> order = pass;
  const bool turns = bounces && pass.size() > 1;
  const int passes = turns && repeats == 0 ? 2 : repeats;
  for (int done = 1; done < passes && order.size() <= most_steps; ++done) {
    if (turns) std::ranges::reverse(pass);
    order.insert(order.end(), pass.begin() + (turns ? 1 : 0), pass.end());
  }
  if (turns && repeats == 0) order.pop_back();
  return order;
}

AsepriteTag read_tag(const Json& tag, int frames) {
  const int from = integer(tag.at("from"), 0, frames - 1);
  std::vector<int> pass(static_cast<std::size_t>(integer(tag.at("to"), from, frames - 1) - from + 1));
  std::iota(pass.begin(), pass.end(), from);

  const std::string direction = tag.value("direction", "forward");
  const bool bounces = direction == "pingpong" || direction == "pingpong_reverse";
  if (!bounces && direction != "forward" && direction != "reverse") {
    throw Unfit(fmt::format("\"{}\" is not a direction", tiled::excerpt(direction)));
  }
  if (direction.ends_with("reverse")) std::ranges::reverse(pass);
  const auto repeats = tiled::parse_number<int>(tag.value("repeat", "0"));
  if (!repeats || *repeats < 0) throw Unfit("\"repeat\" should be a count");
  return {snake_case(tag.at("name").get<std::string>()), play_order(pass, bounces, *repeats), *repeats == 0};
}

/// Aseprite may write the picture's whole path on the artist's computer, so it is also looked for beside the data.
fs::path find_image(const GameFiles& files, const fs::path& file, const std::string& written) {
  for (const std::string& name : {written, written.substr(written.find_last_of("/\\") + 1)}) {
    if (files.exists((file.parent_path() / name).string())) return files.find_beside(file, name);
  }
  const std::string twin = fs::path(file).replace_extension(".png").string();
  return files.exists(twin) ? files.find(twin) : files.find_beside(file, written);
}

} // namespace

AsepriteSheet load_aseprite(const GameFiles& files, std::string_view name) {
  const fs::path file = files.find(name);
  return reading(files.display(file), "a sheet from Aseprite", [&] {
    const Json json = load(files, file);
    const Json& meta = json.at("meta");
    AsepriteSheet sheet{find_image(files, file, meta.value("image", ""))};
    const Cell size = Image::measure(sheet.image);
    for (const Json& frame : json.at("frames")) sheet.frames.push_back(read_frame(frame, size));
    if (sheet.frames.empty()) throw Unfit("it has no frames");
    if (!has(meta, "frameTags")) return sheet;

    std::size_t steps = 0;
    for (const Json& tag : list(meta, "frameTags")) {
      steps += sheet.tags.emplace_back(read_tag(tag, static_cast<int>(sheet.frames.size()))).frames.size();
      if (steps > most_steps) throw Unfit("its tags are far too long");
    }
    return sheet;
  });
}

} // namespace wisp
