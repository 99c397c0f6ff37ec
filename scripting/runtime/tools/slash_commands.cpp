#include <charconv>

#include "engine/core/error.hpp"
#include "engine/core/names.hpp"
#include "scripting/runtime/tools/console.hpp"

namespace wisp {
namespace {

struct SlashCommand {
  std::string_view name;
  std::string_view argument;
  std::string_view description;
  std::string (*run)(Playthrough& game, const std::string& argument);
};

double number_in(const std::string& text, std::optional<double> fallback, double least, double most) {
  if (text.empty() && fallback) return *fallback;
  double number = 0;
  const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (problem != std::errc() || end != text.data() + text.size() || !(number >= least && number <= most)) {
    fail(Fault::argument, "this needs a number from {} to {}{}", least, most, text.empty() ? "" : ", not " + text);
  }
  return number;
}

long frames_in(const std::string& text, std::optional<double> fallback) {
  constexpr double most = 100'000'000;
  return static_cast<long>(number_in(text, fallback, 0, most));
}

std::string seek(Playthrough& game, long frame) {
  game.seek(frame);
  return "";
}

std::string pause(Playthrough& game, const std::string& /*argument*/) {
  game.pause();
  return fmt::format("paused at frame {}", game.frame());
}

std::string resume(Playthrough& game, const std::string& /*argument*/) {
  game.resume();
  return fmt::format("playing from frame {}", game.frame());
}

std::string play(Playthrough& game, const std::string& /*argument*/) {
  game.play_on();
  return fmt::format("playing from frame {}", game.frame());
}

std::string step(Playthrough& game, const std::string& count) { return seek(game, game.frame() + frames_in(count, 1)); }
std::string rewind(Playthrough& game, const std::string& count) {
  return seek(game, game.frame() - frames_in(count, 60));
}
std::string go_to(Playthrough& game, const std::string& frame) { return seek(game, frames_in(frame, std::nullopt)); }

std::string speed(Playthrough& game, const std::string& factor) {
  game.set_speed(number_in(factor, 1, Playthrough::slowest, Playthrough::fastest));
  return fmt::format("speed {}", game.speed());
}

std::string hash(Playthrough& game, const std::string& /*argument*/) {
  return fmt::format("frame {} has the state hash {:08x}", game.frame(), game.run().runtime().state_hash());
}

std::string save(Playthrough& game, const std::string& file) {
  if (!file.ends_with(".replay")) fail(Fault::argument, "this needs a file that ends in .replay, such as bug.replay");
  write_atomically(file, game.whole_recording());
  return fmt::format("wrote {} frames to {}", game.length(), std::filesystem::absolute(file).string());
}

std::string help(Playthrough& game, const std::string& argument);

constexpr std::array<SlashCommand, 10> commands{{
    {"pause", "", "stops time (F6)", pause},
    {"resume", "", "plays on from here, and forgets what came after (F6)", resume},
    {"step", "[N]", "goes N frames on (F8)", step},
    {"rewind", "[N]", "goes N frames back (F7)", rewind},
    {"goto", "N", "goes to frame N", go_to},
    {"play", "", "watches what came after, without taking over", play},
    {"speed", "[X]", "0.25 is slow motion (F9)", speed},
    {"hash", "", "shows the state's hash", hash},
    {"save", "F.replay", "writes the run so far", save},
    {"help", "", "shows this", help},
}};

std::string help(Playthrough& /*game*/, const std::string& /*argument*/) {
  std::string text = "Anything without a slash is Ruby. `self` is the scene, or what you have clicked.";
  for (const SlashCommand& each : commands) {
    text += fmt::format("\n/{:<15} {}", fmt::format("{} {}", each.name, each.argument), each.description);
  }
  return text;
}

} // namespace

std::vector<std::string> slash_commands() {
  std::vector<std::string> names;
  names.reserve(commands.size());
  for (const SlashCommand& each : commands) names.emplace_back(each.name);
  return names;
}

std::string run_slash_command(std::string_view line, Playthrough& game) {
  line = line.substr(1, line.find_last_not_of(' '));
  const std::string_view name = line.substr(0, line.find(' '));
  const std::string argument(line.substr(std::min(line.find_first_not_of(' ', name.size()), line.size())));
  const auto* const found = std::ranges::find(commands, name, &SlashCommand::name);
  if (found == commands.end()) {
    const auto nearest = nearest_name(name, slash_commands());
    fail(Fault::argument, "there is no command /{}. {}", name,
         nearest ? "Did you mean /" + *nearest + "?" : "Try /help");
  }
  if (found->argument.empty() && !argument.empty()) fail(Fault::argument, "/{} takes nothing after it", name);
  return found->run(game, argument);
}

} // namespace wisp
