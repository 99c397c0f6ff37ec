#include <bit>
#include <cmath>
#include <set>
#include <utility>

#include "engine/core/error.hpp"
#include "engine/core/time.hpp"
#include "engine/input/recording.hpp"
#include "engine/input/recording/layout.hpp"

namespace wisp {
namespace {

using namespace recording;

struct RanOut : std::exception {};
struct Damaged : std::exception {};

void expect(bool sound) {
  if (!sound) throw Damaged();
}

struct Cursor {
  std::string_view bytes;
  std::size_t& at;
  std::size_t unpacked = 0;

  std::string_view take(std::uint64_t size) const {
    if (size > bytes.size() - at) throw RanOut();
    return bytes.substr(std::exchange(at, at + size), size);
  }

  unsigned byte() const { return static_cast<unsigned char>(take(1)[0]); }

  std::uint64_t fixed(int size) const {
    std::uint64_t value = 0;
    for (int index = 0; index < size; ++index) value |= std::uint64_t{byte()} << (8 * index);
    return value;
  }

  std::uint64_t count() const {
    std::uint64_t value = 0;
    for (int shift = 0;; shift += 7) {
      expect(shift < 64);
      const unsigned next = byte();
      value |= std::uint64_t{next & 0x7f} << shift;
      if (next < 0x80) return value;
    }
  }

  double number() const {
    constexpr double largest = 1e12;
    const std::uint64_t code = count();
    const double size = static_cast<double>(code >> 2) / fine_steps;
    const double value = code == 1 ? std::bit_cast<double>(fixed(sizeof(double))) : (code & 2) != 0 ? -size : size;
    expect(std::abs(value) < largest);
    return value;
  }

  Vec2 point() const { return {number(), number()}; }
  std::string words() const { return std::string(take(count())); }

  static Button button(std::uint64_t code) {
    expect(code < button_count);
    return static_cast<Button>(code);
  }

  std::string packed() {
    uLongf size = count();
    expect(size <= largest_unpacked - unpacked);
    unpacked += size;
    const std::string_view small = take(count());
    std::string whole(size, '\0');
    expect(uncompress(reinterpret_cast<Bytef*>(whole.data()), &size, reinterpret_cast<const Bytef*>(small.data()),
                      small.size()) == Z_OK);
    expect(size == whole.size());
    return whole;
  }

