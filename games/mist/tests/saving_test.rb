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
  assert_scene :classic
  assert_equal objects, census(scene)
  assert_equal numbers, tally(scene.run)

  driver.play_until { scene.name == :ending }
  assert_text "You escaped"
  refute saved?(:classic), "a finished run cannot be continued"
end
