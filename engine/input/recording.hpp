// All that it takes to play a run again: how it began, and then everything that came from outside, in order.
// docs/formats.md describes the bytes.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/input/input_record.hpp"

namespace wisp {

struct StoredFile {
  std::string name;                 ///< from the folder that it belongs to, with /
  std::optional<std::string> bytes; ///< none for a file that did not exist

  friend bool operator==(const StoredFile&, const StoredFile&) = default;
};

struct Opening {
  /// Numbers the way in which states are hashed. The hashes of another kind cannot be checked.
  static constexpr std::uint64_t present_hash_kind = 1;

  std::string game;
  std::string engine_version;
  std::uint64_t hash_kind = present_hash_kind;
  std::uint64_t seed = 0;
  double wall_time = 0;
  bool debug = false; ///< a game can ask
  std::string scene;
  std::vector<std::string> arguments;
  std::vector<StoredFile> saves; ///< the data folder, with the settings

  friend bool operator==(const Opening&, const Opening&) = default;
};

/// The state after the frame before it.
struct StateCheck {
  std::uint32_t hash = 0;

  friend bool operator==(const StateCheck&, const StateCheck&) = default;
};

/// Ruby from the console.
struct ConsoleCommand {
  std::string code;
  std::string target; ///< names the object that is `self`; empty for the scene

  friend bool operator==(const ConsoleCommand&, const ConsoleCommand&) = default;
};

/// A hot reload, with what the edited files held until then.
struct FilesEdited {
  std::vector<StoredFile> before;

  friend bool operator==(const FilesEdited&, const FilesEdited&) = default;
};

/// Only for telling the user which files are no longer what they were.
struct FileUsed {
  std::string name;
  std::uint64_t digest = 0;

  friend bool operator==(const FileUsed&, const FileUsed&) = default;
};

/// An error that the game did not rescue.
struct Crash {
  std::string headline;
  bool while_drawing = false;

  friend bool operator==(const Crash&, const Crash&) = default;
};

/// An InputRecord is one frame.
using Happening = std::variant<InputRecord, StateCheck, ConsoleCommand, FilesEdited, FileUsed, Crash>;

/// Only ever appends, so that a file that is kept up with it can be played even if the process is killed.
class RecordingWriter {
public:
  static constexpr std::uint8_t format = 1;
  /// The place of the one byte that differs between a recording that was ended and one that was not.
  static constexpr std::size_t ended_at = 12;

  explicit RecordingWriter(const Opening& opening);

  void add(const Happening& happening);
  const std::string& bytes() const { return bytes_; }
  /// A whole file, as it would be if the recording ended now.
  std::string ended() const;

private:
  void add_checksum();

  std::string bytes_;
  InputRecord last_;
  std::size_t summed_ = 0; ///< how far the checksums reach
  int frames_since_sum_ = 0;
};

class RecordingReader {
public:
  /// Looks through all of it first. Throws with a sentence about `name` if it is foreign, damaged, cut short or newer.
  RecordingReader(std::string bytes, const std::string& name);

  const std::string& bytes() const { return bytes_; }
  const Opening& opening() const { return opening_; }
  long frames() const { return frames_; }
  /// False if its process was killed, or is still running.
  bool was_ended() const { return was_ended_; }
  /// The digest of each file, as it was last.
  const std::map<std::string, std::uint64_t>& files_used() const { return files_used_; }
  /// What the files held at this point, for those that are edited later.
  std::vector<StoredFile> files_before_edits() const;

  /// Null at the end.
  const Happening* peek() const { return next_ ? &*next_ : nullptr; }
  Happening take();

private:
  void survey();
  void read_next();

  std::string bytes_;
  Opening opening_;
  long frames_ = 0;
  bool was_ended_ = false;
  std::map<std::string, std::uint64_t> files_used_;
  std::vector<FilesEdited> edits_;
  std::size_t edits_taken_ = 0;
  std::size_t at_ = 0;
  std::size_t end_ = 0; ///< of the last whole entry
  InputRecord last_;
  std::optional<Happening> next_;
};

} // namespace wisp
