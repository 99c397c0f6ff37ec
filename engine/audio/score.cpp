#include "engine/audio/score.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "engine/audio/tune.hpp"
#include "engine/core/error.hpp"

namespace wisp {
namespace {

constexpr std::string_view separators = " \t\r\n|";
constexpr std::size_t longest_text = 200'000;
constexpr double fewest_beats = 1.0 / 64;
constexpr double most_beats = 256;

/// NaN unless all of `text` is a number.
double read_number(std::string_view text) {
  double number = 0;
  const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), number);
  return problem == std::errc{} && end == text.data() + text.size() ? number : std::nan("");
}

double read_beats(std::string_view word) {
  const std::size_t colon = word.find(':');
  if (colon == std::string_view::npos) return 1;
  const std::string_view text = word.substr(colon + 1);
  const std::size_t slash = text.find('/');
  double beats = read_number(text.substr(0, slash));
  if (slash != std::string_view::npos) beats /= read_number(text.substr(slash + 1));
  if (beats >= fewest_beats && beats <= most_beats) return beats;
  fail(Fault::argument, "\"{}\" needs from 1/64 to {} beats after its colon, as in G4:2 or G4:1/2", word, most_beats);
}

void read_word(std::string_view word, Score& score) {
  const double beats = read_beats(word);
  std::string_view chord = word.substr(0, word.find(':'));
  if (chord == "x" || chord == "X") {
    score.notes.push_back({std::nullopt, score.beats, beats});
  } else if (chord != "-") {
    for (std::size_t plus = 0; plus != std::string_view::npos; chord.remove_prefix(plus + 1)) {
      plus = chord.find('+');
      score.notes.push_back({note_frequency(chord.substr(0, plus)), score.beats, beats});
    }
  }
  score.beats += beats;
}

} // namespace

double note_frequency(std::string_view note) {
  constexpr std::string_view letters = "CDEFGABcdefgab";
  constexpr std::array semitones_above_c{0, 2, 4, 5, 7, 9, 11};
  constexpr int a4_above_c0 = 57;
  constexpr double a4_frequency = 440;

  const bool sharp = note.size() == 3 && note[1] == '#';
  const bool flat = note.size() == 3 && note[1] == 'b';
  const std::size_t letter = note.size() == 2 || sharp || flat ? letters.find(note.front()) : std::string_view::npos;
  if (letter == std::string_view::npos || note.back() < '0' || note.back() > '9') {
    fail(Fault::argument,
         "\"{}\" is not a note. Write a letter from A to G and an octave, as in C4, F#3 or Bb5, or - for a rest", note);
  }
  const int above_c0 = 12 * (note.back() - '0') + semitones_above_c.at(letter % semitones_above_c.size()) +
                       (sharp ? 1 : 0) - (flat ? 1 : 0);
  return a4_frequency * std::exp2((above_c0 - a4_above_c0) / 12.0);
}

Score read_score(std::string_view text) {
  if (text.size() > longest_text) fail(Fault::limit, "a track's notes can be at most {} characters", longest_text);
  Score score;
  for (std::size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(separators, start);
    read_word(text.substr(start, end - start), score);
    start = text.find_first_not_of(separators, end);
  }
  if (score.beats == 0) fail(Fault::argument, "a track needs notes, such as \"C4 E4 G4:2 -\"");
  return score;
}

} // namespace wisp
