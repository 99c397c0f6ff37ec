# Every sound is made by Wisp's synthesiser. A file works too: play "boing.wav"
module Sounds
  SWING = Sound.synth(wave: :noise, frequency: 2400, slide: -80, attack: 0.03, duration: 0.12, volume: 0.2)
  RUSTLE = Sound.synth(wave: :noise, frequency: 1200, duration: 0.2, low_pass: 2500, volume: 0.3)
  SQUISH = Sound.synth(wave: :square, frequency: 260, slide: -70, duration: 0.15, volume: 0.25)
  HURT = Sound.synth(preset: :hit, volume: 0.4)
  GEM = Sound.tune([{ notes: "A5 E6 A6:2", wave: :triangle, volume: 0.4 }], tempo: 700)
  VICTORY = Sound.tune([{ notes: "A4 C#5 E5 A5:2 E5 A5:4", wave: :square, volume: 0.2 }], tempo: 480)

  # "A4:2" is a note that lasts two beats, and "-" is a rest.
  MELODY = "A4:2 C5 E5:2 D5 | C5:2 A4 G4:3 | F4:2 A4 C5:2 D5 | E5:4 -:2 | " \
           "A5:2 G5 E5:2 C5 | D5:2 E5 G4:3 | F4 A4 C5 B4:2 G4 | A4:4 -:2".freeze
  BASS = "A2:3 E3:3 | C3:3 G3:3 | F2:3 C3:3 | E2:3 B2:3 | A2:3 E3:3 | G2:3 D3:3 | F2:3 G2:3 | A2:3 E3:3".freeze
  MUSIC = Sound.tune([{ notes: MELODY, wave: :triangle, volume: 0.2 }, { notes: BASS, wave: :sine, volume: 0.25 }],
                     tempo: 210, loop: true)
end
