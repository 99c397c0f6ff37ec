test "every effect can be made, and is heard" do
  Sounds::EFFECTS.each_key { |name| assert Sounds[name].peak > 0.02, "#{name} is silent" }
end

test "a chime stays on its last note, where a plain arpeggio would start again" do
  Sounds[:treasure].save "once.wav"
  Sound.synth(Sounds::EFFECTS[:treasure].merge(arpeggio_loop: true)).save "looping.wav"
  refute File.read("once.wav") == File.read("looping.wav")
end
