// Music from note text.
//
//   compose({.tracks = {{"C4 E4 G4:2 -"}, {"C3:4", {.wave = Wave::triangle}}}, .tempo = 140});
//
//   C4 F#3 Bb5   a note and its octave, for one beat; A4 is 440 Hz
//   G4:2 G4:1/2  for two beats, or half of one (also G4:0.5)
//   C4+E4+G4     a chord
//   -            a rest
//   x            the patch at its own frequency and duration: a drum
//   |            a bar line, only for the reader
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/audio/synth.hpp"

namespace wisp {

struct Track {
  std::string notes;
  Patch patch; ///< each note sets its frequency and duration
  double volume = 1;
  double pan = 0;
  bool repeat = false; ///< starts again until the longest track ends
};

struct Tune {
  std::vector<Track> tracks;
  double tempo = 120; ///< beats a minute
  bool loop = false;  ///< ends exactly on its last beat, and what still rings is heard at the start
};

/// Turns the whole down if it would clip. Mono unless a track is panned.
Sound compose(const Tune& tune);

/// "A4" gives 440.
double note_frequency(std::string_view note);

} // namespace wisp
