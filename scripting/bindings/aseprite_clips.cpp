// Gives a sprite its states from a sheet that Aseprite exported.
#include "engine/formats/aseprite.hpp"
#include "scripting/bindings/clips.hpp"
#include "scripting/bindings/host.hpp"

namespace wisp::vm {
namespace {

/// Aseprite times its frames in milliseconds.
constexpr double beats_a_second = 1000;

/// A trimmed frame gets its border back, so that it flips and turns around the same middle as the others.
RegionId region_of(Pictures& pictures, PictureId sheet, const AsepriteFrame& frame) {
  if (frame.area.size() == to_vec2(frame.size)) return pictures.region(sheet, frame.area);
  Image whole(frame.size.x, frame.size.y);
  whole.draw(pictures.image(sheet).crop(frame.area), frame.offset);
  return pictures.whole(pictures.add(std::move(whole)));
}

Clip part_of(const Clip& all, const std::string& name, const std::vector<int>& frames, bool loop) {
  if (frames.empty()) fail(Fault::argument, "sprite: the state :{} has no frames", name);
  Clip clip{name, {}, frames.size() == 1 && loop ? 0 : beats_a_second, loop};
  for (const int frame : frames) {
    if (frame < 0 || frame >= std::ssize(all.frames))
      fail(Fault::argument, "sprite: there is no frame {}: the frames are 0 to {}", frame, all.frames.size() - 1);
    clip.frames.push_back(all.frames[static_cast<std::size_t>(frame)]);
    clip.beats.push_back(all.beats[static_cast<std::size_t>(frame)]);
  }
  return clip;
}

Clips load_clips(Host& host, const std::string& name) {
  const AsepriteSheet sheet = load_aseprite(host.files, name);
  const PictureId picture = host.pictures.load(sheet.image);
  Clip all{"default", {}, sheet.frames.size() > 1 ? beats_a_second : 0};
  for (const AsepriteFrame& frame : sheet.frames) {
    all.frames.push_back(region_of(host.pictures, picture, frame));
    all.beats.push_back(frame.milliseconds);
  }
  auto clips = std::make_shared<std::vector<Clip>>();
  for (const AsepriteTag& tag : sheet.tags) clips->push_back(part_of(all, tag.name, tag.frames, tag.loop));
  clips->push_back(std::move(all));
  return clips;
}

void check_keywords(const ClipSource& source) {
  if (source.frame || source.files || source.areas)
    fail(Fault::argument, "sprite: a sheet from Aseprite has its own frames, so it takes no frame:, files: or areas:");
  if (source.fps && (*source.fps < 0 || *source.fps > beats_a_second))
    fail(Fault::argument, "sprite: fps must be from 0 to {}, not {}", beats_a_second, *source.fps);
}

void adjust(Clip& clip, const ClipSource& source) {
  clip.loop = source.loop.value_or(clip.loop);
  if (!clip.loop && !clip.beats.empty()) clip.fps = beats_a_second;
  if (!source.fps) return;
  clip.fps = *source.fps;
  clip.beats.clear();
}

} // namespace

Clips make_aseprite_clips(Host& host, const std::string& sheet, const ClipSource& sprite, const States& states) {
  check_keywords(sprite);
  if (sprite.frames) fail(Fault::argument, "sprite: with a sheet from Aseprite, frames: belongs to one of the states:");
  if (!host.aseprite_clips.contains(sheet)) host.aseprite_clips.emplace(sheet, load_clips(host, sheet));
  const Clips& loaded = host.aseprite_clips.at(sheet);
  if (!states && !sprite.fps && !sprite.loop) return loaded;

  std::vector<Clip> clips = *loaded;
  std::vector<std::string> names;
  for (Clip& clip : clips) {
    adjust(clip, sprite);
    names.push_back(clip.name);
  }
  for (const auto& [name, state] : states.value_or(Table<Name, ClipSource>())) {
    check_keywords(state);
    auto clip = std::ranges::find(clips, name.text, &Clip::name);
    if (state.frames) {
      if (clip == clips.end()) clip = clips.emplace(clips.end());
      *clip = part_of(loaded->back(), name.text, *state.frames, true);
      adjust(*clip, sprite);
    }
    if (clip == clips.end()) throw Error(Fault::argument, unknown_name("state", name.text, names));
    adjust(*clip, state);
  }
  return std::make_shared<std::vector<Clip>>(std::move(clips));
}

} // namespace wisp::vm