  std::vector<StoredFile> files() {
    std::vector<StoredFile> all;
    for (std::uint64_t left = count(); left > 0; --left) {
      all.push_back({words()});
      if (byte() != 0) all.back().bytes = packed();
    }
    return all;
  }
};

void read_transitions(const Cursor& in, InputRecord& now) {
  for (std::uint64_t left = in.count(); left > 0; --left) {
    const std::uint64_t code = in.count();
    const auto stroke = static_cast<Stroke>((code >> 1) & 3);
    expect(stroke <= Stroke::release);
    now.transitions.push_back({Cursor::button(code >> 3), stroke});
    if ((code & 1) != 0) now.transitions.back().mouse = in.point();
  }
}

void read_rare_parts(const Cursor& in, InputRecord& now) {
  constexpr double longest_side = 1e6;
  const unsigned flags = in.byte();
  now.focus_lost = (flags & 1) != 0;
  now.quit_requested = (flags & 2) != 0;
  const Vec2 size = in.point();
  expect(size.x >= 0 && size.y >= 0 && size.x < longest_side && size.y < longest_side);
  now.window_size = {static_cast<int>(size.x), static_cast<int>(size.y)};
  for (std::uint64_t left = in.count(); left > 0; --left)
    now.labels.push_back({Cursor::button(in.count()), in.words()});
  for (std::uint64_t left = in.count(); left > 0; --left) {
    const auto kind = static_cast<NetEvent::Kind>(in.byte());
    expect(kind <= NetEvent::Kind::ended);
    now.network.push_back(
        {kind, static_cast<std::uint32_t>(in.count()), static_cast<std::uint32_t>(in.count()), in.words()});
  }
}

InputRecord read_frame(const Cursor& in, unsigned parts, InputRecord& last) {
  InputRecord now = last;
  now.wall_time += tick_seconds;
  if ((parts & Part::transitions) != 0) read_transitions(in, now);
  if ((parts & Part::mouse) != 0) now.mouse = in.point();
  if ((parts & Part::wheel) != 0) now.wheel = in.point();
  if ((parts & Part::text) != 0) now.text = in.words();
  if ((parts & Part::axes) != 0) now.axes = {in.point(), in.point(), in.number(), in.number()};
  if ((parts & Part::time) != 0) now.wall_time = in.number();
  if ((parts & Part::rare) != 0) read_rare_parts(in, now);
  last = now.carried_over();
  return now;
}

Happening read_entry(Cursor& in, unsigned tag, InputRecord& last) {
  if (tag < Tag::check) return read_frame(in, tag, last);
  switch (tag) {
    case Tag::check: return StateCheck{static_cast<std::uint32_t>(in.fixed(sizeof(std::uint32_t)))};
    case Tag::command: return ConsoleCommand{in.words(), in.words()};
    case Tag::edited: return FilesEdited{in.files()};
    case Tag::used: return FileUsed{in.words(), in.fixed(sizeof(std::uint64_t))};
    case Tag::crash: return Crash{in.words(), in.byte() != 0};
    default: throw Damaged();
  }
}

Opening read_opening(Cursor& in) {
  Opening opening{in.words(), in.words(), in.count(), in.fixed(sizeof(std::uint64_t)), in.number(), in.byte() != 0};
  opening.scene = in.words();
  for (std::uint64_t left = in.count(); left > 0; --left) opening.arguments.push_back(in.words());
  opening.saves = in.files();
  return opening;
}

} // namespace

RecordingReader::RecordingReader(std::string bytes, const std::string& name) : bytes_(std::move(bytes)) {
  constexpr std::string_view letters = signature.substr(0, signature.find('\r'));
  if (bytes_.empty()) fail(Fault::file, "the replay {} is empty", name);
  if (!bytes_.starts_with(letters) && !letters.starts_with(bytes_)) {
    fail(Fault::file, "{} is not a replay. Make one with: wisp run GAME --record FILE", name);
  }
  if (bytes_.size() < body_at) fail(Fault::file, "the replay {} has been cut short", name);
  if (!bytes_.starts_with(signature)) {
    fail(Fault::file, "the replay {} is damaged, as if it had been copied or saved as text", name);
  }
  const unsigned format = static_cast<unsigned char>(bytes_[format_at]);
  if (format > RecordingWriter::format) {
    fail(Fault::file, "the replay {} comes from a newer Wisp: its format is {}, and this one reads up to {}", name,
         format, RecordingWriter::format);
  }
  try {
    expect(format > 0);
    survey();
  } catch (const RanOut&) {
    fail(Fault::file, "the replay {} has been cut short, or is damaged, after {} frames", name, frames_);
  } catch (const Damaged&) {
    fail(Fault::file, "the replay {} is damaged within its first {} frames", name, frames_ + 1);
  }
  last_ = {.wall_time = opening_.wall_time};
  read_next();
}

void RecordingReader::survey() {
  was_ended_ = bytes_[RecordingWriter::ended_at] != 0;
  expect(!was_ended_ || bytes_[RecordingWriter::ended_at] == 1);
  std::size_t at = body_at;
  std::size_t summed = at;
  Cursor in{bytes_, at};
  opening_ = read_opening(in);
  at_ = at;
  InputRecord last{.wall_time = opening_.wall_time};
  try {
    for (unsigned tag = in.byte(); tag != Tag::end; end_ = at, tag = in.byte()) {
      if (tag == Tag::checksum) {
        const std::uint32_t sum = checksum_of(in.bytes.substr(summed, at - 1 - summed));
        expect(in.fixed(sizeof sum) == sum);
        summed = at;
        continue;
      }
      Happening entry = read_entry(in, tag, last);
      if (std::holds_alternative<InputRecord>(entry)) ++frames_;
      if (const auto* file = std::get_if<FileUsed>(&entry)) files_used_[file->name] = file->digest;
      if (auto* edit = std::get_if<FilesEdited>(&entry)) edits_.push_back(std::move(*edit));
    }
    expect(summed == end_ && at == bytes_.size());
    was_ended_ = true;
  } catch (const RanOut&) {
    // A process that is killed may leave half of an entry.
    if (was_ended_ || summed == body_at) throw;
  }
}

void RecordingReader::read_next() {
  next_.reset();
  Cursor in{bytes_, at_};
  while (!next_ && at_ < end_) {
    const unsigned tag = in.byte();
    if (tag == Tag::checksum) {
      in.take(sizeof(std::uint32_t));
    } else {
      next_ = read_entry(in, tag, last_);
    }
  }
}

Happening RecordingReader::take() {
  if (!next_) fail(Fault::state, "the replay has ended");
  Happening taken = std::move(*next_);
  if (std::holds_alternative<FilesEdited>(taken)) ++edits_taken_;
  read_next();
  return taken;
}

std::vector<StoredFile> RecordingReader::files_before_edits() const {
  std::vector<StoredFile> files;
  std::set<std::string> named;
  for (std::size_t index = edits_taken_; index < edits_.size(); ++index) {
    for (const StoredFile& file : edits_[index].before) {
      if (named.insert(file.name).second) files.push_back(file);
    }
  }
  return files;
}

} // namespace wisp
