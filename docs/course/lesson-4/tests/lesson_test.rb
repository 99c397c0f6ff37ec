require_relative "marking"

def shoot_a_rock(**arguments)
  start
  rock = add(:rock, at: [60, 60], **arguments)
  laser = add(:laser, at: [60, 66])
  step 2
  [rock, laser]
end

def lasers_of_one_shot
  remove_all :laser
  press :space
  world.count(:laser)
end

exercise "Step 1: the ship and the rocks have bodies" do
  start
  assert the(:ship).has?(:body), "The ship has no body. Give it one under # Step 1a."
  assert add(:rock).has?(:body), "A rock has no body. Give it one under # Step 1b."
end

exercise "Step 2: a rock costs a life" do
  start
  rock = add(:rock, at: the(:ship).position)
  step 3
  assert variable(:@lives) < LIVES, "A rock on the ship does no harm. Under # Step 2, `lose_life` when they collide."
  refute rock.alive?, "The rock should break on the ship: `rock.destroy`."
end

exercise "Step 3: Space fires" do
  start
  press :space
  laser = the(:laser, "Space fires nothing. Spawn a :laser under # Step 3b.")
  assert laser.vy < 0, "The laser should fly up, so `self.vy` must be below 0. See # Step 3a."
  assert laser.has?(:body), "The laser has no body, so it can hit nothing. See # Step 3a."
end

exercise "Step 4: lasers break rocks" do
  rock, laser = shoot_a_rock(size: 1)
  refute rock.alive?, "A laser does not break a rock. Both need a body, and the rock must `destroy` itself."
  refute laser.alive?, "The laser flies on through. Destroy it too."
  assert variable(:@score) > 0, "Breaking a rock scores nothing. Use `add_score`."
end

exercise "Step 5: rocks explode" do
  shoot_a_rock
  assert world.particle_count > 0, "There are no sparks. Use `world.burst` under # Step 5."
  refute sounds_played.empty?, "There is no bang. Use `play` under # Step 5."
end

exercise "Challenge 1: big rocks split" do
  shoot_a_rock(size: 2)
  assert world.count(:rock) >= 2, "A rock of size 2 should leave two behind. Spawn them where it is: `at: [x, y]`."
  remove_all :laser
  world.all(:rock).each { |piece| add :laser, at: piece.position }
  step 2
  assert world.count(:rock).zero?, "The pieces split too, for ever. Give them `size: 1`, and split only `if size > 1`."
end

exercise "Challenge 2: a star is worth 50" do
  start
  star = add(:star, "There is no prefab :star. It needs a sprite, a body and a speed.", at: the(:ship).position)
  step 3
  refute star.alive?, "The ship does not take the star. It needs an `on :collide, :star`, and the star needs a body."
  assert variable(:@score) == 50, "The star scored #{variable(:@score)}, not 50."
  assert soon?(20) { remove_all(:rock) && world.first(:star) }, "No stars come. Spawn one every few seconds."
end

exercise "Challenge 3: a star gives a triple shot" do
  start
  assert lasers_of_one_shot == 1, "Before any star, Space should fire one laser."
  add(:star, "Do challenge 2 first.", at: the(:ship).position)
  step 3
  assert lasers_of_one_shot >= 3, "After a star, Space should fire three. Remember the star with `@triple = true`."
end
