# A piece of furniture, a hanging or some litter. It looks one way in chaos, and another in the light.
class Prop < Entity
  # The rows of props.png.
  KINDS = [:tomb, :candelabra, :desk, :globe, :anvil, :crucible, :pillar, :crystal, :tree, :bush,
           :torch, :niche, :banner, :window, :furnace, :lantern,
           :bones, :rubble, :flowers, :papers, :embers, :candles, :eye, :tendril].freeze
  LAMPS = [:candelabra, :crucible, :crystal, :torch, :window, :furnace, :lantern, :desk].freeze
  # Each row has two frames in chaos, and two in the light.
  FRAMES = 4
  STARING_FRAMES = 7
  CHAOS_GLOW = "#b040e0".freeze
  WARM_GLOW = "#ffb050".freeze

  # @param kind [Symbol]
  # @param layer [Symbol]
  # @return [void]
  def setup(kind:, layer:)
    first = KINDS.index(kind) * FRAMES
    self.z = Board::LAYERS[layer]
    tag :blighted
    # An eye stares for a long time between blinks.
    chaos = ([first] * (kind == :eye ? STARING_FRAMES : 1)) + [first + 1]
    sprite "props.png", frame: [28, 40], offset: [0, -8], speed: rand(0.7..1.3),
                        states: { chaos: { frames: chaos, fps: 3 }, light: { frames: [first + 2, first + 3], fps: 3 } }
    light radius: 56, color: CHAOS_GLOW, intensity: 0.55, flicker: 0.2 if LAMPS.include?(kind)
  end

  # @return [void]
  def purify
    untag :blighted
    sprite.state = :light
    return unless has?(:light)

    light.color = WARM_GLOW
    light.intensity = 0.35
  end
end

# Lays a floor's tiles and props in a world.
module Scenery
  extend self

  # `air` is what drifts through it, and `gloom` its light where nothing shines.
  Decor = Struct.new(:furniture, :hangings, :litter, :gloom, :air)
  DECORS = {
    undercroft: Decor.new([:tomb, :tomb, :candelabra], [:torch, :niche], [:bones, :rubble, :candles], "#8888bc",
                          { color: "#9adcff", angle: 80..100, speed: 2..8 }),
    garden: Decor.new([:tree, :tree, :bush], [:lantern], [:flowers, :flowers, :rubble], "#8880bc",
                      { color: "#d8f58a", angle: 0..360, speed: 4..12 }),
    library: Decor.new([:desk, :globe, :candelabra], [:lantern], [:papers, :papers, :candles], "#988cbc",
                       { color: "#ffe2bd", angle: 0..60, speed: 2..6 }),
    forge: Decor.new([:anvil, :crucible], [:furnace, :torch], [:embers, :embers, :bones], "#b8a0b0",
                     { color: "#ff9a40", angle: 255..285, speed: 14..34 }),
    cathedral: Decor.new([:pillar, :pillar, :candelabra], [:window, :window, :banner], [:candles], "#7c78b0",
                         { color: "#f2f6fa", angle: 60..120, speed: 4..10 }),
    crown: Decor.new([:crystal, :crystal, :pillar], [], [:rubble], "#7468ac",
                     { color: "#cfe6ff", angle: 172..180, speed: 40..90 })
  }.freeze
  # The share of cells with each.
  HANGINGS = 0.3
  LITTER = 0.05
  GROWTHS = 0.04

  # @param world [Wisp::World]
  # @param floor [Floor]
  # @return [void]
  def build(world, floor)
    lay_tiles(world, floor)
    # A generator of its own makes the floor look the same after a load.
    random = Random.new(floor.grid.count(Terrain::GROUND))
    floor.grid.each_cell do |x, y, terrain|
      kinds, layer = choices(floor, x, y, terrain, random.rand)
      kind = kinds&.sample(random: random)
      world.spawn(:prop, at: Board.center([x, y]), kind: kind, layer: layer) if kind
      world.spawn(:lava_glow, at: Board.center([x, y])) if floor.name == :forge && lava_lamp?(terrain, x, y)
    end
  end

  private

  def lava_lamp?(terrain, x, y) = terrain == Terrain::POOL && ((x + y) % 3).zero?

  def lay_tiles(world, floor)
    sheet = ->(part) { "floors/#{floor.name}_#{part}.png" }
    ground = tile(sheet[:ground], 0..7, size: Board::TILE)
    pool = autotile(sheet[:pool], size: Board::TILE, variants: 3, fps: floor.name == :crown ? 0 : 2, outside: true)
    wall = autotile(sheet[:wall], size: Board::TILE, variants: 2, outside: true)
    tiles = { Terrain::GROUND => ground, Terrain::PROP => ground, Terrain::POOL => [ground, pool],
              Terrain::WALL => wall }
    surround world.tilemap(floor.grid, tiles: tiles), floor.grid
    world.tilemap floor.paving, tiles: { 0 => nil, 1 => autotile(sheet[:path], size: Board::TILE) }
    shades = (1..3).to_h { |sides| [sides, tile("shade.png", sides - 1, size: Board::TILE)] }
    world.tilemap shadows(floor.grid), tiles: { 0 => nil, **shades }
  end

  def surround(map, grid)
    across, down = Board::MARGIN
    (-down...(grid.height + down)).each do |y|
      (-across...(grid.width + across)).each { |x| map[x, y] = grid[0, 0] unless grid[x, y] }
    end
  end

  # 1 has a wall to its north, 2 to its west, and 3 both.
  def shadows(grid)
    shaded = Grid.new(grid.width, grid.height)
    grid.cells(Terrain::GROUND).each do |x, y|
      shaded[x, y] = (grid[x, y - 1] == Terrain::WALL ? 1 : 0) + (grid[x - 1, y] == Terrain::WALL ? 2 : 0)
    end
    shaded
  end

  def choices(floor, x, y, terrain, chance)
    decor = DECORS[floor.name]
    case terrain
    when Terrain::PROP then [decor.furniture, :standing]
    when Terrain::WALL then [decor.hangings, :litter] if chance < HANGINGS && floor.open?([x, y + 1])
    when Terrain::GROUND
      return if floor.paving[x, y] == 1 || chance > LITTER + GROWTHS

      [chance < LITTER ? decor.litter : [:eye, :tendril, :tendril], :litter]
    end
  end
end

prefab(:lava_glow) { light radius: 58, color: "#ff7a28", intensity: 0.4, flicker: 0.15 }
