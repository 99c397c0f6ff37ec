#include "scripting/runtime/tools/line_editor.hpp"

#include <algorithm>
#include <utility>

#include "scripting/runtime/tools/sheet.hpp"

namespace wisp {
namespace {

bool is_in_word(char byte) {
  const auto letter = static_cast<unsigned char>(byte);
  return std::isalnum(letter) != 0 || letter > '~' || std::string_view("_@$?").find(byte) != std::string_view::npos;
}

} // namespace

void LineEditor::set(std::string line) {
  line_ = std::move(line);
  cursor_ = line_.size();
  offer({});
}

void LineEditor::type(std::string_view text) {
  std::string typed;
  for (const char byte : text) {
    if (byte == '\n') typed += "; ";
    if (static_cast<unsigned char>(byte) >= ' ') typed += byte;
  }
  if (line_.size() + typed.size() > longest_line) return;
  line_.insert(cursor_, typed);
  cursor_ += typed.size();
}

std::size_t LineEditor::word_start() const {
  std::size_t start = cursor_;
  while (start > 0 && is_in_word(line_[start - 1])) --start;
  return start;
}

std::size_t LineEditor::next_stop(bool forward, bool by_words) const {
  std::size_t place = forward ? after_characters(line_, cursor_) : before_character(line_, cursor_);
  while (by_words && forward && place < line_.size() && is_in_word(line_[place])) ++place;
  while (by_words && !forward && place > 0 && is_in_word(line_[place - 1])) --place;
  return place;
}

void LineEditor::erase_to(std::size_t place) {
  const std::size_t start = std::min(place, cursor_);
  line_.erase(start, std::max(place, cursor_) - start);
  cursor_ = start;
}

void LineEditor::press(std::string_view name, bool ctrl) {
  if (name == "left" || name == "right") cursor_ = next_stop(name == "right", ctrl);
  if (name == "backspace" || name == "delete") erase_to(next_stop(name == "delete", ctrl));
  if (name == "home" || (ctrl && name == "a")) cursor_ = 0;
  if (name == "end" || (ctrl && name == "e")) cursor_ = line_.size();
  if (name == "up" || name == "down") recall(name == "up" ? 1 : -1);
  if (!ctrl) return;
  if (name == "w") erase_to(next_stop(false, true));
  if (name == "u") erase_to(0);
  if (name == "k") erase_to(line_.size());
}

void LineEditor::recall(int step) {
  if (step > 0 ? recalled_ >= history.size() : recalled_ == 0) return;
  if (recalled_ == 0) draft_ = line_;
  recalled_ += static_cast<std::size_t>(step);
  set(recalled_ == 0 ? draft_ : history[history.size() - recalled_]);
}

std::string LineEditor::submit() {
  std::string line = line_;
  set("");
  recalled_ = 0;
  if (line.empty()) return line;
  std::erase(history, line);
  if (history.size() >= longest_history) history.erase(history.begin());
  history.push_back(line);
  return line;
}

void LineEditor::offer(std::vector<std::string> names) {
  offers_ = std::move(names);
  chosen_ = -1;
}

void LineEditor::complete() {
  if (offers_.empty()) return;
  std::string shared = offers_.front();
  for (const std::string& name : offers_) shared.erase(std::ranges::mismatch(shared, name).in1, shared.end());
  if (chosen_ >= 0 || shared.size() <= word().size()) {
    chosen_ = (chosen_ + 1) % static_cast<int>(offers_.size());
    shared = offers_[static_cast<std::size_t>(chosen_)];
  }
  if (cursor_ > 0 && line_[cursor_ - 1] == '!') erase_to(cursor_ - 1);
  erase_to(word_start());
  type(shared);
}

} // namespace wisp
