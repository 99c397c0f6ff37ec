# The parts of this lesson's game that are ready-made.
require_relative "kit"

CRYPT = <<~MAP.freeze
  ################################
  #......#....t....#.......#.....#
  #.t....#.........#..#.#..#..k..#
  #......#..#...#..........#.....#
  #...................#.#..#.t.t.#
  #....@....#...#..#...g...#.....#
  #......#.....g...#.......###.###
  #......#.........####.####.....#
  ###.########.#####.......#..#..#
  #.....#........t.#.t.#...#.....#
  #.#.#.#..#..#....#...#.......g.#
  #..t.............#...#...#..#..#
  #.#.#.#..#..#........#.t.#.....#
  #.....#..........#...#...#....t#
  ################################
MAP
FEAR_RANGE = 70.0 # pixels

# The hero's picture and body, and the arrows that move her.
class Walking < Script
  STATES = { still: 0, down: { frames: 1..4, fps: 10 }, up: { frames: 6..9, fps: 10 },
             side: { frames: 11..14, fps: 10 } }.freeze

  # @return [void]
  def setup
    owner.sprite "hero.png", frame: [16, 18], states: STATES, offset: [0, -3]
    owner.body :dynamic, circle: 5, friction: 0
    on :update do
      way = input.direction
      owner.velocity = way * 70
      owner.sprite.state = pose(way)
      owner.sprite.flip_x = way.x < 0
    end
  end

  private

  def pose(way)
    return :side unless way.x.zero?
    return :still if way.y.zero?

    way.y > 0 ? :down : :up
  end
end

# Its object drifts about, and comes for the hero when it sees her near.
class Prowling < Script
  # @return [void]
  def setup
    owner.body :dynamic, circle: 5, friction: 0
    owner.on(:collide, :hero) { game_over "Boo! Caught you" }
    every(0.6) { owner.velocity = sees_hero? ? owner.direction_to(hero) * 42 : Vec2[20, 0].rotate(rand(360)) }
  end

  private

  def hero = owner.world.first(:hero)

  def sees_hero? = owner.distance_to(hero) < FEAR_RANGE && owner.world.line_of_sight?(owner, hero)
end

# Reaching its object wins the game.
class Treasure < Script
  # @return [void]
  def setup
    owner.body :sensor, circle: 6
    owner.on :collide, :hero do
      play :powerup
      game_over "You found the key!"
    end
  end
end

# @return [Float] from 0, with no ghost near, to 1
def fear
  hero = world.first(:hero)
  nearest = world.all(:ghost).map { |ghost| ghost.distance_to(hero) }.min || FEAR_RANGE
  (1 - (nearest / FEAR_RANGE)).clamp(0, 1)
end

# @return [void]
def build_crypt
  stone = { "." => tile("floor.png", 0..3, size: 16), "#" => autotile("walls.png", size: 16, solid: true) }
  map = tilemap CRYPT, tiles: stone, spawn: { "@" => :hero, "t" => :torch, "g" => :ghost, "k" => :key }
  camera.bounds = map.bounds
  camera.follow world.first(:hero), lag: 0.15
end
