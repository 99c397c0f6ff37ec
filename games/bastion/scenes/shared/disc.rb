# A filled circle as a tinted picture. It is two triangles where `canvas.circle` is a hundred, which counts when a road
# is painted with thousands of them and there is no graphics card.
module Disc
  # Below this radius a circle has few triangles, and the shrunken picture would have ragged edges.
  SMALLEST = 6

  # @param canvas [Canvas]
  # @param center [Vec2]
  # @param radius [Numeric, Vec2] two radii make an ellipse
  # @param color [Color]
  # @return [void]
  def self.draw(canvas, center, radius, color)
    radii = radius.is_a?(Vec2) ? radius : Vec2[radius, radius]
    return canvas.circle(center, radii, color: color) if radii.x < SMALLEST

    canvas.image "assets/disc.png", at: center - radii, size: radii * 2, tint: color
  end
end
