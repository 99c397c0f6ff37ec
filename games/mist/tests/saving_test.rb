require_relative "driver"

def census(maze)
  maze.world.all.sort_by(&:id).map do |object|
    details = object.is?(:foe) ? [object.health, object.state, object.left] : []
    [object.id, object.class, object.position.round, object.tags, *details]
  end
end

def tally(run) = [run.health, run.fuel, run.kills, run.bag.dup, run.seconds]

def mid_fight?
  scene.run.kills > 0 && scene.run.bag[:gem] > 0 &&
    scene.world.all(:foe).any? { |foe| foe.awake? && foe.health < foe.traits[:health] }
end

test "a game saved in mid-fight comes back with nothing doubled and nothing returned" do
  start :classic, seed: 3
  maze = scene
  at_first = census(maze).map(&:first)
  driver = Driver.new(self)
  driver.play_until { mid_fight? }
  press :pause
  objects, numbers = census(maze), tally(maze.run)
  assert (at_first - objects.map(&:first)).any?, "something has been slain or taken"

  click "Save and leave"
  assert_scene :title
  click "Continue"
  wait 3
  click "I am ready"
  assert_equal objects, census(scene)
  assert_equal numbers, tally(scene.run)
  refute scene.hero.hurt(1, Vec2::ZERO), "the hero has a moment of grace"

  driver.play_until { scene.name == :ending }
  assert_text "You escaped"
  refute saved?(:classic), "a finished run cannot be continued"
end

test "a run saves itself, but not while a foe is hunting" do
  start :classic, seed: 3
  hound = world.spawn(:hound, at: scene.hero.position + [16, 0])
  scene.hero.protect 60
  wait Keeping::AT_REST_SECONDS + 1
  refute saved?(:classic)
  hound.destroy
  wait 0.6
  go :title
  click "Continue"
  assert_text "You left off here, at 0:16"
end

test "a save that cannot be read gets a message, and a new run asks before replacing it" do
  start :classic
  press :pause
  Wisp::Native.store_set(:saves, "game/classic", "{")
  go :title
  click "Continue"
  assert_text "The save cannot be read"
  go :classic_setup
  click "Enter the maze"
  click "No"
  assert saved?(:classic)
  click "Enter the maze"
  click "Yes"
  assert_scene :classic
end
