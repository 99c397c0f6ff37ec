# The loop: a sun, planets and comets.
game "Star System" do
  canvas 320, 180, mode: :pixel_perfect
  start :main
end
require_relative "backstage"

prefab :sun do
  render :circle, radius: 16, color: :gold
  emitter rate: 80, speed: 14..26, life: 1, colors: [:yellow, :orange, :red]
end

prefab :comet do
  # Step 2a
  render :circle, radius: 3, color: :white

  # Step 5
  emitter rate: 60, speed: 0..8, life: 0.8, color: :cyan

  on :update do |dt|
    # Step 3
    self.x += 80 * dt
    self.y += 30 * dt # Challenge 2

    # Step 4
    self.x = 0 if x > 320
    self.y = 0 if y > 180 # Challenge 2
  end
end

# Step 6a
prefab :planet do |distance:, speed:, color:|
  render :circle, radius: 6, color: color, offset: [distance, 0]
  emitter rate: 30, speed: 0, life: 2, color: color, offset: [distance, 0]
  on :update do |dt|
    self.rotation += speed * dt
  end
end

scene :main do
  image "space.png"
  world :side do
    # Step 1
    spawn :sun, at: [160, 90]

    # Step 2b
    spawn :comet, at: [20, 30]

    # Step 6b
    spawn :planet, at: [160, 90], distance: 42, speed: 90, color: :lime

    # Challenge 1
    spawn :planet, at: [160, 90], distance: 60, speed: -70, color: :pink
    spawn :planet, at: [160, 90], distance: 78, speed: 110, color: :orange

    # Challenge 3
    9.times do
      spawn :comet, at: [rand(320), rand(180)]
    end
  end
  backstage
end
