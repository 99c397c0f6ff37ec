# The parts of this lesson's game that are ready-made.
require_relative "kit"

HOLES = [70, 130, 190, 250].product([62, 104, 146]).freeze
TREES = [[12, 40], [306, 52], [4, 96], [316, 120], [16, 160], [120, 2], [204, 6]].freeze
BUSHES = [[296, 166], [36, 66], [286, 88], [160, 176], [162, 22]].freeze
ABOVE_HOLE = Vec2[0, -9]

# Its object springs up, waits, and ducks away. A slime that gets away emits :escaped.
class Peeking < Script
  # @param seconds [Numeric] how long it stays
  # @return [void]
  def setup(seconds:)
    owner.tag :peeker
    owner.z = 1
    owner.scale = [1, 0.3]
    tween owner, 0.2, scale: [1, 1], ease: :out_back
    after(seconds) { tween(owner, 0.1, scale: [1, 0.2], y: owner.y + 8) { duck } }
  end

  private

  def duck
    emit :escaped if owner.is?(:slime)
    owner.destroy
  end
end

# Spawns something in a hole that is empty.
# @param kind [Symbol]
# @return [void]
def pop_up(kind)
  free = HOLES.select { |hole| world.within(hole, 20, :peeker).empty? }
  spawn kind, at: ABOVE_HOLE + free.sample unless free.empty?
end

# @return [void]
def backstage
  world :topdown do
    tilemap Grid.new(20, 12), tiles: { 0 => tile("grass.png", 0..6, size: 16, weights: [20, 8, 5, 5, 2, 2, 1]) }
    { "hole.png" => HOLES, "tree.png" => TREES, "bush.png" => BUSHES }.each do |picture, places|
      places.each { |place| spawn(at: place) { sprite picture } }
    end
  end
  usual_rules
  sign -> { "Score #{@score}" }
  sign -> { "Time #{@time}" }, :top_right
end
