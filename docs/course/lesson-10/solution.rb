# Saving and shipping: a game that remembers, and that you can give away.
game "Flappy Wisp" do
  canvas 320, 180, mode: :pixel_perfect
  start :title

  # Step 3a
  setting :gap, :int, default: 70, range: 50..100
end
require_relative "backstage"

menu_scene :title do
  image "night.png"

  # Step 2
  text -> { "Best: #{store.fetch(:best, 0)}" }, at: [6, 6], color: :gold
  text -> { "Flights: #{store.fetch(:flights, 0)}" }, at: [6, 18] # Challenge 1
  image "medal.png", at: [6, 32], visible: -> { store.fetch(:best, 0) >= 10 } # Challenge 2

  item("Play") { go :main }

  # Step 4b
  item("Continue") { load_game :flight } if saved?(:flight)

  # Step 3c
  item("Settings") { push :settings }

  # Challenge 3
  item "Forget" do
    confirm("Forget your best score?") { store[:best] = 0 }
  end

  item("Quit") { quit }
end

scene :main do
  @score = 0
  @gap = 70

  # Step 3b
  @gap = settings[:gap]

  backstage

  on :crashed do
    # Step 1
    store[:best] = @score if @score > store.fetch(:best, 0)
    store[:flights] = store.fetch(:flights, 0) + 1 # Challenge 1

    game_over "You scored #{@score}"
  end

  on :press, :escape do
    # Step 4a
    save_game :flight

    go :title
  end
end
