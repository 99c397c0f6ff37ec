module Wisp
  # A world without edges.
  class World
    # @api private
    attr_reader :wisp_chunks

    # With a block it makes the world endless: the block fills each chunk as the camera comes near, and what changes
    # there is kept when the camera leaves. Without one it returns the chunks.
    # @param options [Hash] `tiles:` as for a tilemap, and the `size:` of a chunk in cells (16). `margin:` chunks beyond
    #   the view are loaded (1), `budget:` of them in a frame (1). `rand` in the block follows `seed:` and the place.
    #   Objects that match `awake:` are never unloaded, and changes to those that match `forget:` are not kept
    # @yieldparam chunk [Chunk]
    # @return [Chunks]
    def chunks(**options, &maker)
      return @wisp_chunks || raise(StateError, "this world has no chunks") if options.empty? && !maker
      raise StateError, "this world already has chunks" if @wisp_chunks

      @wisp_chunks = Chunks.new(self, **options, &maker)
    end
  end
end

# A scene's verbs go to its world.
class Scene
  # (see Wisp::World#chunks)
  def chunks(**options, &maker) = @wisp_stage.current_world.chunks(**options, &maker)
end
