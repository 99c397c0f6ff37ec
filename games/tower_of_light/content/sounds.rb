# The sound effects. Steel is noise, chaos is a low saw, and the light is a bell in a large hall.
module Sounds
  HALL = { echo: 0.35, echo_delay: 0.19 }.freeze
  BELL = { wave: :sine, arpeggio_loop: false, release: 0.5, volume: 0.3, **HALL }.freeze
  THUD = { wave: :sine, frequency: 150, slide: -110, duration: 0.07, release: 0.1, volume: 0.45 }.freeze
  SWELL = { wave: :saw, attack: 0.35, duration: 0.9, release: 1.4, low_pass: 1300, vibrato: 0.1, volume: 0.1 }.freeze

  # Each is one or more layers.
  LAYERS = {
    tick: [{ wave: :triangle, frequency: 880, duration: 0.01, release: 0.04, volume: 0.18 }],
    choose: [{ **BELL, frequency: 659, arpeggio: [0, 5], duration: 0.1, release: 0.2, volume: 0.22 }],
    refuse: [{ wave: :triangle, frequency: 147, arpeggio: [0, -1], duration: 0.14, volume: 0.35 }],
    step: [{ wave: :noise, frequency: 340, duration: 0.01, release: 0.05, low_pass: 1100, volume: 0.13 }],
    bump: [{ **THUD, frequency: 100, volume: 0.25 }],
    swing: [THUD, { wave: :noise, frequency: 2400, slide: -170, duration: 0.08, low_pass: 5000, volume: 0.3 }],
    thrust: [THUD, { wave: :noise, frequency: 4200, slide: 80, duration: 0.04, release: 0.08, volume: 0.22 }],
    spell: [{ wave: :triangle, frequency: 1500, slide: -60, vibrato: 1.5, vibrato_rate: 30, duration: 0.2, **HALL },
            { **THUD, volume: 0.3 }],
    hurt: [THUD, { wave: :square, frequency: 196, slide: -50, duration: 0.13, low_pass: 1300, volume: 0.25 }],
    slain: [{ wave: :saw, frequency: 240, slide: -45, duration: 0.3, low_pass: 900, volume: 0.25, **HALL }],
    spotted: [{ wave: :saw, frequency: 110, arpeggio: [0, 1], arpeggio_step: 0.1, duration: 0.2, low_pass: 700,
                volume: 0.25 }],
    rest: [{ wave: :sine, frequency: 330, attack: 0.05, duration: 0.07, release: 0.15, volume: 0.08 }],
    drink: [{ wave: :sine, frequency: 300, arpeggio: [0, 4, 2, 7, 5, 12], duration: 0.3, volume: 0.3 }],
    found: [{ **BELL, frequency: 988, arpeggio: [0, 5], duration: 0.1, release: 0.2 }],
    equip: [{ wave: :noise, frequency: 5000, duration: 0.03, release: 0.1, volume: 0.15 },
            { **BELL, frequency: 1568, duration: 0.02, release: 0.25, volume: 0.15 }],
    level: [{ **BELL, wave: :triangle, frequency: 523, arpeggio: [0, 4, 7, 12, 16], arpeggio_step: 0.09,
                      duration: 0.5 }],
    beacon: [{ **THUD, frequency: 90, slide: -25, release: 0.6 }, { **BELL, frequency: 659, release: 1.6 },
             { **SWELL, frequency: 165 }, { **SWELL, frequency: 247 }, { **SWELL, frequency: 415 }],
    flood: [{ wave: :noise, frequency: 900, slide: 14, attack: 1.2, duration: 1.4, release: 1.5, volume: 0.1 },
            { **BELL, frequency: 330, arpeggio: [0, 4, 7, 12, 16, 19, 24, 28, 31], arpeggio_step: 0.16,
                      duration: 1.5, release: 1.5, volume: 0.22 }],
    portal: [{ **BELL, frequency: 220, slide: 40, vibrato: 1, duration: 0.7 }, { **SWELL, frequency: 330 }]
  }.freeze

  @sounds = {}

  # @param name [Symbol] a key of LAYERS
  # @return [Sound] made when it is first needed
  def self.[](name) = @sounds[name] ||= Sound.mix(LAYERS.fetch(name).map { |layer| Sound.synth(layer) })
end
