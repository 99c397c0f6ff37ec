# What the swollen sun makes of a planet's tiles. Each answer is a planet as plain data.
module Scorching
  extend self

  GROUNDS = { mare: :dry_seabed, craterland: :cratered_plain, ice: :cratered_plain, tundra: :cratered_plain }.freeze
  FEATURES = { hills: :scorched_hills, mountain: :scorched_mountain, bare_mountain: :scorched_mountain,
               cryovolcano: :scorched_mountain, crater: :scorched_crater }.freeze

  # @param planet [Planet]
  # @param ground [Symbol] what its green lands become: :steppe, and then :desert, when the forests burn too
  # @return [Hash{Symbol => Object}]
  def withered(planet, ground)
    retile(planet) do |tile|
      next tile if tile.water?

      burnt = ground == :desert && tile.feature == :forest
      tile.with(ground: tile.ground == :desert ? :desert : ground, feature: burnt ? nil : tile.feature)
    end
  end

  # The shallows dry up, and the deeps boil.
  # @param planet [Planet]
  # @param atmosphere [Symbol]
  # @return [Hash{Symbol => Object}]
  def scorched(planet, atmosphere)
    burnt = retile(planet) do |tile, cell|
      ground = GROUNDS.fetch(tile.ground, :blasted_plain)
      ground = planet.neighbors(cell).all? { |near| planet[near].water? } ? :blistering_sea : :dry_seabed if tile.water?
      tile.with(ground: ground, feature: FEATURES[tile.feature], channel: tile.channel && :dry_ravine)
    end
    burnt.merge(world: :scorched, atmosphere: atmosphere)
  end

  private

  # A new seed tells whoever has painted the old planet to begin again.
  def retile(planet)
    tiles = Array.new(planet.height) { |y| Array.new(planet.width) { |x| yield(planet[[x, y]], [x, y]).code } }
    planet.to_h.merge(tiles: tiles, seed: planet.seed + 1)
  end
end
