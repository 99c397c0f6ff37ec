# Collisions: blast the falling rocks.
game "Rock Blaster" do
  canvas 320, 180, mode: :pixel_perfect
  start :main
end
require_relative "backstage"

prefab :ship do
  sprite "ship.png", frame: 18, fps: 12
  script Steering, speed: 150

  # Step 1a

  # Step 2

  # Step 3b
end

prefab :rock do |size: 2|
  sprite "rock.png", scale: size * 0.6
  script Tumbling

  # Step 1b

  on :collide, :laser do |laser|
    # Step 4

    # Step 5
  end
end

prefab :laser do
  sprite "laser.png"

  # Step 3a
end

scene :main do
  image "space.png"
  world :side do
    spawn :ship, at: [160, 160]
  end

  every 0.9 do
    spawn :rock, at: [rand(20..300), -15]
  end
  backstage
end
