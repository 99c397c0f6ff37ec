# Every sound and tune, as settings for the synthesiser. Each is made the first time that it is heard.
module Sounds
  CAVE = { echo: 0.3, echo_delay: 0.13 }.freeze
  CHIME = { wave: :triangle, arpeggio_loop: false, release: 0.3, volume: 0.4, **CAVE }.freeze

  EFFECTS = {
    move: { preset: :click, frequency: 700, volume: 0.25 },
    confirm: { **CHIME, frequency: 440, arpeggio: [0, 7], duration: 0.1, volume: 0.3 },
    refuse: { wave: :square, frequency: 130, arpeggio: [0, -3], duration: 0.12, low_pass: 900, volume: 0.25 },
    step: { wave: :noise, frequency: 260, duration: 0.015, release: 0.05, low_pass: 900, volume: 0.14 },
    swing: { wave: :noise, frequency: 1500, slide: 90, attack: 0.04, duration: 0.07, low_pass: 3500, volume: 0.3 },
    dodge: { wave: :noise, frequency: 900, slide: -50, attack: 0.05, duration: 0.14, low_pass: 1800, volume: 0.3 },
    hit: { preset: :hit, volume: 0.5 },
    hurt: { wave: :saw, frequency: 260, slide: -70, duration: 0.16, low_pass: 1600, volume: 0.5 },
    slain: { wave: :saw, frequency: 190, slide: -40, vibrato: 1.5, vibrato_rate: 22, duration: 0.3, low_pass: 1100,
             volume: 0.35, **CAVE },
    growl: { wave: :saw, frequency: 75, vibrato: 2, vibrato_rate: 28, attack: 0.08, duration: 0.35, low_pass: 700 },
    wail: { wave: :sine, frequency: 420, slide: 14, vibrato: 0.7, attack: 0.3, duration: 0.6, volume: 0.22, **CAVE },
    bite: { wave: :noise, frequency: 1100, slide: -160, duration: 0.06, volume: 0.35 },
    bolt: { preset: :laser, frequency: 1100, volume: 0.2, **CAVE },
    slam: { preset: :explosion, release: 0.5, volume: 0.7 },
    click: { preset: :click, frequency: 500, volume: 0.3 },
    spikes: { wave: :noise, frequency: 3200, slide: 60, duration: 0.05, release: 0.12, volume: 0.22 },
    screech: { wave: :saw, frequency: 2100, slide: -25, vibrato: 2, vibrato_rate: 30, duration: 0.16, volume: 0.1 },
    chitter: { wave: :noise, frequency: 1800, arpeggio: [0, -30], arpeggio_step: 0.03, duration: 0.3, volume: 0.22 },
    crack: { wave: :noise, frequency: 420, slide: -90, duration: 0.08, low_pass: 2200, volume: 0.5 },
    fire: { wave: :noise, frequency: 500, slide: 25, attack: 0.1, duration: 0.3, release: 0.4, low_pass: 1400 },
    gem: { **CHIME, frequency: 1175, arpeggio: [0, 7], duration: 0.1, volume: 0.28 },
    flask: { **CHIME, frequency: 392, arpeggio: [0, 5, 12], duration: 0.16 },
    treasure: { **CHIME, frequency: 587, arpeggio: [0, 3, 7, 12, 15, 19], arpeggio_step: 0.08, duration: 0.55 },
    learnt: { **CHIME, frequency: 659, arpeggio: [0, 5, 9], duration: 0.18, volume: 0.25 },
    region: { **CHIME, frequency: 147, arpeggio: [0, 7, 12, 19], arpeggio_step: 0.22, duration: 1.0, release: 1.2 },
    voice: { wave: :triangle, frequency: 240, duration: 0.04, release: 0.03, volume: 0.16 },
    drink: { wave: :sine, frequency: 260, slide: 40, vibrato: 3, vibrato_rate: 14, duration: 0.35, volume: 0.4 },
    gate: { wave: :noise, frequency: 110, vibrato: 5, vibrato_rate: 11, duration: 0.9, low_pass: 700, **CAVE }
  }.freeze

  BELL = { wave: :sine, decay: 0.7, sustain: 0.15, release: 0.6, echo: 0.45, echo_delay: 0.42, volume: 0.2 }.freeze
  DRONE = { wave: :triangle, attack: 0.8, sustain: 0.9, release: 1.0, volume: 0.16 }.freeze
  DRUM = { wave: :sine, frequency: 90, slide: -70, duration: 0.1, release: 0.15, volume: 0.4, repeat: true }.freeze
  REED = { wave: :saw, low_pass: 900, sustain: 0.4, volume: 0.16 }.freeze

  TUNES = {
    title: { tempo: 72, loop: true, tracks: [
      { **BELL, notes: "D5 A4 F5 E5 | D5:2 Bb4:2 | C5 G4 E5 D5 | C#5:2 A4:2 | " \
                       "D5 F5 A5 G5 | F5:2 D5:2 | G5 F5 E5 D5 | E5:4" },
      { **DRONE, notes: "D3+A3:4 Bb2+F3:4 C3+G3:4 A2+E3:4", repeat: true }
    ] },
    maze: { tempo: 60, loop: true, tracks: [
      { **BELL, volume: 0.12,
                notes: "-:2 A4 D5 | Eb5:3 - | -:2 D5 Bb4 | A4:4 | -:2 F5 E5 | Bb4:3 - | - G4 Bb4 C#5 | -:4" },
      { **DRONE, notes: "D2+A2:8 G2+D3:4 A2+E3:4", repeat: true },
      { **DRUM, volume: 0.2, notes: "x:1/3 x:2/3 -:3" }
    ] },
    wilds: { tempo: 84, loop: true, tracks: [
      { **BELL, volume: 0.13,
                notes: "E5:2 B4 D5 | E5:3 G5 | F#5:2 D5:2 | B4:4 | C5:2 E5 G5 | A5:3 G5 | F#5 E5 D5 F#5 | E5:4 | " \
                       "-:2 B5 A5 | G5:3 E5 | F#5:2 A5:2 | F#5:4 | G5 E5 C5 E5 | A4:2 C5:2 | B4:2 D#5:2 | E5:2 -:2" },
      { **DRONE, notes: "E2+B2:8 D2+A2:4 B1+F#2:4 C2+G2:4 A1+E2:4 B1+F#2:4 E2+B2:4", repeat: true },
      { **DRUM, volume: 0.16, notes: "x -:1/2 x:1/2 x -" }
    ] },
    warden: { tempo: 138, loop: true, tracks: [
      { **REED, notes: "D2:1/2 D2:1/2 D3:1/2 D2:1/2 Eb2:1/2 D2:1/2 C3:1/2 A2:1/2", repeat: true },
      { **REED, low_pass: 1800, notes: "D4:3 F4 | Eb4:4 | D4:2 A4:2 | Ab4:3 G4 | " \
                                       "D5:3 C5 | Bb4:2 A4:2 | G4 F4 Eb4:2 | C#4:4" },
      { **DRUM, notes: "x x x x:1/2 x:1/2" }
    ] },
    victory: { tempo: 112, loop: false, tracks: [
      { **BELL, notes: "D5:1/2 F#5:1/2 A5 G5:1/2 B5:1/2 D6 C#6 A5 D6:3" },
      { **DRONE, attack: 0.1, notes: "D3+A3:2 G3+B3:2 A3+E4:2 D3+F#4:3" }
    ] },
    defeat: { tempo: 66, loop: false, tracks: [
      { **BELL, notes: "A4 F4 E4 D4:3" },
      { **DRONE, notes: "Bb2+F3:2 A2+E3 D2+A2:3" }
    ] }
  }.freeze

  @made = {}

  # @param name [Symbol] a key of EFFECTS
  # @return [Sound]
  def self.[](name) = @made[name] ||= Sound.synth(EFFECTS.fetch(name))

  # Changes the music, unless that tune is already playing.
  # @param name [Symbol] a key of TUNES
  # @return [void]
  def self.tune(name)
    return if name == @playing

    @playing = name
    prepare name
    music @made[name], loop: TUNES[name][:loop], fade: 1.0
  end

  # Makes tunes ahead of time. One takes several frames, which would be felt in a fight.
  # @param names [Array<Symbol>] keys of TUNES
  # @return [void]
  def self.prepare(*names)
    names.each do |name|
      score = TUNES.fetch(name)
      @made[name] ||= Sound.tune(score[:tracks], tempo: score[:tempo], loop: score[:loop])
    end
  end
end
