# Sprites: a fox runs, and jumps over beetles.
game "Fox Dash" do
  canvas 320, 180, mode: :pixel_perfect
  start :main
end
require_relative "backstage"

SPEED = 120
JUMP = 280

prefab :fox do
  script Falling

  # Step 1

  on :press, :up, :space do
    # Step 3
  end

  on :update do
    # Step 4
  end
end

# Step 5a

scene :main do
  image "sky.png"
  world :side do
    # Step 2

    spawn :ground, speed: SPEED
    spawn :fox, at: [60, GROUND]
  end

  # Step 5b

  backstage
end
