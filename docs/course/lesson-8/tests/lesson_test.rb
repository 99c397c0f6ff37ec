require_relative "marking"

def inner_walls
  (1..17).to_a.product((1..9).to_a).select { |cell| world.tilemap.solid?(cell) }
end

def steps_to_player(ghost) = world.path(ghost, the(:player)).size

# How far the first ghost goes in three seconds.
def haunting_distance(level)
  start :main, level: level
  ghost = the(:ghost, "Do steps 3 to 5 first.")
  (1..180).sum do
    before = ghost.position
    step
    before.distance_to(ghost.position)
  end
end

exercise "Step 1: there is a new maze each time" do
  start
  first = inner_walls
  refute first.empty?, "The room is bare. Make a maze under # Step 1, and turn it into `grid`."
  start
  refute first == inner_walls, "It is the same maze each time. Leave out `seed:`."
end

exercise "Step 2: gems lie on the floor" do
  start
  gems = world.all(:gem)
  assert gems.size >= 5, "I count #{gems.size} gems. Spawn one in each chosen cell, under # Step 2."
  buried = gems.any? { |each| world.tilemap.solid?(world.tilemap.cell_at(each)) }
  refute buried, "Some gems are inside walls. The floor is `grid.cells(0)`."
end

exercise "Step 3: a ghost waits" do
  start
  ghost = the(:ghost, "There is no ghost. Spawn one under # Step 3.")
  assert world.path(ghost, the(:player)), "The ghost is in a wall. Cells with two odd numbers are always floor."
end

exercise "Step 4: the ghost finds the way" do
  start
  the :ghost, "Do step 3 first."
  remove_all :gem
  assert soon?(2) { world.particle_count > 0 }, "No path is shown. Find it and show it under # Step 4."
end

exercise "Step 5: the ghost follows it" do
  start
  ghost = the(:ghost, "Do step 3 first.")
  before = steps_to_player(ghost)
  wait 2
  assert steps_to_player(ghost) < before, "The ghost gets no nearer. Under # Step 5, tween it to `path[1]`."
end

exercise "Step 6: the last gem leads to the next level" do
  start :main, level: 4
  emit :all_gems_taken
  step 2
  assert variable(:@level) == 5, "Level 5 does not follow level 4. Listen for :all_gems_taken under # Step 6."
end

exercise "Challenge 1: a second ghost" do
  start
  assert world.all(:ghost).map(&:position).uniq.size >= 2, "Spawn a second ghost, in another corner such as [17, 1]."
  assert world.all(:ghost).all? { |ghost| world.path(ghost, the(:player)) }, "One ghost is stuck in a wall."
end

exercise "Challenge 2: the first ghost speeds up" do
  assert haunting_distance(4) > haunting_distance(1) * 1.05,
         "It is no faster on level 4 than on level 1. Spawn it with a `pace:` that gets smaller as `level` grows."
end

exercise "Challenge 3: a star in the farthest cell" do
  start
  star = the(:star, "There is no star. Spawn one, as you did the ghost.")
  floors = (1..17).to_a.product((1..9).to_a) - inner_walls
  longest = floors.map { |cell| steps_to_player(world.tilemap.center_of(cell)) }.max
  assert world.path(star, the(:player))&.size == longest, "Some cell is a longer walk away than the star. Use `flow`."
end
