# Light and shaders: find the key in a haunted crypt.
game "Dark Crypt" do
  canvas 320, 180, mode: :pixel_perfect
  start :main
end
require_relative "backstage"

prefab :hero do
  script Walking

  # Step 2

  # Step 3
end

prefab :torch do
  sprite "torch.png", frame: 16, fps: 8
  body :sensor, circle: 8

  # Step 4
end

prefab :ghost do
  sprite "ghost.png", frame: 16, fps: 4
  script Prowling
end

prefab :key do
  sprite "key.png"
  script Treasure
end

scene :main do
  world :topdown do
    build_crypt

    # Step 1

    # Step 5

    # Step 6
  end
  usual_rules "Find the key. Beware of the ghosts"
end
