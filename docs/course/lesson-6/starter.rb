# Interface: look after a baby dragon.
game "Pocket Dragon" do
  canvas 320, 180, mode: :pixel_perfect
  theme accent: :gold, panel: "#44307a"
end

# Step 5

scene :main do |name: "Puff"|
  @food = 60
  @age = 0
  backstage name

  # Step 2

  panel anchor: :right, at: [-10, 0], width: 112, align: :stretch do
    # Step 1

    # Step 3

    # Step 4
  end
end

require_relative "backstage"
