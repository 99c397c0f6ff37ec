# The parts of this lesson's game that are ready-made.
require_relative "kit"

GROUND = 140 # the y of whatever stands on the grass
GRAVITY = 800
WIDTH = 320
TILE = 16

# Pulls its object down, as far as the ground.
class Falling < Script
  # @param dt [Float]
  # @return [void]
  def update(dt)
    owner.vy += GRAVITY * dt
    return if owner.y + (owner.vy * dt) < GROUND

    owner.y = GROUND
    owner.vy = 0
  end
end

# Two copies of a picture, side by side, which slide by for ever.
prefab :scenery do |picture:, speed:|
  self.y = picture == "forest.png" ? 160 : 120
  2.times { |copy| sprite picture, offset: [(copy + 0.5) * WIDTH, 0] }
  on(:update) { |dt| self.x = ((x - (speed * dt)) % WIDTH) - WIDTH }
end

prefab :ground do |speed:|
  self.y = GROUND + TILE
  (2 * WIDTH / TILE).times do |column|
    kind = column % 20 % 3
    sprite "tiles.png", frame: TILE, states: { grass: 1 + kind }, offset: [(column + 0.5) * TILE, 0]
    sprite "tiles.png", frame: TILE, states: { earth: 6 + kind }, offset: [(column + 0.5) * TILE, TILE]
  end
  on(:update) { |dt| self.x = ((x - (speed * dt)) % WIDTH) - WIDTH }
end

# @return [void]
def backstage
  usual_rules
  @score = 0
  sign -> { "Score #{@score}" }
  every(0.5) { @score += 1 }
  fox = world.first(:fox)
  on :update do
    world.within(fox, 14, :coin).each { |coin| take(coin) } # wisp:ok
    game_over "Ouch! You scored #{@score}" if world.within(fox, 11, :beetle).any? # wisp:ok
    world.all(:beetle, :coin).each { |thing| thing.destroy if thing.x < -TILE } # wisp:ok
  end
end

# @param coin [Entity]
# @return [void]
def take(coin)
  @score += 10
  play :coin
  world.burst coin, color: GOLD
  coin.destroy
end
