module SunsArt
  # Remembers, for each pixel, the nearest of the faces drawn over it.
  class DepthMap
    FAR = 1e9

    attr_reader :depths, :owners

    # @param width [Integer]
    # @param height [Integer]
    def initialize(width, height)
      @width = width
      @height = height
      @depths = Array.new(width * height, FAR)
      @owners = Array.new(width * height)
    end

    # @param corners [Array<Array(Float, Float, Float)>] x, y and depth, around a convex face
    # @param owner [Object] what to remember
    # @return [void]
    def draw(corners, owner)
      top, bottom = corners.map { |corner| corner[1] }.minmax
      ([top.ceil, 0].max..[bottom.floor, @height - 1].min).each do |y|
        left, right = crossings(corners, y)
        span(y, left, right, owner) if right
      end
    end

    # @param x [Numeric]
    # @param y [Numeric]
    # @return [Float]
    def depth_at(x, y) = x >= 0 && y >= 0 && x < @width && y < @height ? @depths[(y.to_i * @width) + x.to_i] : FAR

    private

    # The x and the depth at which the face's edges cross a row, from the left.
    def crossings(corners, y)
      found = []
      from = corners.last
      corners.each do |to|
        found << crossing(from, to, (y - from[1]) / (to[1] - from[1])) if (from[1] <= y) != (to[1] <= y)
        from = to
      end
      found.size > 1 && found[0][0] > found[1][0] ? found.reverse : found
    end

    def crossing(from, to, share) = [from[0] + ((to[0] - from[0]) * share), from[2] + ((to[2] - from[2]) * share)]

    def span(y, left, right, owner)
      slope = (right[1] - left[1]) / (right[0] - left[0] + 1e-9)
      x = [left[0].ceil, 0].max
      last = [right[0].floor, @width - 1].min
      while x <= last
        depth = left[1] + ((x - left[0]) * slope)
        index = (y * @width) + x
        if depth < @depths[index]
          @depths[index] = depth
          @owners[index] = owner
        end
        x += 1
      end
    end
  end
end
