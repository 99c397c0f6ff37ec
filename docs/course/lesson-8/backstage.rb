# The parts of this lesson's game that are ready-made.
require_relative "kit"

FLOOR = 0
WALL = 1
STONE = {
  FLOOR => tile("floor.png", 0..3, size: 16),
  WALL => autotile("walls.png", size: 16, solid: true)
}.freeze

prefab :player do
  sprite "wisp.png", frame: 16, fps: 8
  body :dynamic, circle: 6, friction: 0
  self.z = 1
  on :update do
    # It drifts to the middle of its corridor, so that it does not catch on corners.
    wish = input.direction
    drift = (world.tilemap.center_of(world.tilemap.cell_at(self)) - position) * 10
    self.velocity = [wish.x.zero? ? drift.x * wish.y.abs : wish.x * 75,
                     wish.y.zero? ? drift.y * wish.x.abs : wish.y * 75]
  end
end

prefab :gem do
  sprite "gem.png", frame: [16, 18], fps: 8
  body :sensor, circle: 4
  on :collide, :player do
    play :coin, volume: 0.4
    world.burst self, color: :cyan
    emit :all_gems_taken if world.count(:gem) == 1
    destroy
  end
end

# Taking it blows the oldest ghost away.
prefab :star do
  sprite "star.png"
  body :sensor, circle: 6
  on :collide, :player do
    play :powerup
    ghost = world.first(:ghost)
    world.burst ghost, count: 40 if ghost
    ghost&.destroy
    destroy
  end
end

# Ends the game when its object reaches the player.
class Haunting < Script
  # @return [void]
  def setup
    owner.z = 2
    on(:update) { game_over "Boo! Caught you" if owner.distance_to(owner.world.first(:player)) < 9 }
  end
end

# Marks a way with sparks.
# @param path [Array<Vec2>, nil]
# @return [void]
def show_path(path)
  path&.each { |point| world.burst point, count: 1, speed: 0, life: 0.8, size: 3, color: "#ff7a85" }
end

# @return [Grid] walls round a bare floor
def empty_room = Grid.new(19, 11, WALL).tap { |grid| grid.fill(FLOOR, [1, 1, 17, 9]) }

# @param level [Integer]
# @return [void]
def backstage(level)
  @level = level
  usual_rules
  world.camera.position = [152, 88]
  sign "Level #{level}"
  sign -> { "Gems left #{world.count(:gem)}" }, :top_right
end
