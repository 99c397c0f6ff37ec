# Effects, a tune and a bee that buzzes from its side, all without sound files.

game "Sound" do
  canvas 960, 540
  background "#1c2433"
end

TUNE = Sound.tune([{ notes: "E4 G4 A4:2 | G4 E4 D4:2 | C4 D4 E4 G4 | E4:4", wave: :triangle, volume: 0.25 },
                   { notes: "A2:4 | G2:4 | F2:4 | C3:4", wave: :sine, sustain: 0.9, volume: 0.3 }],
                  tempo: 132, loop: true)
BUZZ = Sound.synth(wave: :saw, frequency: 170, vibrato: 0.6, low_pass: 1400, duration: 2, attack: 0, sustain: 1,
                   release: 0, volume: 0.25)

prefab :bee do
  [-8, 8].each { |x| render :circle, radius: 11, offset: [x, -16], color: "#d8ecffa0" }
  render :circle, radius: 15, scale: [1.4, 1], color: "#ffd040"
  [-7, 7].each { |x| render :rect, size: [6, 28], offset: [x, 0], color: "#302820" }
  play BUZZ, at: self, range: 600, loop: true
  on(:update) { self.position = [480 - (Math.cos(scene.time * 0.8) * 400), 400 + (Math.sin(scene.time * 5) * 14)] }
end

scene :meadow do
  @music = music TUNE
  world(:topdown) { spawn :bee, at: [80, 400] }

  block anchor: :top, at: [0, 60], layout: :column, gap: 16, align: :center do
    text "Every sound here is made by the synthesiser", size: 28
    Sound.presets.each_slice(4) do |names|
      block(layout: :row, gap: 8) { names.each { |name| button(name.to_s.capitalize) { play name } } }
    end
    block layout: :row, gap: 8 do
      button("Fade the music") { @music = music(@music.playing? ? nil : TUNE, fade: 1) }
      button("Pause all") { pause_sounds }
      button("Resume") { resume_sounds }
    end
  end
  on(:press, :cancel) { quit }
end
