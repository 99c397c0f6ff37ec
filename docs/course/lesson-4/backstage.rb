# The parts of this lesson's game that are ready-made.
require_relative "kit"

LIVES = 3
SKY = (-40..220) # whatever flies beyond these heights is tidied away

# The arrows move its object, within the screen.
class Steering < Script
  # @param speed [Numeric] pixels a second
  # @return [void]
  def setup(speed:)
    on :update do
      owner.position = [owner.x.clamp(9, 311), owner.y.clamp(9, 171)]
      owner.velocity = input.direction * speed
    end
  end
end

# Its object drifts down and turns. The longer the game has run, the faster.
class Tumbling < Script
  # @return [void]
  def setup
    owner.velocity = [rand(-18..18), rand(22..40) + scene.time]
    spin = rand(-90..90)
    on(:update) { |dt| owner.rotation += spin * dt }
  end
end

# @param points [Integer]
# @return [void]
def add_score(points) = emit(:scored, points: points)

# @return [void]
def lose_life = emit(:life_lost)

# @return [void]
def backstage
  usual_rules
  @score = 0
  @lives = LIVES
  sign -> { "Score #{@score}" }
  block anchor: :top_right, at: [-4, 5], layout: :row, gap: 1 do
    LIVES.times { |number| image "heart.png", frame: [9, 8], index: -> { number < @lives ? 0 : 1 } }
  end
  on(:scored) { |event| @score += event.points }
  on(:life_lost) { hurt }
  every(1) { world.all.each { |thing| thing.destroy unless SKY.cover?(thing.y) } }
end

# @return [void]
def hurt
  @lives -= 1
  play :hit
  world.camera.shake 6
  world.flash "#ff000080"
  game_over "You scored #{@score}" if @lives <= 0
end
