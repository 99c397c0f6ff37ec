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
  body :sensor, circle: 6

  # Step 2
  on :collide, :rock do |rock|
    rock.destroy
    lose_life
  end

  # Step 3b
  on :press, :space do
    spawn :laser, at: [x, y - 10]
    if @triple # Challenge 3
      spawn :laser, at: [x - 10, y]
      spawn :laser, at: [x + 10, y]
    end
    play :laser, volume: 0.4
  end

  # Challenges 2 and 3
  on :collide, :star do |star|
    star.destroy
    add_score 50
    play :powerup
    @triple = true
  end
end

prefab :rock do |size: 2|
  sprite "rock.png", scale: size * 0.6
  script Tumbling

  # Step 1b
  body :sensor, circle: size * 6

  on :collide, :laser do |laser|
    # Step 4
    laser.destroy
    destroy
    add_score 10

    # Step 5
    world.burst self, count: 30, speed: 20..90, color: :orange
    camera.shake 2
    play :explosion, volume: 0.5

    # Challenge 1
    if size > 1
      spawn :rock, at: [x - 8, y], size: size - 1
      spawn :rock, at: [x + 8, y], size: size - 1
    end
  end
end

prefab :laser do
  sprite "laser.png"

  # Step 3a
  body :sensor, box: [3, 8]
  self.vy = -260
end

# Challenge 2
prefab :star do
  sprite "star.png"
  body :sensor, circle: 7
  self.vy = 40
end

scene :main do
  image "space.png"
  world :side do
    spawn :ship, at: [160, 160]
  end

  every 0.9 do
    spawn :rock, at: [rand(20..300), -15]
  end
  every 7 do # Challenge 2
    spawn :star, at: [rand(20..300), -10]
  end
  backstage
end
