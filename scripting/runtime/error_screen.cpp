#include "scripting/runtime/error_screen.hpp"

#include <sstream>

#include "engine/core/error.hpp"

namespace wisp {
namespace {

constexpr Color paper{24, 22, 34};
constexpr Color panel{14, 13, 22};
constexpr Color alarm{255, 122, 122};
constexpr Color marked{84, 34, 48};
constexpr Color ink{236, 234, 244};
constexpr Color faint{156, 152, 178};

constexpr double margin = 56;
constexpr double width = ErrorScreen::canvas.x - 2 * margin;
constexpr double gap = 20;
constexpr int lines_around = 3;
constexpr std::size_t most_callers = 6;

constexpr TextStyle heading{.font = Fonts::builtin(BuiltinFont::bold), .size = 22, .wrap = width};
constexpr TextStyle sentence{.size = 26, .wrap = width};
constexpr TextStyle code{.font = Fonts::builtin(BuiltinFont::mono), .size = 18};

/// Empty if the file cannot be read.
std::vector<std::string> source_lines(const vm::Place& place, const Folders& folders) {
  std::vector<std::string> lines;
  try {
    std::istringstream text(read_text(GameFiles(folders).find(place.file)));
    for (std::string line; std::getline(text, line);) lines.push_back(line);
  } catch (const Error&) {
    lines.clear();
  }
  return lines;
}

std::string shortened(std::string text, std::size_t most_bytes, int most_lines = 1) {
  std::size_t end = 0;
  while (end < text.size() && end < most_bytes && (text[end] != '\n' || --most_lines > 0)) ++end;
  // A byte of the form 10xxxxxx continues a character.
  while (end > 0 && end < text.size() && (static_cast<unsigned char>(text[end]) & 0xc0) == 0x80) --end;
  return end < text.size() ? text.substr(0, end) + "…" : text;
}

} // namespace

std::string report_of(const vm::ScriptError& error, const Folders& folders) {
  constexpr std::size_t longest_line = 200;
  std::string report = error.headline() + "\n";
  if (!error.backtrace.empty()) {
    const int line = error.backtrace[0].line;
    const std::vector<std::string> lines = source_lines(error.backtrace[0], folders);
    if (line >= 1 && line <= std::ssize(lines)) {
      report += fmt::format("{:>5} | {}\n", line, shortened(lines[static_cast<std::size_t>(line - 1)], longest_line));
    }
  }
  for (const std::string& caller : error.callers()) report += "  " + caller + "\n";
  return report;
}

ErrorScreen::ErrorScreen(const vm::ScriptError& error, const Folders& folders, std::string_view keys)
    : shaders_(folders.shared_assets / "shaders"), fonts_(folders.shared_assets) {
  constexpr std::size_t longest_message = 340;
  constexpr int most_message_lines = 4;
  constexpr std::size_t longest_line = 100;
  std::string title = error.kind.empty() ? "Error" : error.kind;
  if (!error.backtrace.empty())
    title += fmt::format(" in {}, line {}", error.backtrace[0].file, error.backtrace[0].line);

  double top = add_text(shortened(title, longest_line), {margin, margin - gap}, heading, alarm) + gap / 2;
  top = add_text(shortened(error.message, longest_message, most_message_lines), {margin, top}, sentence, ink) + gap;
  if (!error.backtrace.empty()) top = add_source(error.backtrace[0], folders, top) + gap;
  std::vector<std::string> callers = error.callers();
  callers.resize(std::min(callers.size(), most_callers));
  for (const std::string& caller : callers) top = add_text(shortened(caller, longest_line), {margin, top}, code, faint);
  add_text(keys, {margin, canvas.y - margin}, heading, faint);
}

/// Returns where its bottom is.
double ErrorScreen::add_text(std::string_view text, Vec2 at, const TextStyle& style, Color color) {
  const Text laid_out(fonts_, text, style);
  sketch_.add(TextFigure{laid_out, color}, Affine::from(at));
  return at.y + laid_out.size().y;
}

double ErrorScreen::add_source(const vm::Place& place, const Folders& folders, double top) {
  constexpr double line_height = 28;
  constexpr double inset = 3;
  constexpr std::size_t longest_line = 96;
  const std::vector<std::string> lines = source_lines(place, folders);
  const int last = std::min(place.line + lines_around, static_cast<int>(lines.size()));
  for (int number = std::max(1, place.line - lines_around); number <= last; ++number) {
    const bool is_cause = number == place.line;
    const std::string line = shortened(lines[static_cast<std::size_t>(number - 1)], longest_line);
    sketch_.add(RectFigure{{margin, top, width, line_height}, 0, {is_cause ? marked : panel}});
    add_text(fmt::format("{} {:>4}  {}", is_cause ? ">" : " ", number, line), {margin + gap / 2, top + inset}, code,
             is_cause ? ink : faint);
    top += line_height;
  }
  return top;
}

void ErrorScreen::draw(DrawTarget target) {
  if (!renderer_) renderer_ = std::make_unique<Renderer>(pictures_, fonts_, shaders_);
  renderer_->begin_frame({.target = target, .canvas = canvas, .background = paper});
  renderer_->draw(sketch_);
  renderer_->end_frame();
}

} // namespace wisp
