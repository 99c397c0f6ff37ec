# The music. A tune has a chord for each bar, and parts: a melody with its own notes, or an accompaniment whose
# `pattern` is played over every chord. In a pattern, r is the chord's root, t its third and f its fifth.
module Tunes
  CHORDS = {
    "D" => %w[D F# A], "G" => %w[G B D], "A" => %w[A C# E], "Bm" => %w[B D F#], "Em" => %w[E G B],
    "F#m" => %w[F# A C#], "C" => %w[C E G], "Am" => %w[A C E], "Dm" => %w[D F A], "Bb" => %w[Bb D F],
    "Gm" => %w[G Bb D], "F" => %w[F A C]
  }.freeze

  FLUTE = { wave: :triangle, attack: 0.03, sustain: 0.7, release: 0.15, vibrato: 0.12, vibrato_rate: 5, echo: 0.22,
            echo_delay: 0.27, volume: 0.17 }.freeze
  HARP = { wave: :sine, decay: 0.25, sustain: 0.15, release: 0.25, volume: 0.09 }.freeze
  BASS = { wave: :triangle, decay: 0.4, sustain: 0.5, release: 0.1, volume: 0.15 }.freeze
  HORN = { wave: :square, duty: 0.3, low_pass: 1700, decay: 0.12, sustain: 0.45, release: 0.05, volume: 0.06 }.freeze
  KICK = { wave: :sine, frequency: 120, slide: -110, duration: 0.07, release: 0.08, volume: 0.26, repeat: true }.freeze
  SNARE = { wave: :noise, frequency: 2600, duration: 0.02, release: 0.07, volume: 0.09, repeat: true }.freeze

  ROAD_CHORDS = "D G D A Bm G A D  D G D A Bm G A D  G A F#m Bm Em G A A  Bm F#m G D Em Bm G A".freeze
  ROAD_OPENING = "F#5 A5 F#5:1/2 E5:1/2 D5 | G5:3/2 A5:1/2 B5 G5 | A5 F#5 D5 F#5 | E5:3 - | ".freeze
  ROAD_MELODY = "#{ROAD_OPENING} D5 F#5 B5:3/2 A5:1/2 | G5 F#5:1/2 E5:1/2 D5 B4 | C#5 E5 A5 G5 | F#5:3 - | " \
                "#{ROAD_OPENING} D5 F#5 B5 C#6 | D6:3/2 B5:1/2 G5 B5 | A5 G5:1/2 F#5:1/2 E5 C#5 | D5:3 - | " \
                "B4 D5 G5:2 | A5:3/2 G5:1/2 E5:2 | F#5 A5 C#6:2 | B5:3/2 A5:1/2 F#5:2 | " \
                "G5 F#5 E5 B4 | D5 E5 G5 B5 | A5:2 G5 F#5 | E5:3 - | " \
                "B4:2 F#5:2 | C#5:2 A4:2 | B4 D5 G5 F#5 | F#5:3 - | E5:2 G5:2 | F#5:2 D5:2 | B4 C#5 D5 G5 | " \
                "E5:2 C#5:2".freeze

  SCORES = {
    title: { tempo: 108, chords: "G Em C D G Em Am D  C D Bm Em C G D G", parts: [
      { **FLUTE, notes: "D5:2 B4 | E5:2 G5 | G5 E5 C5 | D5:3 | D5 G5 A5 | B5:2 G5 | A5 E5 G5 | F#5:2 - | " \
                        "E5 G5 C6 | A5:2 F#5 | B5 F#5 D5 | G5:2 E5 | E5 G5 A5 | B5 G5 D5 | " \
                        "A5:3/2 G5:1/2 F#5 | G5:2 -" },
      { **HARP, pattern: "r3:1/2 f3:1/2 r4:1/2 t4:1/2 f4:1/2 t4:1/2" },
      { **BASS, pattern: "r2:3" }
    ] },
    road: { tempo: 116, chords: ROAD_CHORDS, parts: [
      { **FLUTE, notes: ROAD_MELODY },
      { **HARP, pattern: "r3:1/2 f3:1/2 t4:1/2 f3:1/2 r4:1/2 f3:1/2 t4:1/2 f4:1/2" },
      { **BASS, pattern: "r2:2 f2:2" }
    ] },
    # Fights are many and short, so this joins in with :road instead of interrupting it.
    skirmish: { tempo: 116, chords: ROAD_CHORDS, parts: [
      { **HORN, pattern: "r3+f3:1/2 r3:1/4 r3:1/4 r3+t4:1/2 r3:1/2 r3+f3:1/2 r3:1/4 r3:1/4 t3+r4:1/2 f3:1/2" },
      { **KICK, notes: "x -:1/2 x:1/2 x -" },
      { **SNARE, notes: "- x - x:1/2 x:1/4 x:1/4" }
    ] },
    duel: { tempo: 144, chords: "Dm Dm Bb C Dm F Gm A  Bb C Dm Dm Gm Bb A A", parts: [
      { **HORN, volume: 0.1, sustain: 0.8, low_pass: 2600,
                notes: "D5:3/2 A4:1/2 D5 E5 | F5:2 E5 D5 | F5:3/2 D5:1/2 Bb4 D5 | E5:3 - | " \
                       "D5:3/2 F5:1/2 A5 G5 | A5:2 F5 C5 | Bb5 A5 G5 D5 | E5:2 C#5:2 | " \
                       "D5 F5 Bb5:2 | C6 Bb5:1/2 A5:1/2 G5:2 | A5:3/2 F5:1/2 D5 F5 | A5:3 - | " \
                       "G5 Bb5 D6 Bb5 | F5 Bb5 A5 G5 | A5:2 G5 F5 | E5 C#5 A4 -" },
      { **BASS, pattern: "r2:1/2 r2:1/2 f2:1/2 r2:1/2 r3:1/2 r2:1/2 f2:1/2 t2:1/2" },
      { **HARP, pattern: "-:1/2 t4+f4:1/2 -:1/2 t4+f4:1/2 -:1/2 t4+f4:1/2 -:1/2 r4+f4:1/2" },
      { **KICK, notes: "x" },
      { **SNARE, notes: "- x" }
    ] },
    victory: { tempo: 120, once: true, chords: "D G A D", parts: [
      { **FLUTE, notes: "D5:1/2 F#5:1/2 A5 A5 F#5 | G5:1/2 B5:1/2 D6 D6 B5 | C#6 A5 B5 C#6 | D6:4" },
      { **HORN, pattern: "r4+t4+f4:3/2 r4+t4:1/2 r4+t4+f4:2" },
      { **BASS, pattern: "r2:2 f2 r2" }
    ] },
    defeat: { tempo: 84, once: true, chords: "Bm Em F#m Bm", parts: [
      { **FLUTE, notes: "F#5 D5 | G5 E5 | C#5 A4 | B4:2" },
      { **BASS, pattern: "r2+f3:2" }
    ] }
  }.freeze

  @made = {}

  # @param name [Symbol] a key of SCORES
  # @return [Sound] made the first time that it is needed
  def self.[](name)
    score = SCORES.fetch(name)
    @made[name] ||= Sound.tune(score[:parts].map { |part| track(part, score[:chords]) },
                               tempo: score[:tempo], loop: !score[:once])
  end

  # @param part [Hash]
  # @param chords [String]
  # @return [Hash] with its pattern written out as notes
  def self.track(part, chords)
    return part unless part[:pattern]

    bars = chords.split.map { |chord| part[:pattern].gsub(/[rtf]/) { |role| CHORDS.fetch(chord)["rtf".index(role)] } }
    part.except(:pattern).merge(notes: bars.join(" | "))
  end

  # Changes the music, unless that tune is already playing.
  # @param name [Symbol, nil] nil for silence
  # @return [void]
  def self.start(name)
    return if name == @playing

    @playing = name
    name ? music(self[name], loop: !SCORES[name][:once]) : music(nil)
  end
end
