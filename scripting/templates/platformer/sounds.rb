# Every sound is made by Wisp's synthesiser. A file works too: play "boing.wav"
module Sounds
  JUMP = Sound.synth(preset: :jump, volume: 0.25)
  LAND = Sound.synth(wave: :noise, frequency: 300, duration: 0.06, low_pass: 900, volume: 0.25)
  COIN = Sound.synth(preset: :coin, volume: 0.25)
  STOMP = Sound.synth(wave: :square, frequency: 330, slide: -90, duration: 0.14, volume: 0.3)
  HURT = Sound.synth(preset: :hit, volume: 0.4)
  LANTERN = Sound.tune([{ notes: "G5 C6 E6:2", wave: :triangle, volume: 0.4 }], tempo: 600)
  VICTORY = Sound.tune([{ notes: "C5 E5 G5 C6:2 G5 C6:4", wave: :square, volume: 0.2 }], tempo: 480)

  # "C5:2" is a note that lasts two beats, and "-" is a rest.
  MELODY = "E5 G5 C6:2 B5 G5 E5:2 | F5 A5 C6:2 A5:2 -:2 | D5 F5 B5:2 A5 G5 F5:2 | E5 G5 D5:2 C5:2 -:2".freeze
  BASS = "C3:2 G3:2 C3:2 G3:2 | F3:2 C4:2 F3:2 C4:2 | G2:2 D3:2 G2:2 B2:2 | C3:2 G2:2 C3:2 -:2".freeze
  MUSIC = Sound.tune([{ notes: MELODY, wave: :triangle, volume: 0.2 }, { notes: BASS, wave: :sine, volume: 0.25 }],
                     tempo: 240, loop: true)
end
