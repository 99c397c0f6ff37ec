# Light and shaders: find the key in a haunted crypt.
game "Dark Crypt" do
  canvas 320, 180, mode: :pixel_perfect
  start :main
end
require_relative "backstage"

prefab :hero do
  script Walking

  # Step 2
  light radius: 100, color: "#ffe0b0", intensity: 1.5

  # Step 3
  light.shadows = true

  # Challenge 3
  on :update do |dt|
    light.radius -= 3 * dt if light.radius > 30
  end
  on :collide, :torch do
    light.radius = 100
  end
end

prefab :torch do
  sprite "torch.png", frame: 16, fps: 8
  body :sensor, circle: 8

  # Step 4
  light radius: 70, color: :orange, intensity: 1.5, flicker: 0.4, shadows: true
  emitter rate: 6, angle: 250..290, speed: 10..25, life: 1, size: 1, color: :gold, lit: false
end

prefab :ghost do
  sprite "ghost.png", frame: 16, fps: 4
  script Prowling
  light radius: 40, color: :lime # Challenge 2
end

prefab :key do
  sprite "key.png"
  sprite.lit = false # Challenge 1
  script Treasure
end

scene :main do
  world :topdown do
    build_crypt

    # Step 1
    ambient "#181830"

    # Step 5
    effect :fog, density: 0.25

    # Step 6
    effect "fright.frag", amount: -> { fear }
  end
  usual_rules "Find the key. Beware of the ghosts"
end
