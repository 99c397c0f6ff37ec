#include "scripting/bindings/clips.hpp"

#include "scripting/bindings/host.hpp"

namespace wisp::vm {
namespace {

/// For a state of several frames that gives no speed.
constexpr double usual_fps = 8;
constexpr double greatest_fps = 1000;

std::vector<RegionId> regions_of(Pictures& pictures, const ClipSource& source) {
  std::vector<RegionId> regions;
  if (source.files) {
    for (const PictureId file : *source.files) regions.push_back(pictures.whole(file));
    return regions;
  }
  if (!source.picture) fail(Fault::argument, "sprite needs the name of a picture, or files:");
  if (source.areas) {
    for (const Area area : *source.areas) regions.push_back(pictures.region(*source.picture, area));
    return regions;
  }
  if (source.frames && !source.frame) fail(Fault::argument, "sprite needs frame: [width, height] to number its frames");
  const Cell size = source.frame ? frame_size(*source.frame) : pictures.size(*source.picture);
  const int count =
      source.frames ? static_cast<int>(source.frames->size()) : frame_count(pictures, *source.picture, size);
  for (int index = 0; index < count; ++index) {
    regions.push_back(frame_of(pictures, *source.picture, size,
                               source.frames ? source.frames->at(static_cast<std::size_t>(index)) : index));
  }
  return regions;
}

Clip make_clip(Pictures& pictures, const std::string& name, const ClipSource& source, double fallback_fps) {
  Clip clip{name, regions_of(pictures, source), source.fps.value_or(fallback_fps), source.loop.value_or(true)};
  if (clip.frames.empty()) fail(Fault::argument, "sprite: the state :{} has no frames", name);
  if (clip.fps < 0 || clip.fps > greatest_fps)
    fail(Fault::argument, "sprite: fps must be from 0 to {}, not {}", greatest_fps, clip.fps);
  if (clip.frames.size() == 1 && clip.loop) clip.fps = 0;
  return clip;
}

} // namespace

ClipSource Convert<ClipSource>::from(const Argument& given) {
  if (!mrb_hash_p(given.value)) return {.frames = read<Some<int>>(given)};
  constexpr std::array<std::string_view, 5> keywords{"frames", "files", "areas", "fps", "loop"};
  ClipSource source;
  for (const auto& [name, value] : read<Table<Name, mrb_value>>(given)) {
    const Argument part = given.part(value);
    const std::string_view keyword = keywords.at(index_of_name("keyword", name.text, keywords));
    if (keyword == "frames") source.frames = read<Some<int>>(part);
    if (keyword == "files") source.files = read<std::vector<PictureId>>(part);
    if (keyword == "areas") source.areas = read<std::vector<Area>>(part);
    if (keyword == "fps") source.fps = read<double>(part);
    if (keyword == "loop") source.loop = read<bool>(part);
  }
  return source;
}

SpriteSource Convert<SpriteSource>::from(const Argument& given) {
  if (mrb_string_p(given.value)) {
    const std::string_view name(RSTRING_PTR(given.value), static_cast<std::size_t>(RSTRING_LEN(given.value)));
    if (name.ends_with(".json")) return {.sheet = std::string(name)};
  }
  return {read<PictureId>(given)};
}

Clips make_clips(Host& host, const ClipSource& sprite, const States& states) {
  std::vector<Clip> clips;
  if (!states) clips.push_back(make_clip(host.pictures, "default", sprite, 0));
  for (auto [name, state] : states.value_or(Table<Name, ClipSource>())) {
    state.picture = sprite.picture;
    state.frame = sprite.frame;
    state.loop = state.loop.value_or(sprite.loop.value_or(true));
    clips.push_back(make_clip(host.pictures, name.text, state, sprite.fps.value_or(usual_fps)));
  }
  if (clips.empty()) fail(Fault::argument, "sprite: states must have at least one state");

  Clips& shared = host.latest_clips[clips[0].frames[0]];
  if (!shared || *shared != clips) shared = std::make_shared<std::vector<Clip>>(std::move(clips));
  return shared;
}

} // namespace wisp::vm
