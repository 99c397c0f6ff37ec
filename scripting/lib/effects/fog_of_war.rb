module Wisp
  # A world can hide what has not been seen.
  class World
    # @api private
    USUAL_FOG_CELL = 16

    # The world's fog of war, which the first call adds. Give it a watcher: `fog_of_war.watch hero, radius: 80`.
    # @param cell [Vec2, Numeric, nil] the size of its cells; by default they are the first tilemap's, or 16 pixels.
    #   Giving it starts a new fog
    # @param properties [Hash{Symbol => Object}] those of a FogOfWar
    # @return [FogOfWar]
    def fog_of_war(cell: nil, **properties)
      if cell || !@wisp_fog&.alive?
        map = tilemaps.first
        origin = map ? map.center_of([0, 0]) - (map.tile_size / 2) : Vec2::ZERO
        wisp_add_fog({ cell: cell || map&.tile_size || USUAL_FOG_CELL, origin: origin })
      end
      Properties.assign(@wisp_fog, properties, :fog_of_war) { wisp_life }
    end

    # @api private
    # @return [Hash, nil]
    def wisp_fog_record
      return unless @wisp_fog&.alive?

      { grid: @wisp_fog_grid, color: @wisp_fog.color, dim: @wisp_fog.dim, watchers: Native.fog_watchers(@wisp_fog),
        explored: Native.explored_cells(@wisp_fog) }
    end

    # @api private
    # @param record [Hash, nil]
    # @return [void]
    def wisp_restore_fog(record)
      return @wisp_fog&.remove unless record

      wisp_add_fog(record[:grid])
      @wisp_fog.color = record[:color]
      @wisp_fog.dim = record[:dim]
      record[:watchers].each { |object, radius| @wisp_fog.watch(object, radius: radius) if object.wisp_alive? }
      Native.restore_explored_cells(@wisp_fog, record[:explored])
    end

    private

    def wisp_add_fog(grid)
      @wisp_fog = Native.fog_of_war(self, **grid)
      @wisp_fog_grid = grid
    end
  end
end

# The verb for a world's block.
class Scene
  # (see Wisp::World#fog_of_war)
  def fog_of_war(**options) = @wisp_stage.current_world.fog_of_war(**options)
end

# What light does to an object.
class Entity
  # @return [Float] how brightly its centre is lit, with shadows, from 0 to 1
  def light_level = world.light_at(self)
end
