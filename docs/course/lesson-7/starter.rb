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
  ........................................
  ........................................
  ........................................
  .................ooo....................
  .........oo.....#####...................
  ..@.....####....%%%%%......o.o.......F..
  ########%%%%#..#%%%%%###..#######..#####
  %%%%%%%%%%%%%..%%%%%%%%%..%%%%%%%..%%%%%
  %%%%%%%%%%%%%..%%%%%%%%%..%%%%%%%..%%%%%
MAP

scene :main do
  tiles = {}
  # Step 1a

  # Step 4

  things = { "@" => :fox, "o" => :coin, "F" => :flag }
  # Step 5

  hills_behind
  world :side do
    # Step 1b

    # Step 2

    # Step 3
  end
  backstage
end
