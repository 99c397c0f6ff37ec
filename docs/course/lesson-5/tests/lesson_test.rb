require_relative "marking"

def bop(kind, *hint)
  thing = add(kind, *hint, at: [160, 84])
  step 12
  click thing
  thing
end

exercise "Step 1: a click bops a slime" do
  start
  heard = false
  scene.on(:bopped) { heard = true } # wisp:ok
  slime = bop(:slime)
  assert heard, "A click on a slime emits no :bopped. See # Step 1, and check the spelling."
  refute slime.alive?, "The slime stays after a bop, so it can be bopped again. `destroy` it."
end

exercise "Step 2: bops are counted" do
  start
  add(:slime).emit :bopped, points: 7
  assert variable(:@score) > 0, "The scene does not count bops. Listen for :bopped under # Step 2."
  assert variable(:@score) == 7, "A bop worth 7 scored #{variable(:@score)}. Add `event.points`, and only once."
end

exercise "Step 3: a bop makes a show" do
  start
  add(:slime).emit :bopped, points: 1
  step
  refute sounds_played.empty?, "A bop is silent. Add a second listener under # Step 3."
  assert world.particle_count > 0, "A bop has no sparks. Use `world.burst` under # Step 3."
end

exercise "Step 4: the clock runs down" do
  start
  heard = false
  scene.on(:time_up) { heard = true } # wisp:ok
  set_variable :@time, 2
  wait 1.1
  assert variable(:@time) == 1, "The clock should lose 1 every second. See # Step 4."
  refute heard, ":time_up comes too early. Emit it only `if @time <= 0`."
  assert soon?(2) { heard }, "Nothing emits :time_up when the clock reaches 0."
end

exercise "Step 5: the game ends" do
  start
  emit :time_up
  step 2
  assert over?, "The game goes on after :time_up. Listen for it under # Step 5, and use `game_over`."
end

exercise "Challenge 1: a gold slime is worth 5" do
  start
  bop :gold_slime, "There is no prefab :gold_slime. Start from a copy of the slime's."
  assert variable(:@score) == 5, "A gold slime scored #{variable(:@score)}. It should emit :bopped with `points: 5`."
  set_variable :@time, 99
  assert soon?(60) { world.first(:gold_slime) }, "None pops up. Add :gold_slime to the list after `pop_up`."
end

exercise "Challenge 2: a bomb costs 5 seconds" do
  start
  before = variable(:@time)
  bop :bomb, "There is no prefab :bomb. Start from a copy of the slime's."
  assert variable(:@time) == before - 5, "Let the bomb emit :boom, and let the scene take 5 from @time when it does."
  set_variable :@time, 99
  assert soon?(60) { world.first(:bomb) }, "None pops up. Add :bomb to the list after `pop_up`."
end

exercise "Challenge 3: a slime that escapes costs a point" do
  start
  set_variable :@score, 1
  emit :escaped
  assert variable(:@score).zero?, "An escape costs nothing. Listen for :escaped, and take 1 from @score."
  emit :escaped
  assert variable(:@score).zero?, "The score went below 0. Take the point only `if @score > 0`."
end
