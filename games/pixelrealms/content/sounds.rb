# Every sound effect, as settings for the synthesiser. The chimes are in D major, like the music.
module Sounds
  CHIME = { wave: :triangle, arpeggio_loop: false, release: 0.2, volume: 0.35, echo: 0.2, echo_delay: 0.11 }.freeze

  EFFECTS = {
    move: { wave: :triangle, frequency: 880, duration: 0.02, release: 0.04, volume: 0.18 },
    confirm: { **CHIME, frequency: 587, arpeggio: [0, 7], duration: 0.08, volume: 0.22 },
    refuse: { wave: :square, frequency: 147, arpeggio: [0, -1], duration: 0.12, low_pass: 900, volume: 0.2 },
    step: { wave: :noise, frequency: 520, duration: 0.015, release: 0.04, low_pass: 1300, volume: 0.1 },
    splash: { wave: :noise, frequency: 2400, slide: -60, attack: 0.02, duration: 0.1, release: 0.2, volume: 0.16 },
    page: { wave: :noise, frequency: 1500, slide: 40, attack: 0.1, duration: 0.16, low_pass: 2800, volume: 0.12 },
    discover: { **CHIME, frequency: 587, arpeggio: [0, 4, 7, 12], arpeggio_step: 0.07, duration: 0.32 },
    coin: { wave: :square, frequency: 1319, arpeggio: [0, 5], arpeggio_loop: false, arpeggio_step: 0.06,
            duration: 0.12, release: 0.2, low_pass: 5000, volume: 0.16 },
    rest: { **CHIME, wave: :sine, frequency: 440, arpeggio: [0, 5, 9, 12, 17], arpeggio_step: 0.08, duration: 0.45 },
    drink: { wave: :sine, frequency: 294, slide: 45, vibrato: 3, vibrato_rate: 15, duration: 0.3, volume: 0.35 },
    prize: { **CHIME, frequency: 587, arpeggio: [0, 4, 7, 12, 7, 12, 16, 19], arpeggio_step: 0.09, duration: 0.9 },
    alarm: { wave: :square, frequency: 440, arpeggio: [0, 6, 12], arpeggio_step: 0.05, duration: 0.26,
             low_pass: 2600, volume: 0.18 },
    hit: { wave: :noise, frequency: 900, slide: -140, duration: 0.07, release: 0.08, volume: 0.36 },
    critical: { wave: :noise, frequency: 1500, slide: -110, duration: 0.16, release: 0.25, volume: 0.42 },
    hurt: { wave: :saw, frequency: 280, slide: -80, duration: 0.14, low_pass: 1700, volume: 0.26 },
    miss: { wave: :noise, frequency: 1200, slide: 110, attack: 0.06, duration: 0.11, low_pass: 3800, volume: 0.22 },
    cover: { wave: :square, duty: 0.3, frequency: 740, arpeggio: [0, 7], arpeggio_step: 0.015, duration: 0.05,
             release: 0.25, low_pass: 3500, volume: 0.2 },
    growl: { wave: :saw, frequency: 80, slide: 14, vibrato: 2, vibrato_rate: 26, attack: 0.06, duration: 0.35,
             low_pass: 800, volume: 0.35 },
    snore: { wave: :sine, frequency: 190, slide: -14, vibrato: 1, vibrato_rate: 20, duration: 0.35, volume: 0.25 },
    flee: { wave: :triangle, frequency: 880, arpeggio: [0, -3, -5, -8, -12], arpeggio_loop: false, duration: 0.3 },
    won: { **CHIME, frequency: 440, arpeggio: [0, 5, 9, 12], arpeggio_step: 0.06, duration: 0.3 }
  }.freeze

  @made = {}

  # @param name [Symbol] a key of EFFECTS
  # @return [Sound] made the first time that it is needed
  def self.[](name) = @made[name] ||= Sound.synth(EFFECTS.fetch(name))
end
