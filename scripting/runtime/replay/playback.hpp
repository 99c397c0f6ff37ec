// A recording that is being played, with scratch copies of the saves and the old files that it holds.
#pragma once

#include "engine/files/game_files.hpp"
#include "engine/input/recording.hpp"

namespace wisp {

/// In a game's data folder, for the last run and the last crash. Recordings leave it out.
inline constexpr std::string_view replays_folder_name = ".replays";

/// A copy of a data folder. Throws if it is too large to record.
std::vector<StoredFile> copy_saves(const std::filesystem::path& data_folder);

/// What a recording calls a file that the game reads.
std::string stored_name(const std::filesystem::path& file, const GameFiles& files);

/// Puts earlier versions of a game's files where it can read them.
class OldFiles {
public:
  Substitutes place(const std::vector<StoredFile>& versions, const GameFiles& files);

private:
  std::optional<TemporaryFolder> folder_;
};

class Playback {
public:
  /// `name` is for messages. Throws unless it can be played.
  Playback(std::string bytes, const std::string& name);

  RecordingReader& reader() { return reader_; }
  const RecordingReader& reader() const { return reader_; }
  const Opening& opening() const { return reader_.opening(); }
  const std::filesystem::path& data_folder() const { return data_.path(); }

  /// The versions of the game's files that belong to this point of the recording.
  Substitutes substitutes(const GameFiles& files) { return old_files_.place(reader_.files_before_edits(), files); }

  bool can_check() const { return opening().hash_kind == Opening::present_hash_kind; }
  /// Says that the state is not what was recorded, and why that may be.
  std::string difference(long frame, const GameFiles& files, std::string_view engine_version) const;

private:
  RecordingReader reader_;
  TemporaryFolder data_;
  OldFiles old_files_;
};

} // namespace wisp
