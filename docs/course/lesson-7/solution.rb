# Tilemaps: build a platform level out of letters.
game "Fox Hills" do
  canvas 320, 180, mode: :pixel_perfect
  start :main
end
require_relative "backstage"

LEVEL = <<~MAP.freeze
  ........................................
  ........................................
  ........................................
  ............................................ooo
  ............ooo.............................---
  ............---.........................--
  .................ooo.................--..........###
  .........oo.....#####............................%%%#....F
  ..@.....####....%%%%%......o.o......^^...........?oo%#######
  ########%%%%#..#%%%%%###..#######..######..######%%%%%%%%%%%
  %%%%%%%%%%%%%..%%%%%%%%%..%%%%%%%..%%%%%%..%%%%%%%%%%%%%%%%%
  %%%%%%%%%%%%%..%%%%%%%%%..%%%%%%%..%%%%%%..%%%%%%%%%%%%%%%%%
MAP

scene :main do
  tiles = {}
  # Step 1a
  tiles["#"] = tile("tiles.png", 1..3, size: 16, solid: true)
  tiles["%"] = tile("tiles.png", 6..8, size: 16, solid: true)

  # Step 4
  tiles["-"] = tile("tiles.png", 21, size: 16, one_way: true)
  tiles["?"] = tile("tiles.png", 7, size: 16) # Challenge 2

  things = { "@" => :fox, "o" => :coin, "F" => :flag }
  # Step 5
  things["^"] = :spikes

  hills_behind
  world :side do
    # Step 1b
    map = tilemap LEVEL, tiles: tiles, spawn: things

    # Step 2
    camera.follow world.first(:fox), lag: 0.15

    # Step 3
    camera.bounds = map.bounds
  end
  backstage
end
