# Mazes and pathfinding: gather the gems before the ghosts find you.
game "Ghost Maze" do
  canvas 320, 180, mode: :pixel_perfect
  start :main
end
require_relative "backstage"

prefab :ghost do |pace: 0.45|
  sprite "ghost.png", frame: 16, fps: 4
  script Haunting

  every pace do
    # Step 4
    path = world.path(self, world.first(:player))
    show_path path

    # Step 5
    tween self, pace, position: path[1] if path && path.size > 1
  end
end

scene :main do |level: 1|
  grid = empty_room

  # Step 1
  maze = Maze.generate(9, 5, algorithm: :backtracker, braid: 0.8)
  grid = maze.to_grid

  world :topdown do
    map = tilemap grid, tiles: STONE
    spawn :player, at: map.center_of([1, 1])

    # Step 2
    grid.cells(0).sample(20).each do |cell|
      spawn :gem, at: map.center_of(cell)
    end

    # Step 3
    pace = 0.5 * (0.9**level) # Challenge 2
    spawn :ghost, at: map.center_of([17, 9]), pace: pace
    spawn :ghost, at: map.center_of([17, 1]), pace: pace * 1.5 # Challenge 1

    # Challenge 3
    spawn :star, at: map.center_of(grid.flow([[1, 1]]).farthest)
  end

  # Step 6
  on :all_gems_taken do
    go :main, level: level + 1
  end

  backstage level
end
