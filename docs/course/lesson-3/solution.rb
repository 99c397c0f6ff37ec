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
  sprite "fox.png", frame: 24, states: {
    run: { frames: 2..5, fps: 12 },
    fall: 7, # Challenge 2
    jump: 6
  }

  on :press, :up, :space do
    # Step 3
    if y >= GROUND
      self.vy = -JUMP
      play :jump
    end
  end

  on :update do
    # Step 4
    if y >= GROUND
      sprite.state = :run
    elsif vy > 0 # Challenge 2
      sprite.state = :fall
    else
      sprite.state = :jump
    end
  end
end

# Step 5a
prefab :beetle do
  sprite "beetle.png", frame: 16, fps: 6
  sprite.flip_x = true # Challenge 1
  self.vx = -SPEED - rand(40)
end

# Challenge 3
prefab :coin do
  sprite "coin.png", frame: 16, fps: 10
  self.vx = -SPEED
end

scene :main do
  image "sky.png"
  world :side do
    # Step 2
    spawn :scenery, picture: "mountains.png", speed: 8
    spawn :scenery, picture: "forest.png", speed: 40

    spawn :ground, speed: SPEED
    spawn :fox, at: [60, GROUND]
  end

  # Step 5b
  every 1.5 do
    spawn :beetle, at: [330, GROUND]
  end

  # Challenge 3
  every 0.7 do
    spawn :coin, at: [330, rand(105..140)]
  end

  backstage
end
