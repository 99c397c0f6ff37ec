# The layers of one hex that belong to the land. A planet keeps each tile as one number, its code.
class Tile
  # The values of each layer. The ground comes first, so that codes sort by it.
  LAYERS = {
    ground: [nil] + Terrain::GROUNDS.keys,
    feature: [nil] + Terrain::FEATURES.keys,
    channel: [nil] + Terrain::CHANNELS.keys,
    resource: [nil] + Tuning::RESOURCES.keys,
    way: [nil, :road, :harbour]
  }.freeze
  VALUES_PER_LAYER = 32

  # A building's hex is a :harbour: a road that ships can enter too.
  attr_reader :code, :ground, :feature, :channel, :resource, :way

  @known = {}

  # @param code [Integer]
  # @return [Tile]
  def self.[](code) = @known[code] ||= new(code)

  # @param layers [Hash{Symbol => Symbol}]
  # @return [Tile]
  def self.of(**layers)
    self[LAYERS.reduce(0) { |code, (layer, values)| (code * VALUES_PER_LAYER) + values.index(layers[layer]) }]
  end

  # @param code [Integer]
  def initialize(code)
    @code = code
    @way, @resource, @channel, @feature, @ground = LAYERS.values.reverse.map do |values|
      code, place = code.divmod(VALUES_PER_LAYER)
      values.fetch(place)
    end
    @costs = Terrain::MOVEMENTS.each_with_index.to_h { |movement, column| [movement, cost_in(column)] }.freeze
    freeze
  end

  # @param changes [Hash{Symbol => Symbol}]
  # @return [Tile]
  def with(**changes)
    Tile.of(**{ ground: ground, feature: feature, channel: channel, resource: resource, way: way }.merge(changes))
  end

  # @param movement [Symbol]
  # @return [Integer, nil] the movement points to enter it; nil if it is impassable
  def cost(movement) = @costs[movement]

  # @return [Integer] what it adds to a defender's armour, in per cent
  def cover = feature ? Terrain::FEATURES[feature].last : 0

  # @return [Boolean]
  def water? = !Terrain::GOING[Terrain::GROUNDS[ground]][Terrain::MOVEMENTS.index(:naval)].nil?

  private

  def cost_in(column)
    return Terrain::GOING[way][column] if way

    goings = [Terrain::GROUNDS.fetch(ground), feature && Terrain::FEATURES[feature].first].compact
    costs = goings.map { |going| Terrain::GOING[going][column] }
    costs.max + (channel ? Terrain::CHANNELS[channel][column] : 0) if costs.all?
  end
end
