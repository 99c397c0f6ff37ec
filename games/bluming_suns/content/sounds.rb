# Every sound and tune, as settings for the synthesiser. Each is made the first time that it is heard.
module Sounds
  HALL = { echo: 0.25, echo_delay: 0.19 }.freeze
  HORN = { wave: :saw, low_pass: 1500, attack: 0.03, release: 0.25, arpeggio_loop: false, volume: 0.24, **HALL }.freeze

  EFFECTS = {
    select: { wave: :triangle, frequency: 440, arpeggio: [0, 5], arpeggio_step: 0.04, duration: 0.07, volume: 0.3 },
    plan: { preset: :click, frequency: 820, volume: 0.25 },
    refuse: { wave: :square, frequency: 147, arpeggio: [0, -1], duration: 0.14, low_pass: 800, volume: 0.22 },
    foot: { wave: :noise, frequency: 330, arpeggio: [0, -24], arpeggio_step: 0.04, duration: 0.12, low_pass: 1100,
            volume: 0.18 },
    engine: { wave: :saw, frequency: 62, vibrato: 2, vibrato_rate: 30, attack: 0.03, duration: 0.16, low_pass: 500,
              volume: 0.25 },
    wind: { wave: :noise, frequency: 1400, slide: 12, attack: 0.07, duration: 0.13, low_pass: 1500, volume: 0.14 },
    indirect: { wave: :noise, frequency: 170, slide: -35, duration: 0.08, release: 0.3, low_pass: 900, volume: 0.5 },
    air: { wave: :noise, frequency: 2200, arpeggio: [0, -36], arpeggio_step: 0.025, duration: 0.17, volume: 0.2 },
    direct: { wave: :noise, frequency: 900, slide: -150, duration: 0.05, release: 0.12, low_pass: 3200, volume: 0.35 },
    close: { wave: :square, frequency: 1480, duty: 0.2, slide: -12, duration: 0.02, release: 0.14, volume: 0.13 },
    hit: { preset: :hit, low_pass: 1800, volume: 0.3 },
    wreck: { preset: :explosion, release: 0.5, low_pass: 1600, volume: 0.5 },
    coins: { wave: :sine, frequency: 1319, arpeggio: [0, 5, 12], arpeggio_loop: false, duration: 0.16, release: 0.25,
             volume: 0.18 },
    anvil: { wave: :triangle, frequency: 988, arpeggio: [0, 13], arpeggio_step: 0.01, duration: 0.03, release: 0.35,
             volume: 0.3 },
    turn: { wave: :sine, frequency: 294, arpeggio: [0, 12], arpeggio_step: 0.008, duration: 0.1, release: 1.1,
            volume: 0.28, **HALL },
    launch: { wave: :noise, frequency: 140, slide: 26, attack: 0.15, duration: 0.7, release: 0.5, low_pass: 1300,
              volume: 0.42 },
    land: { wave: :noise, frequency: 620, slide: -26, attack: 0.2, duration: 0.7, release: 0.3, low_pass: 1200,
            volume: 0.34 },
    drop: { wave: :sine, frequency: 1900, slide: -34, attack: 0.05, duration: 0.5, volume: 0.16 },
    sail: { wave: :saw, frequency: 82, slide: 16, vibrato: 0.4, vibrato_rate: 14, attack: 0.12, duration: 0.35,
            release: 0.3, low_pass: 700, volume: 0.24, **HALL },
    ascend: { wave: :sine, frequency: 330, slide: 50, attack: 0.06, duration: 0.2, release: 0.2, volume: 0.14, **HALL },
    descend: { wave: :sine, frequency: 660, slide: -50, attack: 0.06, duration: 0.2, release: 0.2, volume: 0.14,
               **HALL },
    stow: { wave: :triangle, frequency: 150, slide: -60, duration: 0.05, release: 0.1, volume: 0.35 },
    sweep: { wave: :sine, frequency: 1175, duration: 0.06, release: 0.7, volume: 0.2, echo: 0.5, echo_delay: 0.24 },
    swell: { wave: :noise, frequency: 60, slide: 5, attack: 1.2, duration: 2.0, release: 1.4, low_pass: 420,
             volume: 0.7 },
    hearts: { wave: :triangle, frequency: 587, arpeggio: [0, 4, 7, 11, 12], arpeggio_step: 0.07, arpeggio_loop: false,
              duration: 0.4, release: 0.5, volume: 0.2, **HALL },
    taken: { **HORN, frequency: 294, arpeggio: [0, 4, 7, 12], arpeggio_step: 0.1, duration: 0.55 },
    lost: { **HORN, frequency: 294, arpeggio: [0, -2, -4, -5], arpeggio_step: 0.14, duration: 0.65 },
    alarm: { **HORN, frequency: 220, arpeggio: [0, 7, 0, 7], arpeggio_step: 0.09, duration: 0.4 }
  }.freeze

  HARPSICHORD = { wave: :saw, low_pass: 2600, decay: 0.22, sustain: 0.12, release: 0.12, volume: 0.11, **HALL }.freeze
  OBOE = { wave: :square, duty: 0.3, low_pass: 1700, attack: 0.05, sustain: 0.75, release: 0.2, vibrato: 0.12,
           vibrato_rate: 5, volume: 0.1, **HALL }.freeze
  VIOLS = { wave: :saw, low_pass: 750, attack: 0.35, sustain: 0.9, release: 0.5, volume: 0.06 }.freeze
  BASS = { wave: :triangle, attack: 0.02, sustain: 0.7, release: 0.2, volume: 0.2 }.freeze
  TIMPANI = { wave: :sine, frequency: 74, slide: -14, duration: 0.08, release: 0.4, volume: 0.3 }.freeze

  CHORDS = {
    dm: %w[D2 D4 F4 A4], a: %w[A2 C#4 E4 A4], c: %w[C3 C4 E4 G4], f: %w[F2 C4 F4 A4], bb: %w[Bb2 D4 F4 Bb4],
    gm: %w[G2 D4 G4 Bb4], em7b5: %w[E2 D4 G4 Bb4], am: %w[A2 C4 E4 A4]
  }.freeze
  # La Folia, a ground of the seventeenth century; and a round of falling fifths, with an answer in the major.
  FOLIA = [:dm, :a, :dm, :c, :f, :c, :dm, :a, :dm, :a, :dm, :c, :f, :c, :a, :dm].freeze
  FIFTHS = [:dm, :gm, :c, :f, :bb, :em7b5, :a, :a, :dm, :gm, :c, :f, :bb, :a, :dm, :dm,
            :f, :c, :dm, :am, :bb, :f, :gm, :a].freeze

  # A lament: the bass falls by steps.
  LAMENT = ([:dm, :c, :bb, :a] * 2) + [:gm, :dm, :em7b5, :a, :dm, :c, :bb, :a]

  # @param chords [Array<Symbol>] one for each bar
  # @param figure [Array<Integer>] which of a chord's notes to play, in order
  # @param beats [String] the length of each
  # @return [String]
  def self.broken(chords, figure, beats)
    chords.map { |chord| figure.map { |note| "#{CHORDS[chord][note]}:#{beats}" }.join(" ") }.join(" | ")
  end

  # @param chords [Array<Symbol>]
  # @param beats [Integer] in a bar
  # @return [String]
  def self.held(chords, beats) = chords.map { |chord| "#{CHORDS[chord].drop(1).join("+")}:#{beats}" }.join(" | ")

  TUNES = {
    title: { tempo: 76, loop: true, tracks: [
      { **OBOE, notes: "D5 D5:3/2 E5:1/2 | C#5 C#5:3/2 C#5:1/2 | D5 D5:3/2 D5:1/2 | E5 E5:3/2 E5:1/2 | " \
                       "F5 F5:3/2 G5:1/2 | E5 E5:3/2 E5:1/2 | D5 D5:3/2 E5:1/2 | C#5:3 | " \
                       "A5 F5:3/2 D5:1/2 | E5 A5:3/2 G5:1/2 | F5 D5:3/2 F5:1/2 | G5 C6:3/2 Bb5:1/2 | " \
                       "A5 F5:3/2 A5:1/2 | G5 E5:3/2 G5:1/2 | E5 D5 C#5 | D5:3" },
      { **HARPSICHORD, notes: broken(FOLIA, [1, 2, 3, 2, 3, 2], "1/2") },
      { **VIOLS, notes: held(FOLIA, 3) },
      { **BASS, notes: broken(FOLIA, [0], "3") },
      { **TIMPANI, notes: "x:3 -:2 x:1/2 x:1/2", repeat: true }
    ] },
    campaign: { tempo: 72, loop: true, tracks: [
      { **OBOE, volume: 0.07,
                notes: "-:32 | A4 D5 F5:2 | G5 F5:1/2 E5:1/2 D5:2 | G4 C5 E5:2 | F5 E5:1/2 D5:1/2 C5:2 | " \
                       "F4 Bb4 D5:2 | E5 D5 C#5 E5 | D5:4 | -:4 | C5:2 F5 G5 | E5:3 C5 | D5 E5 F5 A5 | E5:4 | " \
                       "D5:2 F5 D5 | C5:2 A4:2 | Bb4 D5 G5 F5 | E5:2 C#5:2" },
      { **HARPSICHORD, volume: 0.075, notes: broken(FIFTHS, [1, 3, 2, 3, 1, 3, 2, 3], "1/2") },
      { **VIOLS, volume: 0.045, notes: held(FIFTHS, 4) },
      { **BASS, volume: 0.15, notes: broken(FIFTHS, [0, 0], "2") }
    ] },
    exodus: { tempo: 62, loop: true, tracks: [
      { **OBOE, volume: 0.08,
                notes: "-:12 | A5:2 F5 | G5:2 E5 | F5 D5 Bb4 | C#5:3 | D5 G5 Bb5 | A5:2 F5 | G5 E5 D5 | E5:3 | " \
                       "F5:3/2 E5:1/2 D5 | E5:3/2 D5:1/2 C5 | D5:3/2 C5:1/2 Bb4 | A4:3" },
      { **HARPSICHORD, volume: 0.06, notes: broken(LAMENT, [3, 2, 1, 2, 3, 2], "1/2") },
      { **VIOLS, notes: held(LAMENT, 3) },
      { **BASS, volume: 0.16, notes: broken(LAMENT, [0], "3") },
      { **TIMPANI, volume: 0.2, notes: "x:1/2 x:5/2", repeat: true }
    ] },
    victory: { tempo: 104, loop: false, tracks: [
      { **HORN, notes: "A4:1/2 A4:1/4 A4:1/4 D5 F#5 | G5:3/2 F#5:1/2 E5 | A5 G5:1/2 F#5:1/2 E5 | D5:4" },
      { **VIOLS, attack: 0.1, notes: "D3+F#4+A4:3 G3+D4+B4:3 A3+E4+C#5:3 D3+F#4+A4:4" },
      { **TIMPANI, notes: "x:3 x:3 x x x x:4" }
    ] },
    defeat: { tempo: 58, loop: false, tracks: [
      { **OBOE, notes: "D5 C#5 C5 B4 Bb4 A4:2 D4:3" },
      { **VIOLS, notes: "D3+F4:2 C3+E4:2 G2+D4 A2+C#4:2 D2+A3:3" }
    ] }
  }.freeze

  @made = {}

  # @param name [Symbol] a key of EFFECTS
  # @return [Sound]
  def self.[](name) = @made[name] ||= Sound.synth(EFFECTS.fetch(name))

  # @param name [Symbol] a key of TUNES
  # @return [Sound]
  def self.tune(name) = @made[name] ||= Sound.tune(TUNES.fetch(name)[:tracks], **TUNES[name].except(:tracks))

  # Changes the music, unless that tune is already playing.
  # @param name [Symbol] a key of TUNES
  # @return [void]
  def self.strike_up(name)
    music tune(name), loop: TUNES[name][:loop], fade: 1.2 unless name == @playing
    @playing = name
  end
end
