# Saving and shipping: a game that remembers, and that you can give away.
game "Flappy Wisp" do
  canvas 320, 180, mode: :pixel_perfect
  start :title

  # Step 3a
end
require_relative "backstage"

menu_scene :title do
  image "night.png"

  # Step 2

  item("Play") { go :main }

  # Step 4b

  # Step 3c

  item("Quit") { quit }
end

scene :main do
  @score = 0
  @gap = 70

  # Step 3b

  backstage

  on :crashed do
    # Step 1

    game_over "You scored #{@score}"
  end

  on :press, :escape do
    # Step 4a

    go :title
  end
end
