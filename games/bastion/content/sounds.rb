# Every sound effect, as settings for the synthesiser. Each is made the first time that it is heard.
module Sounds
  GLASS = { wave: :sine, arpeggio_loop: false, sustain: 0.5, release: 0.35, echo: 0.3, echo_delay: 0.09 }.freeze
  HORN = { wave: :saw, low_pass: 1100, attack: 0.05, vibrato: 0.15, arpeggio_loop: false, release: 0.25 }.freeze
  THUD = { wave: :sine, frequency: 150, slide: -90, duration: 0.1, release: 0.12, volume: 0.5 }.freeze
  GRIT = { wave: :noise, frequency: 500, slide: -40, duration: 0.06, release: 0.2, low_pass: 1600, volume: 0.25 }.freeze

  # A list is mixed into one sound. The pitched ones are in D, as the music is.
  EFFECTS = {
    move: { wave: :triangle, frequency: 880, duration: 0.012, release: 0.04, volume: 0.12 },
    confirm: { wave: :triangle, frequency: 587, slide: 60, duration: 0.04, release: 0.08, volume: 0.25 },
    refuse: { wave: :square, frequency: 147, arpeggio: [0, -2], arpeggio_step: 0.08, duration: 0.15, low_pass: 800,
              volume: 0.22 },
    build: [THUD, GRIT],
    clear: [GRIT, { **GRIT, frequency: 1300, duration: 0.12 }],
    sell: { **GLASS, wave: :triangle, frequency: 1760, arpeggio: [0, -5, -8, -12], duration: 0.2, volume: 0.2 },
    coin: { **GLASS, wave: :triangle, frequency: 1760, arpeggio: [0, 5], duration: 0.08, release: 0.1, volume: 0.1 },
    gem: { **GLASS, frequency: 1175, arpeggio: [0, 7, 12], arpeggio_step: 0.05, duration: 0.16, volume: 0.26 },
    slot: [{ **GLASS, frequency: 1760, duration: 0.04, volume: 0.2 }, { **THUD, frequency: 300, volume: 0.25 }],
    craft: { **GLASS, frequency: 587, arpeggio: [0, 4, 7, 12, 16, 19, 24], arpeggio_step: 0.055, duration: 0.45,
                      volume: 0.3 },
    dice: { wave: :noise, frequency: 2400, arpeggio: [0, -40], arpeggio_step: 0.035, duration: 0.22, volume: 0.16 },
    horn: { **HORN, frequency: 220, arpeggio: [0, 5], arpeggio_step: 0.2, duration: 0.6, volume: 0.3 },
    cleared: { **HORN, frequency: 294, arpeggio: [0, 4, 7, 12], arpeggio_step: 0.11, duration: 0.55, volume: 0.24 },
    roar: { wave: :saw, frequency: 82, slide: -6, vibrato: 2, vibrato_rate: 24, attack: 0.1, duration: 0.8,
            low_pass: 600, volume: 0.45 },
    shot: { wave: :triangle, frequency: 760, slide: -150, duration: 0.06, release: 0.05, volume: 0.16 },
    pulse: { wave: :sine, frequency: 260, slide: -45, vibrato: 2, vibrato_rate: 30, duration: 0.2, volume: 0.24 },
    beam: { wave: :saw, frequency: 1320, slide: -70, duration: 0.15, low_pass: 2600, resonance: 0.5, volume: 0.1 },
    arc: { wave: :noise, frequency: 3600, arpeggio: [0, -14], arpeggio_step: 0.02, duration: 0.12, volume: 0.12 },
    hit: { **GRIT, frequency: 1200, duration: 0.02, release: 0.05, volume: 0.14 },
    immune: { wave: :square, frequency: 1900, duration: 0.015, release: 0.08, low_pass: 3000, volume: 0.08 },
    slain: { wave: :sine, frequency: 330, slide: 170, duration: 0.06, release: 0.05, volume: 0.26 },
    boss_slain: { preset: :explosion, release: 0.7, volume: 0.6 },
    spell: { **GLASS, frequency: 440, slide: 30, duration: 0.2, volume: 0.1 },
    leak: [{ **THUD, frequency: 110, volume: 0.5 }, { **HORN, frequency: 156, slide: -14, duration: 0.3, volume: 0.25 }]
  }.freeze

  @made = {}

  # @param name [Symbol] a key of EFFECTS
  # @return [Sound]
  def self.[](name) = @made[name] ||= Sound.mix([EFFECTS.fetch(name)].flatten.map { |layer| Sound.synth(layer) })
end
