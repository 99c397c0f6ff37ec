TONE = Sound.synth(wave: :sine, frequency: 440, duration: 3, attack: 0, decay: 0, sustain: 1, volume: 0.5)

prefab(:bee) { play TONE, at: self, range: 200, loop: true }

game("Sound") { canvas 400, 200 }
scene(:field) { world :topdown }

# What is heard once changes have settled.
def heard = listen { wait 0.1 }.part(0.05, 0.05)

test "a built-in sound needs no file" do
  start :field
  coin = listen do
    play :coin
    wait 0.3
  end
  assert_in_delta 988, coin.part(0, 0.06).frequency, 10
  assert_in_delta 1319, coin.part(0.1, 0.1).frequency, 10
  assert_equal [:coin], sounds_played
  assert_raises(ArgumentError, "coin") { play :coim }
  assert(Sound.presets.all? { |name| Sound.load(name).peak > 0.1 })
end

test "a sound comes from its side, and fades with distance from the camera" do
  start :field
  play TONE, at: [100, 100], range: 200
  sound = heard
  assert_in_delta 0.5 * 0.25, sound.left.peak, 0.01
  assert sound.right.peak < sound.left.peak * 0.75
  world.camera.position = [100, 100]
  assert_in_delta 0.5, heard.right.peak, 0.01
  world.camera.position = [900, 100]
  assert_equal 0, heard.peak
end

test "a loop follows its object, and ends with it" do
  start :field
  bee = world.spawn(:bee, at: [100, 100])
  bee.x = 300
  sound = heard
  assert sound.right.peak > sound.left.peak
  bee.destroy
  assert_equal 0, heard.peak
end

test "a loop ends with its scene, so a loaded game does not play it twice" do
  start(:rain) { play TONE, loop: true }
  save_game :slot
  load_game :slot
  assert_in_delta 0.5, heard.peak, 0.01
  start :field
  assert_equal 0, heard.peak
end

test "a bus has its own volume" do
  start :field
  play TONE, bus: :music
  set_volume :effects, 0
  set_volume :music, 0.5
  assert_in_delta 0.25, heard.peak, 0.01
  assert_equal 0.5, volume_of(:music)
  assert_raises(ArgumentError, "music") { play TONE, bus: :musik }
end

test "a paused sound keeps its place, and later sounds are heard" do
  start :field
  voice = play(TONE)
  wait 0.5
  pause_sounds
  assert_equal 0, heard.peak
  assert voice.paused?
  assert_in_delta 0.5, voice.time
  play TONE, pitch: 2
  assert_in_delta 880, heard.frequency, 5
  stop_sounds :music
  resume_sounds :effects
  wait 0.5
  assert_in_delta 1, voice.time
  stop_sounds
  assert_nil voice.time
end

test "a sound fades in and out" do
  start :field
  sound = listen do
    voice = play(TONE, fade: 1)
    wait 1
    voice.stop(fade: 1)
    wait 1.2
  end
  { 0.49 => 0.25, 0.99 => 0.5, 1.49 => 0.25, 2.05 => 0 }.each do |time, level|
    assert_in_delta level, sound.part(time, 0.02).peak, 0.02
  end
end

test "music cross-fades" do
  start :field
  music TONE, fade: 0
  sound = listen do
    wait 0.2
    music Sound.synth(wave: :sine, frequency: 660, duration: 3), fade: 0.5
    wait 1
  end
  assert_in_delta 440, sound.part(0, 0.2).frequency, 5
  assert_in_delta 660, sound.part(0.8, 0.2).frequency, 5
end
