// Private to this folder: reads the note text that tune.hpp describes.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace wisp {

struct Score {
  struct Note {
    std::optional<double> frequency; ///< none for a drum
    double start = 0;                ///< in beats
    double beats = 1;
  };

  std::vector<Note> notes; ///< in order of start
  double beats = 0;
};

Score read_score(std::string_view text);

} // namespace wisp
