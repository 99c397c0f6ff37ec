#include <bit>
#include <cmath>

#include "engine/core/error.hpp"
#include "engine/core/time.hpp"
#include "engine/input/recording.hpp"
#include "engine/input/recording/layout.hpp"

namespace wisp {
namespace {

using namespace recording;

static_assert(RecordingWriter::ended_at == format_at + 1);

struct Pen {
  std::string& out;

  void byte(unsigned value) const { out += static_cast<char>(value); }

  void fixed(std::uint64_t value, int size) const {
    for (int index = 0; index < size; ++index) byte((value >> (8 * index)) & 0xff);
  }

  void count(std::uint64_t value) const {
    for (; value >= 0x80; value >>= 7) byte((value & 0x7f) | 0x80);
    byte(value);
  }

  void number(double value) const {
    constexpr double largest_short = 1e9;
    const double steps = std::abs(value) * fine_steps;
    if (steps < largest_short && steps == std::floor(steps)) {
      count(static_cast<std::uint64_t>(steps) << 2 | (std::signbit(value) ? 2 : 0));
    } else {
      count(1);
      fixed(std::bit_cast<std::uint64_t>(value), sizeof value);
    }
  }

  void point(Vec2 value) const {
    number(value.x);
    number(value.y);
  }

  void words(std::string_view value) const {
    count(value.size());
    out += value;
  }

  void packed(std::string_view value) const {
    uLongf size = compressBound(value.size());
    std::string small(size, '\0');
    if (compress2(reinterpret_cast<Bytef*>(small.data()), &size, reinterpret_cast<const Bytef*>(value.data()),
                  value.size(), Z_BEST_SPEED) != Z_OK) {
      fail(Fault::limit, "there is not enough memory to record this");
    }
    count(value.size());
    words({small.data(), size});
  }

  void files(const std::vector<StoredFile>& all) const {
    count(all.size());
    for (const StoredFile& file : all) {
      words(file.name);
      byte(file.bytes ? 1 : 0);
      if (file.bytes) packed(*file.bytes);
    }
  }
};

unsigned parts_of(const InputRecord& now, const InputRecord& last) {
  unsigned parts = 0;
  if (!now.transitions.empty()) parts |= Part::transitions;
  if (now.mouse != last.mouse) parts |= Part::mouse;
  if (now.wheel != Vec2{}) parts |= Part::wheel;
  if (!now.text.empty()) parts |= Part::text;
  if (now.axes != last.axes) parts |= Part::axes;
  if (now.wall_time != last.wall_time + tick_seconds) parts |= Part::time;
  if (now.window_size != last.window_size || now.focus_lost || now.quit_requested || !now.labels.empty() ||
      !now.network.empty()) {
    parts |= Part::rare;
  }
  return parts;
}

void write_transitions(const Pen& pen, const std::vector<Transition>& all) {
  pen.count(all.size());
  for (const Transition& each : all) {
    pen.count(index_of(each.button) << 3 | static_cast<unsigned>(each.stroke) << 1 | (each.mouse ? 1 : 0));
    if (each.mouse) pen.point(*each.mouse);
  }
}

void write_rare_parts(const Pen& pen, const InputRecord& now) {
  pen.byte((now.focus_lost ? 1 : 0) | (now.quit_requested ? 2 : 0));
  pen.point(to_vec2(now.window_size));
  pen.count(now.labels.size());
  for (const KeyLabel& each : now.labels) {
    pen.count(index_of(each.key));
    pen.words(each.label);
  }
  pen.count(now.network.size());
  for (const NetEvent& each : now.network) {
    pen.byte(static_cast<unsigned>(each.kind));
    pen.count(each.socket);
    pen.count(each.number);
    pen.words(each.text);
  }
}

void write_frame(const Pen& pen, const InputRecord& now, const InputRecord& last) {
  const unsigned parts = parts_of(now, last);
  pen.byte(parts);
  if ((parts & Part::transitions) != 0) write_transitions(pen, now.transitions);
  if ((parts & Part::mouse) != 0) pen.point(now.mouse);
  if ((parts & Part::wheel) != 0) pen.point(now.wheel);
  if ((parts & Part::text) != 0) pen.words(now.text);
  if ((parts & Part::axes) != 0) {
    const PadAxes& pad = now.axes;
    for (const Vec2 pair : {pad.left_stick, pad.right_stick, Vec2{pad.left_trigger, pad.right_trigger}})
      pen.point(pair);
  }
  if ((parts & Part::time) != 0) pen.number(now.wall_time);
  if ((parts & Part::rare) != 0) write_rare_parts(pen, now);
}

void write_other(const Pen& pen, const Happening& happening) {
  if (const auto* state = std::get_if<StateCheck>(&happening)) {
    pen.byte(Tag::check);
    pen.fixed(state->hash, sizeof state->hash);
  } else if (const auto* typed = std::get_if<ConsoleCommand>(&happening)) {
    pen.byte(Tag::command);
    pen.words(typed->code);
    pen.words(typed->target);
  } else if (const auto* edit = std::get_if<FilesEdited>(&happening)) {
    pen.byte(Tag::edited);
    pen.files(edit->before);
  } else if (const auto* file = std::get_if<FileUsed>(&happening)) {
    pen.byte(Tag::used);
    pen.words(file->name);
    pen.fixed(file->digest, sizeof file->digest);
  } else if (const auto* error = std::get_if<Crash>(&happening)) {
    pen.byte(Tag::crash);
    pen.words(error->headline);
    pen.byte(error->while_drawing ? 1 : 0);
  }
}

} // namespace

RecordingWriter::RecordingWriter(const Opening& opening)
    : bytes_(signature), last_{.wall_time = opening.wall_time}, summed_(body_at) {
  const Pen pen{bytes_};
  pen.byte(format);
  pen.byte(0);
  pen.words(opening.game);
  pen.words(opening.engine_version);
  pen.count(opening.hash_kind);
  pen.fixed(opening.seed, sizeof opening.seed);
  pen.number(opening.wall_time);
  pen.byte(opening.debug ? 1 : 0);
  pen.words(opening.scene);
  pen.count(opening.arguments.size());
  for (const std::string& argument : opening.arguments) pen.words(argument);
  pen.files(opening.saves);
  add_checksum();
}

void RecordingWriter::add(const Happening& happening) {
  const auto* frame = std::get_if<InputRecord>(&happening);
  if (frame == nullptr) return write_other({bytes_}, happening);
  if (++frames_since_sum_ > frames_in_a_checksum) add_checksum();
  write_frame({bytes_}, *frame, last_);
  last_ = frame->carried_over();
}

void RecordingWriter::add_checksum() {
  const std::uint32_t sum = checksum_of(std::string_view(bytes_).substr(summed_));
  const Pen pen{bytes_};
  pen.byte(Tag::checksum);
  pen.fixed(sum, sizeof sum);
  summed_ = bytes_.size();
  frames_since_sum_ = 0;
}

std::string RecordingWriter::ended() const {
  RecordingWriter whole = *this;
  whole.add_checksum();
  Pen{whole.bytes_}.byte(Tag::end);
  whole.bytes_[ended_at] = 1;
  return std::move(whole.bytes_);
}

} // namespace wisp
