module Wisp
  # A tilemap is also what an object collides with when it meets a solid tile.
  class Tilemap
    # @return [Array<MapObject>] those of a map from Tiled or LDtk
    attr_reader :objects
    # @return [Hash{Symbol => Object}] the map's own, or the fields of an LDtk level
    attr_reader :properties
    # @return [Array<String>] the names of all the levels in its LDtk project
    attr_reader :levels
    # @api private
    attr_reader :wisp_id

    # @param filter [Symbol, Class, Entity]
    # @return [Boolean] true for :tiles and :tilemap
    def is?(filter) = [:tiles, :tilemap, Tilemap].include?(filter)
    # @api private
    alias wisp_is? is?

    # @param name [String, Symbol]
    # @return [MapObject] the first of `objects` with that name
    def object(name)
      names = objects.map(&:name).uniq.reject(&:empty?)
      objects.find { |each| each.name == name.to_s } || Mistakes.unknown("object", name, names)
    end

    # @param cell [Array(Integer, Integer)]
    # @param layer [String, Symbol, nil]
    # @return [Hash{Symbol => Object}] those that the editor gave the tile there
    def properties_at(cell, layer: nil) = @tile_properties.fetch(self[*cell.to_a, layer], {})

    # @param name [String, Symbol]
    # @return [Hash{Symbol => Object}] those that the editor gave a layer
    def layer_properties(name) = @layer_properties[name.to_s] || Mistakes.unknown("layer", name, layers)

    # @return [String]
    def inspect = "#<#{self.class}>"

    # @api private
    # @param index [Integer]
    # @param details [Hash]
    # @return [void]
    def wisp_describe(index, details)
      @wisp_id = -1 - index
      @objects = details.fetch(:objects, []).map { |fields| MapObject.new(*fields) }.freeze
      @properties = details.fetch(:properties, {})
      @levels = details.fetch(:levels, [])
      @tile_properties = details.fetch(:tiles, {})
      @layer_properties = details.fetch(:layers, {})
    end

    # @api private
    # @return [Boolean]
    def wisp_gone? = false
  end
end
