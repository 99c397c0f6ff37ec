require_relative "marking"

def lander
  start
  the(:lander)
end

exercise "Step 1: the lander falls" do
  ship = lander
  wait 0.5
  assert ship.vy > 0, "The lander hangs in the air. Under # Step 1, add GRAVITY * dt to `self.vy`."
  assert ship.vy < 100, "It drops like a stone. Did you leave out `* dt`?"
end

exercise "Step 2: the up arrow fires the engine" do
  ship = lander
  hold :up, seconds: 0.5
  assert ship.vy < 0, "Holding up does not lift it. Under # Step 2, take THRUST * dt away from `self.vy`."
  before = ship.vy
  wait 0.5
  assert ship.vy > before, "The engine never stops. The line with THRUST belongs between `if burning` and `end`."
end

exercise "Step 3: the engine has a flame" do
  ship = lander
  hold :up, seconds: 0.2
  assert ship.emitter.on, "There is no flame while up is held. Set `emitter.on` under # Step 3."
  step 2
  refute ship.emitter.on, "The flame stays on. Step 3 belongs after the `end` of step 2."
end

exercise "Step 4: left and right steer" do
  ship = lander
  hold :right, seconds: 0.3
  assert ship.vx > 0, "The right arrow does not push it to the right. Add to `self.vx` under # Step 4."
  hold :left, seconds: 1
  assert ship.vx < 0, "The left arrow does not push it to the left. Use `input.axis(:left, :right)`."
end

exercise "Step 5: the engine roars" do
  lander
  hold :up, seconds: 0.3
  refute sounds_played.empty?, "The engine is silent. Under # Step 5, play a sound when up is pressed."
  assert sounds_played.size < 3, "The sound starts in every frame. It belongs in `on :press`, not in `on :update`."
end

exercise "Challenge 1: the lander leans" do
  ship = lander
  hold :right, seconds: 0.3
  assert ship.rotation > 1, "It does not lean to the right. Set `self.rotation` from `steering`, times some degrees."
  hold :left, seconds: 0.8
  assert ship.rotation < -1, "It does not lean to the left. `steering` is -1 then, so multiply by it."
end

exercise "Challenge 2: Space is a brake" do
  ship = lander
  ship.vx = 30
  press :space
  assert ship.vx.abs < 1, "Space does not stop it sideways. Copy the shape of step 5, and set `self.vx` to 0 inside."
end

exercise "Challenge 3: the fuel runs out" do
  ship = lander
  full = variable(:@fuel, ship)
  assert full, "The lander has no @fuel. Give it some in its prefab, above `on :update`."
  hold :up, seconds: 0.5
  assert variable(:@fuel, ship) < full, "Burning uses no fuel. Inside `if burning`, take some away from @fuel."
  set_variable :@fuel, 0, ship
  ship.vy = 0
  hold :up, seconds: 0.3
  assert ship.vy > 0, "It flies on with an empty tank. Before `if burning`, make `burning` false if @fuel <= 0."
end
