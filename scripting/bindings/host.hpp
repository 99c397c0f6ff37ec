// The engine's parts for one running game: everything that its bindings can reach.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "engine/audio/audio.hpp"
#include "engine/bus/bus.hpp"
#include "engine/core/random.hpp"
#include "engine/files/game_files.hpp"
#include "engine/input/input.hpp"
#include "engine/net/network.hpp"
#include "engine/scene/stage.hpp"
#include "engine/store/store.hpp"
#include "engine/world/animation.hpp"

namespace wisp {

struct HostOptions {
  Folders folders;
  std::filesystem::path bundled_games; ///< set only for the launcher, which alone may start another game
  Log log;
  std::uint64_t seed = 0;
  Storage storage = Storage::file;
  AudioOutput audio = AudioOutput::device;
};

/// What a game asks of whoever runs it.
struct Requests {
  std::string title = "Wisp";
  std::optional<bool> fullscreen; ///< cleared when it has been done
  std::optional<std::string> launch;
  bool quit = false;
};

struct Host {
  explicit Host(const HostOptions& given)
      : options(given),
        files(given.folders),
        fonts(given.folders.shared_assets, {.log = given.log}),
        audio(options.log, given.audio),
        store(given.folders.data, given.storage),
        random(given.seed),
        drawing_random(~given.seed) {}

  const HostOptions options;
  GameFiles files;
  Pictures pictures;
  Fonts fonts;
  Audio audio;
  Input input;
  Network network;
  Store store;
  Bus bus;
  Stage stage;
  Random random;
  Random drawing_random;
  Requests requests;

  /// Draws the stage as it stands.
  std::function<Image()> capture;
  /// For work between frames. Throws if there are no graphics.
  std::function<Renderer&()> renderer;
  /// While a game is being restored, its setups run again and must leave no trace.
  bool muted = false;

  std::set<std::filesystem::path> required;
  std::map<std::string, PictureId, std::less<>> pictures_by_name; ///< spares each spawn a search of the folders
  std::map<RegionId, Clips> latest_clips;                         ///< by first frame, for the next sprite to share
  std::map<std::string, Clips> aseprite_clips;                    ///< by the name of the sheet
  std::map<std::string, std::shared_ptr<Database>> databases;
  std::vector<Database*> held_back; ///< those with a transaction that ends with the muting
};

} // namespace wisp
