test "every effect can be made, and is heard" do
  Sounds::EFFECTS.each_key { |name| assert Sounds[name].peak > 0.02, "#{name} is silent" }
end

test "a chime stays on its last note, where a plain arpeggio would start again" do
  # The second note is filtered away, so only a return to the first is loud by the end of the attack.
  rising = { wave: :sine, frequency: 200, arpeggio: [0, 48], low_pass: 300, attack: 0.6, duration: 0.6 }
  assert Sound.synth(rising.merge(arpeggio_loop: false)).peak < Sound.synth(rising).peak / 2
end
