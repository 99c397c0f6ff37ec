module Remote
  # The game's tables, for a program that has no copy of them.
  module Rulebook
    extend self

    # @return [Hash{Symbol => Object}]
    def to_h
      { unit_types: UnitType::ALL.transform_values { |kind| figures(kind) }, buildings: Tuning::BUILDINGS,
        stack_limit: Tuning::STACK_LIMIT, tile_layers: Tile::LAYERS, movements: Terrain::MOVEMENTS,
        going: Terrain::GOING, grounds: Terrain::GROUNDS, features: Terrain::FEATURES, channels: Terrain::CHANNELS,
        lanes: (1..Regency::BEGINS).to_h { |sun| [sun, Sky[sun].lanes.map(&:flatten)] } }
    end

    private

    def figures(kind)
      kind.instance_variables.to_h { |name| [name.to_s.delete_prefix("@"), kind.instance_variable_get(name)] }
    end
  end
end
