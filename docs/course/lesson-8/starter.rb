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

    # Step 5
  end
end

scene :main do |level: 1|
  grid = empty_room

  # Step 1

  world :topdown do
    map = tilemap grid, tiles: STONE
    spawn :player, at: map.center_of([1, 1])

    # Step 2

    # Step 3
  end

  # Step 6

  backstage level
end
