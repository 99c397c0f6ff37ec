# Where cells lie in the world, and what is drawn over what.
module Board
  extend self

  TILE = 24
  SIZE = Vec2[*Architect::SIZE] * TILE
  # Cells of wall or sky around the floor, so that the light has no edge.
  MARGIN = [14, 10].freeze
  LAYERS = { blight: 1, litter: 2, loot: 3, standing: 4, veil: 6, glory: 7 }.freeze

  # @param cell [Array<Integer>]
  # @return [Vec2]
  def center(cell) = Vec2[(cell[0] + 0.5) * TILE, (cell[1] + 0.5) * TILE]

  # @param point [Vec2]
  # @return [Array<Integer>]
  def cell_at(point) = [(point.x / TILE).floor, (point.y / TILE).floor]
end
