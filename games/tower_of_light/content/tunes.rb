# The music. One melody, in E minor on the title, comes back in E major when a floor turns to light.
module Tunes
  HARP = { wave: :triangle, decay: 0.35, sustain: 0.1, release: 0.3, echo: 0.3, echo_delay: 0.27, volume: 0.11 }.freeze
  FLUTE = { wave: :sine, attack: 0.07, sustain: 0.8, release: 0.25, vibrato: 0.12, vibrato_rate: 5, echo: 0.25,
            echo_delay: 0.31, volume: 0.17 }.freeze
  HORN = { wave: :saw, attack: 0.06, sustain: 0.7, release: 0.2, low_pass: 1100, volume: 0.12 }.freeze
  CHOIR = { wave: :saw, attack: 0.7, sustain: 0.9, release: 0.8, low_pass: 650, vibrato: 0.08, volume: 0.06 }.freeze
  BASS = { wave: :triangle, decay: 0.5, sustain: 0.5, release: 0.2, volume: 0.17 }.freeze
  TABOR = { wave: :noise, frequency: 300, duration: 0.02, release: 0.12, low_pass: 800, volume: 0.16 }.freeze

  # A chord's bass note, and three notes above it.
  CHORDS = {
    "Em" => %w[E2 E3 G3 B3], "E" => %w[E2 E3 G#3 B3], "F" => %w[F2 F3 A3 C4], "F#m" => %w[F#2 F#3 A3 C#4],
    "G" => %w[G2 D3 G3 B3], "G#m" => %w[G#2 D#3 G#3 B3], "Am" => %w[A2 E3 A3 C4], "A" => %w[A2 E3 A3 C#4],
    "B" => %w[B2 D#3 F#3 B3], "C" => %w[C3 E3 G3 C4], "C#m" => %w[C#3 E3 G#3 C#4], "D" => %w[D3 F#3 A3 D4]
  }.freeze

  # A bar has one chord. The harp plays the chord's notes by their numbers, two to a beat.
  Score = Struct.new(:tempo, :chords, :harp, :voice, :melody, :drum, :once, keyword_init: true)
  SCORES = {
    title: Score.new(tempo: 84, harp: [1, 2, 3, 2, 3, 2], voice: FLUTE, melody: <<~MELODY, chords: <<~CHORDS),
      E4 G4 A4 | B4:2 E5 | D5:3/2 C5:1/2 B4 | A4:3 | G4 A4 B4 | C5:2 A4 | B4:3/2 A4:1/2 G4 | F#4:3 |
      E4 G4 A4 | B4:2 E5 | G5:3/2 F#5:1/2 E5 | D5:3 | C5 E5 C5 | B4:2 G4 | A4 F#4 D#4 | E4:3
    MELODY
      Em Em G D Em Am Em B Em Em C G Am Em B Em
    CHORDS
    depths: Score.new(tempo: 76, harp: [1, 3, 2, 3, 1, 3, 2, 1], voice: FLUTE, melody: <<~MELODY, chords: <<~CHORDS),
      -:4 | -:2 B4 G4 | A4:3 F4 | E4:4 | -:2 E4 A4 | C5:2 B4 A4 | B4:3 F#4 | -:4 |
      G4:2 B4 E5 | F5:3 C5 | E5:2 D5 C5 | B4:4 | A4 C5 E5:2 | F5 E5 C5 A4 | B4:2 D#4:2 | E4:4 |
      -:2 G4 E4 | A4:4 | -:2 C5 A4 | B4:4
    MELODY
      Em Em F Em Am Am B B Em F C Em Am F B Em C Am F B
    CHORDS
    heights: Score.new(tempo: 100, harp: [1, 1, 3, 1, 2, 1, 3, 2], voice: HORN, drum: "x - x:1/2 x:1/2 -",
                       melody: <<~MELODY, chords: <<~CHORDS),
                         -:4 | -:4 | E4:3/2 E4:1/2 B4:2 | C5 B4 G4:2 | A4:3/2 A4:1/2 E5:2 | D#5 B4 F#4:2 |
                         G4 B4 E5:2 | F5:3 E5 | D5 A4 F#4 A4 | B4:4 | -:4 | -:2 G4 A4 |
                         B4:3/2 B4:1/2 D5:2 | F#5 E5 D5:2 | E5:3/2 E5:1/2 G5:2 | E5 C5 A4:2 |
                         G4 A4 B4 E5 | C5:2 A4:2 | B4 A4 F#4 D#4 | E4:4 | -:4 | - C5 A4 F4 | F#4:4 | -:4
                       MELODY
                         Em Em Em C Am B Em F D B Em C G D C Am Em F B Em C F B B
                       CHORDS
    light: Score.new(tempo: 104, harp: [1, 2, 3, 1, 2, 3], voice: FLUTE, melody: <<~MELODY, chords: <<~CHORDS),
      E5 G#5 A5 | B5:2 E6 | D#6:3/2 C#6:1/2 B5 | A5:3 | G#5 A5 B5 | C#6:2 A5 | B5:3/2 A5:1/2 G#5 | F#5:3 |
      E5 G#5 A5 | B5:2 G#5 | C#6:3/2 B5:1/2 G#5 | B5:3 | A5 C#6 A5 | G#5:2 E5 | F#5 D#5 B4 | E5:3 |
      C#5:2 E5 | B4:2 E5 | A4 C#5 F#5 | D#5:3 | E5:2 G#5 | A5:2 E5 | F#5:3 | D#5:3
    MELODY
      E E G#m F#m E A E B E E C#m G#m A E B E A E F#m B C#m A B B
    CHORDS
    defeat: Score.new(tempo: 60, harp: [3, 2, 1, 1], voice: FLUTE, once: true, chords: "Em Am B Em",
                      melody: "B4 G4 | A4 E4 | F#4 D#4 | E4:2")
  }.freeze

  @made = {}

  # @param name [Symbol] a key of SCORES
  # @return [Sound] made when it is first needed
  def self.[](name)
    score = SCORES.fetch(name)
    @made[name] ||= Sound.tune(tracks(score), tempo: score.tempo, loop: !score.once)
  end

  # @param name [Symbol]
  # @return [void]
  def self.play(name)
    return if @voice&.playing? && name == @name

    @name = name
    @voice = music(self[name], loop: !SCORES[name].once, fade: 1.2)
  end

  # @param score [Score]
  # @return [Array<Hash>]
  def self.tracks(score)
    chords = score.chords.split.map { |name| CHORDS.fetch(name) }
    beats = score.harp.size / 2
    parts = [{ **score.voice, notes: score.melody.split.join(" ") },
             { **BASS, notes: chords.map { |chord| "#{chord.first}:#{beats}" }.join(" ") },
             { **CHOIR, notes: chords.map { |chord| "#{chord.last(2).join("+")}:#{beats}" }.join(" ") },
             { **HARP, notes: chords.product(score.harp).map { |chord, note| "#{chord[note]}:1/2" }.join(" ") }]
    score.drum ? parts << { **TABOR, notes: score.drum, repeat: true } : parts
  end
end
