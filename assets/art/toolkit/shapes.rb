module Art
  # Drawing on a Canvas. Each method changes the canvas and returns it. Points are [x, y].
  module Shapes
    # @param at [Array<Integer>] the top left corner
    # @param size [Array<Integer>]
    # @param ink [String, Array, nil] without one, the block chooses
    # @yield [x, y] gives the ink for a pixel, or nil to leave it alone
    # @return [Canvas]
    def rect(at, size, ink = nil)
      at[1].upto(at[1] + size[1] - 1) do |y|
        at[0].upto(at[0] + size[0] - 1) do |x|
          chosen = ink || yield(x, y)
          self[x, y] = chosen if chosen
        end
      end
      self
    end

    # @param center [Array<Numeric>]
    # @param radii [Array<Numeric>]
    # @param ink [String, Array, nil] without one, the block chooses
    # @yield [across, down] each from -1 to 1; gives an ink or nil
    # @return [Canvas]
    def ellipse(center, radii, ink = nil)
      corner = [(center[0] - radii[0]).floor, (center[1] - radii[1]).floor]
      rect(corner, radii.map { |radius| (radius * 2).ceil + 2 }) do |x, y|
        across = (x - center[0]) / radii[0].to_f
        down = (y - center[1]) / radii[1].to_f
        ink || yield(across, down) if Math.hypot(across, down) <= 1
      end
    end

    # @param points [Array<Array<Numeric>>] two or more
    # @param ink [String, Array]
    # @param thickness [Integer]
    # @return [Canvas]
    def line(points, ink, thickness: 1)
      points.each_cons(2) do |from, to|
        steps = [(to[0] - from[0]).abs, (to[1] - from[1]).abs, 1].max.ceil
        0.upto(steps) do |step|
          at = [0, 1].map { |axis| (Noise.mix(from[axis], to[axis], step.to_f / steps) + 1 - (thickness / 2.0)).floor }
          rect(at, [thickness, thickness], ink)
        end
      end
      self
    end

    # @param points [Array<Array<Numeric>>] the corners, in order
    # @param ink [String, Array, nil] without one, the block chooses
    # @yield [x, y] gives an ink or nil
    # @return [Canvas]
    def polygon(points, ink = nil, &painter)
      edges = points.zip(points.rotate)
      height.times do |y|
        crossings(edges, y + 0.5).each_slice(2) { |left, right| rect([left, y], [right - left, 1], ink, &painter) }
      end
      self
    end

    # A Bézier curve, drawn with a round brush that swells and thins.
    # @param points [Array<Array<Numeric>>] the start, any control points, and the end
    # @param ink [String, Array]
    # @param radii [Array<Numeric>] the brush's at the start, at any control points of its own, and at the end
    # @return [Canvas]
    def curve(points, ink, radii:)
      steps = points.each_cons(2).sum { |from, to| Math.hypot(to[0] - from[0], to[1] - from[1]) }.ceil * 2
      0.upto(steps) do |step|
        along = step.to_f / steps
        ellipse(points.transpose.map { |axis| Noise.bezier(axis, along) }, [Noise.bezier(radii, along)] * 2, ink)
      end
      self
    end

    # @param other [Canvas] its empty pixels let this canvas show through
    # @param x [Integer]
    # @param y [Integer]
    # @return [Canvas]
    def stamp(other, x = 0, y = 0)
      rect([x, y], [other.width, other.height]) { |column, row| other[column - x, row - y] }
    end

    # Stamps a part turned about one of its pixels, such as a sword about its grip.
    # @param other [Canvas]
    # @param pivot [Array<Numeric>] a point of the part
    # @param at [Array<Numeric>] where that point goes
    # @param degrees [Numeric] clockwise
    # @return [Canvas]
    def stamp_turned(other, pivot:, at:, degrees:)
      cos = Math.cos(degrees * Math::PI / 180)
      sin = Math.sin(degrees * Math::PI / 180)
      rect([0, 0], [width, height]) do |x, y|
        across, down = x - at[0], y - at[1]
        other[(pivot[0] + (across * cos) + (down * sin)).round, (pivot[1] - (across * sin) + (down * cos)).round]
      end
    end

    # @param edges [Array<Array>] pairs of points
    # @param y [Numeric]
    # @return [Array<Integer>] where the edges cross that height, from left to right
    def crossings(edges, y)
      crossed = edges.reject { |from, to| (from[1] < y) == (to[1] < y) }
      crossed.map { |from, to| Noise.mix(from[0], to[0], (y - from[1]) / (to[1] - from[1])).round }.sort
    end
  end
end
