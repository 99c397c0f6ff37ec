# The tunes. Each is a melody over a list of chords, one to a bar, from which its accompaniment is made.
module Music
  extend self

  FLUTE = { wave: :triangle, attack: 0.05, sustain: 0.8, release: 0.25, vibrato: 0.12, vibrato_rate: 5, echo: 0.25,
            echo_delay: 0.3, volume: 0.2 }.freeze
  BRASS = { wave: :saw, low_pass: 1500, attack: 0.03, sustain: 0.7, release: 0.12, vibrato: 0.08, volume: 0.13 }.freeze
  HARP = { wave: :triangle, attack: 0.004, decay: 0.3, sustain: 0.15, release: 0.3, volume: 0.12 }.freeze
  BASS = { wave: :triangle, attack: 0.01, sustain: 0.7, release: 0.1, volume: 0.2 }.freeze
  DRUM = { wave: :sine, frequency: 115, slide: -80, duration: 0.09, release: 0.12, volume: 0.3, repeat: true }.freeze
  SNARE = { wave: :noise, frequency: 2600, duration: 0.02, release: 0.07, low_pass: 4500, volume: 0.07,
            repeat: true }.freeze

  # The bass note, and then the root, third, fifth and octave.
  CHORDS = {
    "Dm" => %w[D2 D3 F3 A3 D4], "D" => %w[D2 D3 F#3 A3 D4], "C" => %w[C2 C3 E3 G3 C4], "F" => %w[F2 F3 A3 C4 F4],
    "Bb" => %w[Bb2 Bb2 D3 F3 Bb3], "Gm" => %w[G2 G3 Bb3 D4 G4], "G" => %w[G2 G3 B3 D4 G4], "A" => %w[A2 A2 C#3 E3 A3],
    "Bm" => %w[B2 B2 D3 F#3 B3], "Em" => %w[E2 E3 G3 B3 E4]
  }.freeze

  # `harp` and `bass` are one bar each, with a digit for each note of the chord.
  TUNES = {
    title: { tempo: 96, lead: FLUTE, harp: "<1>:1/2 <3>:1/2 <4>:1/2 <2>:1/2 <4>:1/2 <3>:1/2", bass: "<0>:3",
             chords: "Dm F C Dm Bb F Gm A Dm F C Dm Bb Gm A Dm F C Dm A Bb F Gm A Dm F C Bb Gm A Dm Dm",
             melody: "D5:2 E5 | F5:3/2 G5:1/2 A5 | G5:2 E5 | D5:2 A4 | Bb4 D5 F5 | A5:2 F5 | G5 F5 D5 | E5:3 | " \
                     "D5:2 E5 | F5:3/2 G5:1/2 A5 | C6:2 G5 | A5:2 F5 | F5 D5 F5 | G5:2 D5 | E5:2 C#5 | D5:3 | " \
                     "A5:2 C6 | G5:2 E5 | F5 A5 D6 | C#6:2 A5 | Bb5:3/2 A5:1/2 G5 | A5:2 F5 | G5 Bb5 G5 | A5:3 | " \
                     "D5:2 E5 | F5:3/2 G5:1/2 A5 | G5:2 E5 | F5:2 D5 | Bb4 D5 G5 | E5:2 C#5 | D5:3 | -:3" },
    buy: { tempo: 92, lead: { **FLUTE, volume: 0.15 }, bass: "<0>:2 <1>:2",
           harp: "<1>:1/2 <3>:1/2 <4>:1/2 <3>:1/2 <2>:1/2 <3>:1/2 <4>",
           chords: "D G D A Bm G A D G D Em A Bm G A D D G Bm A G D A A",
           melody: "F#5 A5 F#5:1/2 E5:1/2 D5 | B4 D5 G5:2 | F#5:3/2 E5:1/2 D5 F#5 | E5:3 - | " \
                   "D5 F#5 B5 A5 | G5:3/2 F#5:1/2 E5 D5 | C#5 E5 A5 C#5 | D5:3 - | " \
                   "B5:2 A5 G5 | A5:2 F#5:2 | G5 E5 B4 G5 | E5:2 A5:2 | " \
                   "F#5 D5 B4 D5 | G5 B5 A5 G5 | F#5 E5 C#5 E5 | D5:3 - | " \
                   "-:2 A4 D5 | B4:4 | -:2 F#5 D5 | E5:4 | -:2 G5 B5 | A5:4 | E5:2 C#5:2 | -:4" },
    combat: { tempo: 132, lead: BRASS, drums: true, bass: "<0> <0>:1/2 <1>:1/2 <0> <0>:1/2 <3>:1/2",
              harp: "-:1/2 <2>+<3>:1/2 -:1/2 <2>+<3>:1/2 -:1/2 <2>+<3>:1/2 -:1/2 <3>+<4>:1/2",
              chords: "Dm Dm Bb C Dm Dm Bb A Dm F C Gm Bb C A Dm F C Gm Dm Bb F Gm A Dm Dm Bb C Gm Bb A A",
              melody: "D4 A4 A4:3/2 G4:1/2 | F4:1/2 G4:1/2 A4 D4:2 | D4 F4 Bb4 A4 | G4:3/2 F4:1/2 E4 C4 | " \
                      "D4 A4 A4:3/2 G4:1/2 | F4:1/2 G4:1/2 A4 D5:2 | D5 C5 Bb4 G4 | A4:3 - | " \
                      "D5:3/2 D5:1/2 E5 F5 | C5:2 A4:2 | C5:3/2 C5:1/2 D5 E5 | Bb4:2 G4:2 | " \
                      "F4 Bb4 D5 F5 | E5:3/2 D5:1/2 C5 E5 | E5 C#5 A4 C#5 | D5:3 - | " \
                      "F5:3 C5 | E5:3 C5 | D5:2 Bb4 G4 | A4:4 | Bb4 D5 F5:2 | A4 C5 F5:2 | G5 F5 E5 D5 | E5:3 - | " \
                      "D4:1/2 D4:1/2 -:3 | F4:1/2 F4:1/2 -:2 A4 | Bb4:2 F4:2 | G4:2 C5:2 | " \
                      "Bb4:3/2 A4:1/2 G4 Bb4 | D5:3/2 C5:1/2 Bb4 D5 | C#5:2 E5:2 | A4:3 -" },
    won: { tempo: 120, lead: BRASS, once: true, harp: "<1>+<2>+<3>:2", bass: "<0>:2", chords: "D G A D D",
           melody: "D4:1/3 F#4:1/3 A4:1/3 D5 | B4:1/2 D5:1/2 G5 | E5:1/2 C#5:1/2 E5:1/2 G5:1/2 | F#5:4" },
    lost: { tempo: 72, lead: FLUTE, once: true, harp: "<1>+<2>+<3>:2", bass: "<0>:2", chords: "Dm Gm A Dm",
            melody: "A5 F5 | G5 D5 | E5 C#5 | D5:2" }
  }.freeze

  @made = {}

  # @param name [Symbol] a key of TUNES
  # @return [Sound]
  def [](name)
    tune = TUNES.fetch(name)
    @made[name] ||= Sound.tune(tracks(tune), tempo: tune[:tempo], loop: !tune[:once])
  end

  # Composing a tune takes a moment and much memory, so it is best done before the map is painted, and not at GO.
  # @param names [Array<Symbol>]
  # @return [void]
  def prepare(*names) = names.each { |name| self[name] }

  # Changes the music, unless that tune is already playing.
  # @param name [Symbol]
  # @return [void]
  def start(name)
    music self[name], loop: !TUNES[name][:once], fade: 0.8 unless name == @playing
    @playing = name
  end

  # @param tune [Hash]
  # @return [Array<Hash>] for Sound.tune
  def tracks(tune)
    tracks = [{ **tune[:lead], notes: tune[:melody] }, { **HARP, notes: accompany(tune, :harp) },
              { **BASS, notes: accompany(tune, :bass) }]
    return tracks unless tune[:drums]

    tracks + [{ **DRUM, notes: "x - x:1/2 x:1/2 -" }, { **SNARE, notes: "- x - x:1/2 x:1/4 x:1/4" }]
  end

  private

  def accompany(tune, part)
    bars = tune[:chords].split.map { |chord| tune[part].gsub(/<\d>/) { |mark| CHORDS[chord][mark[1].to_i] } }
    bars.join(" | ")
  end
end
