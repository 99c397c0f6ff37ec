# Input: land a spaceship on the Moon.
game "Moon Lander" do
  canvas 320, 180, mode: :pixel_perfect
  start :main
end
require_relative "backstage"

GRAVITY = 20
THRUST = 55
STEERING = 40

prefab :lander do
  sprite "lander.png"
  emitter on: false, rate: 120, angle: 75..105, speed: 50..90, life: 0.3, offset: [0, 6], colors: FIRE

  on :update do |dt|
    # Step 1

    # Step 2

    # Step 3

    # Step 4
  end

  # Step 5
end

scene :main do
  image "moon.png"
  world :side do
    spawn :pad, at: [rand(150..280), 155]
    spawn :lander, at: [50, 40]
  end
  backstage
end
