# The parts of this lesson's game that are ready-made.
require_relative "kit"

UNHAPPY = 30 # below this much food or fun
DRAGON_STATES = {
  calm: { frames: [0, 1, 0, 1, 0, 2], fps: 3 },
  glad: { frames: 3..4, fps: 8 },
  sad: 5
}.freeze

prefab(:dragon) { sprite "pet.png", frame: [64, 52], states: DRAGON_STATES }

# The dragon hops for joy, in a shower of pictures.
# @param picture [String]
# @return [void]
def cheer(picture)
  dragon = world.first(:dragon)
  @glad_until = time + 0.8
  dragon.pulse 1.2
  play :coin, pitch: rand(0.8..1.3)
  world.burst dragon.position + [0, -24], count: 6, image: picture, speed: 70..120, angle: 220..320,
                                          gravity: [0, 260], life: 1
end

# @return [Symbol] how the dragon feels
def mood
  return :glad if time < @glad_until

  [:@food, :@fun].filter_map { |need| instance_variable_get(need) }.min < UNHAPPY ? :sad : :calm
end

# @param name [String] the dragon's
# @return [void]
def backstage(name)
  @glad_until = 0
  hills_behind
  world :side do
    tilemap Grid.new([[0] * 20, [1] * 20]), at: [0, 148],
                                            tiles: { 0 => tile("tiles.png", 1..3, size: 16),
                                                     1 => tile("tiles.png", 6..8, size: 16) }
    spawn :dragon, at: [95, 124]
  end
  usual_rules again: { name: name }
  on(:update) { world.first(:dragon).sprite.state = mood }
end
