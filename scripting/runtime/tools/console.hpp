// The console: Ruby against the live game, and a few commands that begin with a slash.
#pragma once

#include <deque>

#include "scripting/runtime/replay/playthrough.hpp"
#include "scripting/runtime/tools/line_editor.hpp"
#include "scripting/runtime/tools/sheet.hpp"

namespace wisp {

class Console {
public:
  /// Lines and their answers also go to `echo`.
  explicit Console(Log::Sink echo);

  /// Reads the history of an earlier sitting, and keeps it there from now on.
  void keep_history_in(const std::filesystem::path& file);
  void print(std::string_view text, Color color);

  void type(std::string_view text);
  void press(std::string_view key, bool ctrl, Playthrough& game);
  void set_line(std::string line) { editor_.set(std::move(line)); }
  /// It runs once no rewind is under way.
  void enter(std::string line) { waiting_.push_back({std::move(line), target}); }
  void scroll(double lines) { scrolled_ = std::max(0.0, scrolled_ + lines); }
  void tick(Playthrough& game);
  void draw(Sheet& sheet, const Rect& area, std::string_view self_name);

  const LineEditor& editor() const { return editor_; }

  std::string target; ///< what `self` is: see Wisp::Inspector

private:
  struct Line {
    std::string text;
    Color color;
  };

  void run(const ConsoleCommand& command, Playthrough& game);
  void answer(const std::string& text, Color color);
  void find_offers(Playthrough& game);
  void save_history() const;
  void draw_log(Sheet& sheet, const Rect& area);
  void draw_offers(Sheet& sheet, const Rect& area) const;
  void draw_prompt(Sheet& sheet, const Rect& area, std::string_view self_name) const;

  Log::Sink echo_;
  LineEditor editor_;
  std::deque<Line> lines_;
  bool line_is_open_ = false; ///< what was last printed had no line end
  std::deque<ConsoleCommand> waiting_;
  std::filesystem::path history_file_;
  double scrolled_ = 0;
  bool offers_are_stale_ = false;
  int ticks_since_key_ = 0;
};

/// The names of the commands, without their slash.
std::vector<std::string> slash_commands();

/// Does what a line such as "/rewind 600" says, and returns the answer. Throws a sentence if it cannot.
std::string run_slash_command(std::string_view line, Playthrough& game);

} // namespace wisp
