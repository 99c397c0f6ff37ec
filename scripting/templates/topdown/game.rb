# Explore a glade from above: find the gems, and swing at the slimes.

game "Topdown" do
  canvas 320, 180, mode: :pixel_perfect
  start :glade
  action :attack, keys: [:space, :z], pad: :a
  theme accent: "#ffd151", backdrop: "#1f1830b0"
end

require_relative "map"
require_relative "sounds"
require_relative "objects/hero"
require_relative "objects/things"
require_relative "scenes/glade"
