require_relative "marking"

def fox
  start
  the(:fox).tap { |found| assert found.has?(:sprite), "The fox has no picture. Give it a `sprite` under # Step 1." }
end

exercise "Step 1: the fox runs" do
  runner = fox
  assert runner.sprite.size == [24, 24], "It should show one fox at a time. Each frame of fox.png is 24 pixels wide."
  assert soon?(1) { runner.sprite.index > 0 }, "Its legs do not move. The state `run` needs `frames:` and `fps:`."
end

exercise "Step 2: the hills slide by" do
  start
  step 10
  layers = world.all(:scenery)
  assert layers.size >= 2, "Spawn :scenery twice under # Step 2: once for the mountains, and once for the forest."
  assert layers[0].x > layers[1].x, "What is far away should come first, and move more slowly."
end

exercise "Step 3: the fox jumps" do
  runner = fox
  press :space
  step 12
  assert runner.y < GROUND - 5, "Space does not lift the fox. Under # Step 3, set `self.vy` to -JUMP, with the minus."
end

exercise "Step 4: it has a pose for jumping" do
  runner = fox
  runner.vy = -200
  step 4
  assert runner.sprite.state == :jump, "It runs in the air. Under # Step 4, set `sprite.state` to :jump."
  assert soon?(1) { runner.sprite.state == :run }, "It does not run again after landing. Look at the `if` of step 4."
end

exercise "Step 5: beetles come" do
  start
  beetle = add(:beetle, "There is no prefab :beetle. Write it under # Step 5a.", at: [300, 20])
  assert beetle.has?(:sprite), "The beetle has no sprite."
  assert beetle.vx < 0, "The beetle should come towards the fox, so `self.vx` must be below 0."
  beetle.destroy
  assert soon?(5) { world.first(:beetle) }, "No beetles come. Spawn one every so often, under # Step 5b."
end

exercise "Challenge 1: the beetles look where they go" do
  start
  beetle = add(:beetle, "Do step 5 first.", at: [300, 20])
  step
  assert beetle.sprite.flip_x, "They walk backwards. In their prefab, under `sprite`, set `sprite.flip_x` to true."
end

exercise "Challenge 2: a pose for falling" do
  runner = fox
  runner.y = 40
  step 5
  assert runner.sprite.state == :fall, "Add the state `fall: 7,` to the sprite, and use it in the air when vy > 0."
  runner.vy = -200
  step 2
  assert runner.sprite.state == :jump, "On the way up, its state should still be :jump."
end

exercise "Challenge 3: spinning coins" do
  start
  coin = add(:coin, "There is no prefab :coin. Start from a copy of the beetle's.", at: [300, 20])
  assert coin.has?(:sprite) && soon?(1) { coin.sprite.index > 0 }, "The coin should spin: use coin.png, with `fps:`."
  assert coin.vx < 0, "The coin should come towards the fox."
  coin.destroy
  assert soon?(5) { remove_all(:beetle) && world.first(:coin) }, "No coins come. They need an `every` of their own."
end
