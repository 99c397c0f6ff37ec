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
  @fuel = 100 # Challenge 3

  on :update do |dt|
    # Step 1
    self.vy += GRAVITY * dt

    # Step 2
    burning = input.down?(:up)
    burning = false if @fuel <= 0 # Challenge 3
    if burning
      self.vy -= THRUST * dt
      @fuel -= 20 * dt # Challenge 3
    end

    # Step 3
    emitter.on = burning

    # Step 4
    steering = input.axis(:left, :right)
    self.vx += steering * STEERING * dt
    self.rotation = steering * 15 # Challenge 1
  end

  # Step 5
  on :press, :up do
    play :explosion, volume: 0.3, pitch: 0.5
  end

  # Challenge 2
  on :press, :space do
    self.vx = 0
  end
end

scene :main do
  image "moon.png"
  world :side do
    spawn :pad, at: [rand(150..280), 155]
    spawn :lander, at: [50, 40]
  end
  backstage
end
