// The line that is being typed into the console, with its history and its completions.
#pragma once

#include <string>
#include <vector>

#include "engine/input/button.hpp"

namespace wisp {

class LineEditor {
public:
  static constexpr std::size_t longest_line = 4000;
  static constexpr std::size_t longest_history = 200;

  const std::string& line() const { return line_; }
  std::size_t cursor() const { return cursor_; }
  void set(std::string line);
  /// Line ends become semicolons, so that pasted code still runs.
  void type(std::string_view text);
  /// For keys that move, delete, or go through the history. `name` is as `name_of` gives it.
  void press(std::string_view name, bool ctrl);
  /// Gives the line up, and adds it to the history.
  std::string submit();

  std::vector<std::string> history;

  /// The name that ends at the cursor, and all before it.
  std::string_view word() const { return std::string_view(line_).substr(word_start(), cursor_ - word_start()); }
  std::string_view before_word() const { return std::string_view(line_).substr(0, word_start()); }
  void offer(std::vector<std::string> names);
  const std::vector<std::string>& offers() const { return offers_; }
  /// Which of the offers is in the line; -1 for none.
  int chosen() const { return chosen_; }
  /// Types what all the offers have in common, or else puts the next one in the line.
  void complete();

private:
  std::size_t word_start() const;
  std::size_t next_stop(bool forward, bool by_words) const;
  void erase_to(std::size_t place);
  void recall(int step);

  std::string line_;
  std::size_t cursor_ = 0;
  std::string draft_;        ///< what was typed before the history was opened
  std::size_t recalled_ = 0; ///< how far back in the history the line is from
  std::vector<std::string> offers_;
  int chosen_ = -1;
};

} // namespace wisp
