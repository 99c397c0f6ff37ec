# A fox runs and jumps over hills made in Tiled, with slopes, planks and beetles.

game "Platformer" do
  canvas 320, 180, mode: :pixel_perfect
  background "#4fa8de"
  start :level
  action :jump, keys: [:space, :z, :up, :w], pad: :a
  theme accent: "#ffd151", backdrop: "#1f1830b0"
end

require_relative "sounds"
require_relative "objects/hero"
require_relative "objects/things"
require_relative "scenes/level"
