# Events: bop the slimes before the time is up.
game "Slime Bop" do
  canvas 320, 180, mode: :pixel_perfect
  start :main
end
require_relative "backstage"

prefab :slime do
  sprite "blob.png", frame: [28, 26], fps: 4
  script Peeking, seconds: 1.3

  # Step 1
end

scene :main do
  @score = 0
  @time = 30
  backstage

  every 0.5 do
    pop_up [:slime].sample
  end

  # Step 2

  # Step 3

  # Step 4

  # Step 5
end
