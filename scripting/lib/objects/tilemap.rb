module Wisp
  # An object of a Tiled map. `position` is its centre, and `points` are its corners, in the world.
  # rubocop:disable Lint/StructNewOverride -- `size` is a width and a height, as it is everywhere else
  MapObject = Struct.new(:name, :type, :layer, :position, :size, :rotation, :points, :properties)
  # rubocop:enable Lint/StructNewOverride

  # A tilemap is also what an object collides with when it meets a solid tile.
  class Tilemap
    # @return [Array<MapObject>] those of a Tiled map
    attr_reader :objects
    # @api private
    attr_reader :wisp_id

    # @param filter [Symbol, Class, Entity]
    # @return [Boolean] true for :tiles and :tilemap
    def is?(filter) = [:tiles, :tilemap, Tilemap].include?(filter)
    # @api private
    alias wisp_is? is?

    # @return [String]
    def inspect = "#<#{self.class}>"

    # @api private
    # @param index [Integer]
    # @param objects [Array<Array>]
    # @return [void]
    def wisp_describe(index, objects)
      @wisp_id = -1 - index
      @objects = objects.map { |fields| MapObject.new(*fields) }.freeze
    end

    # @api private
    # @return [Boolean]
    def wisp_gone? = false
  end
end
