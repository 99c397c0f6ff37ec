#include "scripting/runtime/tools/console.hpp"

#include <fmt/format.h>

#include <fstream>

#include "engine/core/error.hpp"

namespace wisp {
namespace {

constexpr double margin = 12;
constexpr double prompt_height = 32;

/// A regular expression has a second slash, which a command has only after a space.
bool is_slash_command(std::string_view line) { return line.starts_with('/') && line.find('/', 1) >= line.find(' '); }

} // namespace

Console::Console(Log::Sink echo) : echo_(std::move(echo)) {
  print("Type Ruby, or /help. Tab completes. Click anything in the game to inspect it.\n", ink::faint);
}

void Console::keep_history_in(const std::filesystem::path& file) {
  if (std::exchange(history_file_, file) == file) return;
  editor_ = {};
  std::ifstream stream(file);
  for (std::string line; editor_.history.size() < LineEditor::longest_history && std::getline(stream, line);) {
    if (line.size() <= LineEditor::longest_line) editor_.history.push_back(line);
  }
}

void Console::save_history() const {
  std::ofstream(history_file_) << fmt::format("{}\n", fmt::join(editor_.history, "\n"));
}

void Console::print(std::string_view text, Color color) {
  constexpr std::size_t most_lines = 500;
  constexpr std::size_t longest_line = 4000;
  for (const std::string& part : split(text, '\n')) {
    if (!std::exchange(line_is_open_, false) || lines_.back().color != color) lines_.push_back({"", color});
    std::string& line = lines_.back().text;
    if (line.size() < longest_line) line += part.substr(0, after_characters(part, 0, longest_line));
    if (lines_.size() > most_lines) lines_.pop_front();
  }
  if (!text.empty()) line_is_open_ = !text.ends_with('\n');
}

void Console::type(std::string_view text) {
  if (text.empty()) return;
  editor_.type(text);
  offers_are_stale_ = true;
  ticks_since_key_ = 0;
}

void Console::press(std::string_view key, bool ctrl, Playthrough& game) {
  constexpr double page = 8;
  ticks_since_key_ = 0;
  if (key == "tab") {
    if (offers_are_stale_) find_offers(game);
    return editor_.complete();
  }
  if (key == "page_up" || key == "page_down") return scroll(key == "page_up" ? page : -page);
  if (ctrl && key == "l") {
    line_is_open_ = false;
    return lines_.clear();
  }
  if (key == "enter" || key == "keypad_enter") {
    if (editor_.line().find_first_not_of(' ') == std::string::npos) return editor_.set("");
    enter(editor_.submit());
    return save_history();
  }
  editor_.press(key, ctrl);
  offers_are_stale_ = key != "up" && key != "down";
}

void Console::tick(Playthrough& game) {
  ++ticks_since_key_;
  while (!waiting_.empty() && !game.goal()) {
    const ConsoleCommand next = std::move(waiting_.front());
    waiting_.pop_front();
    run(next, game);
  }
  if (offers_are_stale_) find_offers(game);
}

void Console::answer(const std::string& text, Color color) {
  line_is_open_ = false;
  print(text + "\n", color);
  echo_(text + "\n");
}

void Console::run(const ConsoleCommand& command, Playthrough& game) {
  scrolled_ = 0;
  answer("> " + command.code, ink::accent);
  if (!is_slash_command(command.code)) {
    const ConsoleReply reply = game.command(command);
    return answer(reply.is_error ? reply.text : "=> " + reply.text, reply.is_error ? ink::alarm : ink::good);
  }
  try {
    const std::string reply = run_slash_command(command.code, game);
    if (!reply.empty()) answer(reply, ink::text);
  } catch (const std::exception& error) {
    answer(error.what(), ink::alarm);
  }
}

void Console::find_offers(Playthrough& game) {
  offers_are_stale_ = false;
  std::vector<std::string> names;
  if (editor_.before_word() == "/") {
    names = slash_commands();
    std::erase_if(names, [&](const std::string& name) { return !name.starts_with(editor_.word()); });
  } else if (!editor_.line().empty() && !is_slash_command(editor_.line())) {
    names = split(game.look("Completion", "complete", {editor_.before_word(), editor_.word(), target}), '\n');
  }
  editor_.offer(std::move(names));
}

void Console::draw(Sheet& sheet, const Rect& area, std::string_view self_name) {
  const Rect prompt{area.x + margin / 2, area.bottom() - prompt_height - margin / 2, area.width - margin,
                    prompt_height};
  const double offers_height = editor_.offers().empty() ? 0 : Sheet::line_height + margin / 2;
  sheet.box(area, ink::panel);
  sheet.box({area.x, area.y, area.width, 1}, ink::edge);
  draw_log(sheet, Rect::spanning(area.corner() + Vec2{margin, margin / 2},
                                 {area.right() - margin, prompt.y - offers_height - margin / 2}));
  draw_offers(sheet, {area.x + margin, prompt.y - offers_height, area.width - 2 * margin, Sheet::line_height});
  draw_prompt(sheet, prompt, self_name);
}

void Console::draw_log(Sheet& sheet, const Rect& area) {
  const std::size_t columns = sheet.columns_in(area.width);
  const auto room = static_cast<std::size_t>(area.height / Sheet::line_height);
  const std::size_t wanted = room + static_cast<std::size_t>(scrolled_);
  std::vector<Line> rows; // from the bottom up
  for (auto line = lines_.rbegin(); line != lines_.rend() && rows.size() < wanted; ++line) {
    const auto first = std::ssize(rows);
    std::size_t start = 0;
    do {
      const std::size_t end = after_characters(line->text, start, columns);
      rows.insert(rows.begin() + first, {line->text.substr(start, end - start), line->color});
      start = end;
    } while (start < line->text.size());
  }
  scrolled_ = std::min(scrolled_, static_cast<double>(rows.size() - std::min(room, rows.size())));
  double top = area.bottom();
  for (auto row = static_cast<std::size_t>(scrolled_); row < std::min(wanted, rows.size()); ++row) {
    sheet.text(rows[row].text, {area.x, top -= Sheet::line_height}, rows[row].color);
  }
}

void Console::draw_offers(Sheet& sheet, const Rect& area) const {
  constexpr int shown_before_chosen = 3;
  const std::vector<std::string>& offers = editor_.offers();
  double left = area.x;
  for (int index = std::max(0, editor_.chosen() - shown_before_chosen); index < std::ssize(offers); ++index) {
    const std::string& name = offers[static_cast<std::size_t>(index)];
    const double width = sheet.width_of(name) + margin;
    if (left + width > area.right()) break;
    const bool is_chosen = index == editor_.chosen();
    sheet.box({left, area.y, width, area.height}, is_chosen ? ink::accent : ink::raised, 4);
    sheet.text(name, {left + margin / 2, area.y}, is_chosen ? black : ink::text);
    left += width + margin / 2;
  }
}

void Console::draw_prompt(Sheet& sheet, const Rect& area, std::string_view self_name) const {
  constexpr int blink_ticks = 32;
  sheet.box(area, ink::well, 6, ink::edge);
  const double top = area.y + (area.height - Sheet::line_height) / 2;
  double left = area.x + margin / 2;
  left += sheet.text(fmt::format("{} >", self_name), {left, top}, ink::accent, area.width / 2) + margin / 2;

  // A long line slides to the left, to keep the cursor in view.
  const double room = area.right() - left - margin;
  const std::string_view line = editor_.line();
  std::size_t start = editor_.cursor();
  for (std::size_t column = 2; column < sheet.columns_in(room); ++column) start = before_character(line, start);
  sheet.text(line.substr(start), {left, top}, ink::text, room);
  if (ticks_since_key_ / blink_ticks % 2 != 0) return;
  const std::string typed = fmt::format("{}|", line.substr(start, editor_.cursor() - start));
  sheet.box({std::round(left + sheet.width_of(typed) - sheet.width_of("|")), top + 1, 2, Sheet::line_height - 2},
            ink::accent);
}

} // namespace wisp
