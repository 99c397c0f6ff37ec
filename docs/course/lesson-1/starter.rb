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

  # Step 5

  on :update do |dt|
    # Step 3

    # Step 4
  end
end

# Step 6a

scene :main do
  image "space.png"
  world :side do
    # Step 1

    # Step 2b

    # Step 6b
  end
  backstage
end
