require_relative "marking"

exercise "Step 1: the sun shines" do
  start
  sun = the(:sun, "There is no sun yet. Type the line that begins with `spawn :sun` under # Step 1, and save the file.")
  assert sun.x.between?(1, 319) && sun.y.between?(1, 179), "The sun is off the screen. The middle is [160, 90]."
end

exercise "Step 2: a comet appears" do
  start
  comet = the(:comet, "There is no comet in the world yet. Spawn one under # Step 2b.")
  assert comet.has?(:render), "The comet is there, but nobody can see it. Give it a shape under # Step 2a."
end

exercise "Step 3: the comet flies" do
  start
  comet = add(:comet, at: [20, 30])
  step 10
  assert comet.x > 20, "The comet does not fly to the right. Under # Step 3, add to its x. It needs `self.` in front."
  assert comet.x < 150, "The comet is far too fast. Did you leave out `* dt`?"
end

exercise "Step 4: the comet comes back" do
  start
  comet = add(:comet, at: [310, 30])
  assert soon?(5) { comet.x < 100 }, "The comet never comes back. Under # Step 4, set its x to 0 if it is over 320."
end

exercise "Step 5: the comet has a tail" do
  start
  refute add(:comet).emitters.empty?, "The comet has no tail. Give it an `emitter` under # Step 5."
end

exercise "Step 6: a planet goes round" do
  start
  planet = the(:planet, "There is no planet yet. Write its prefab under # Step 6a, and spawn it under # Step 6b.")
  step 10
  refute planet.rotation.zero?, "The planet stands still. Its `on :update` should add to `self.rotation`."
end

exercise "Challenge 1: three planets, and one goes backwards" do
  start
  step 5
  planets = world.all(:planet)
  assert planets.size >= 3, "I count #{planets.size} of the 3 planets. Each `spawn :planet` line makes one."
  assert planets.any? { |planet| planet.rotation < 0 }, "They all go the same way. What would a speed below 0 do?"
end

exercise "Challenge 2: the comet falls" do
  start
  comet = add(:comet, at: [20, 170])
  step 3
  assert comet.y > 170, "The comet does not fall. Step 3 adds to x, and down is y."
  assert soon?(20) { comet.y < 60 }, "The comet falls off the bottom for good. Do for y what step 4 does for x."
end

exercise "Challenge 3: a shower of ten comets" do
  start
  comets = world.all(:comet)
  assert comets.size >= 10, "I count #{comets.size} of the 10 comets. Put a `spawn` between `10.times do` and `end`."
  assert comets.map(&:y).uniq.size > 4, "They hide behind each other. Give each its own place with `rand`."
end
