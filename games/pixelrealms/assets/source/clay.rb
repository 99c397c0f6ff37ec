module RealmArt
  # Models a figure from rounded parts, back to front. Each part is lit from the top left, is edged with its darkest
  # ink, and casts a little shadow on what lies behind it. Points are measured from between the figure's feet, so
  # up is negative.
  class Clay
    # The light at which a part moves on to the next ink of its ramp.
    LIGHTS = [-150, 235, 560].freeze
    FULL = 1000
    # Below this scale there is no room for details.
    SMALL = 0.6

    # The pixels of one part, which the toolkit's shapes can be drawn into.
    class Mask < Canvas
      attr_reader :grid

      # @param width [Integer]
      # @param height [Integer]
      def initialize(width, height)
        super
        @grid = Grid.new(width, height)
      end

      # @param x [Integer]
      # @param y [Integer]
      # @param _ink [String]
      # @return [void]
      def []=(x, y, _ink)
        @grid[x, y] = FULL if inside?(x, y)
      end
    end

    attr_reader :canvas, :scale

    # @param size [Array<Integer>] of the picture
    # @param floor [Integer] how far above its bottom the feet are
    # @param scale [Numeric]
    # @param stretch [Numeric] taller and thinner, as when it breathes in
    # @param lean [Numeric] to the right, for each pixel of height
    def initialize(size, floor: 2, scale: 1, stretch: 1, lean: 0)
      @canvas = Canvas.new(*size)
      @feet = [size[0] / 2, size[1] - floor]
      @scale = scale
      @stretch = stretch
      @lean = lean
    end

    # @param ramp [String] five inks; or a single one, for a flat mark without an edge
    # @param center [Array<Numeric>]
    # @param radii [Array<Numeric>, Numeric]
    # @param options [Hash] as for `part`
    # @return [void]
    def ball(ramp, center, radii, **options)
      across, down = radii.is_a?(Array) ? radii : [radii, radii]
      part(ramp, **options) { @mask.ellipse(place(center), [thick(across / @stretch), thick(down * @stretch)], INK) }
    end

    # @param ramp [String]
    # @param points [Array<Array<Numeric>>] of a Bézier curve
    # @param radii [Array<Numeric>] along it
    # @param options [Hash] as for `part`
    # @return [void]
    def limb(ramp, points, radii, **options)
      part(ramp, **options) do
        pixels = points.map { |point| place(point) }
        @mask.curve(pixels, INK, radii: radii.map { |radius| thick(radius) })
      end
    end

    # @param ramp [String]
    # @param corners [Array<Array<Numeric>>]
    # @param options [Hash] as for `part`
    # @return [void]
    def slab(ramp, corners, **options)
      part(ramp, **options) { @mask.polygon(corners.map { |corner| place(corner) }, INK) }
    end

    # @param ramp [String]
    # @param at [Array<Numeric>] its top left
    # @param size [Array<Numeric>]
    # @param options [Hash] as for `part`
    # @return [void]
    def box(ramp, at, size, **options)
      corners = [[0, 0], [1, 0], [1, 1], [0, 1]].map { |x, y| [at[0] + (x * size[0]), at[1] + (y * size[1])] }
      slab(ramp, corners, **options)
    end

    # @param ink [String]
    # @param points [Array<Array<Numeric>>]
    # @return [void]
    def stroke(ink, *points) = @canvas.line(points.map { |point| place(point).map(&:round) }, ink)

    # The shapes that the block makes melt into one part; their own ramps are not used.
    # @param ramp [String]
    # @param rough [Numeric] how much fur, leaf or rock breaks up the light
    # @param within [String, nil] if given, it only covers these inks: a marking on another part
    # @yield
    # @return [void]
    def part(ramp, rough: 0, within: nil)
      return yield if @mask

      @mask = Mask.new(@canvas.width, @canvas.height)
      yield
      grid = @mask.grid
      @mask = nil
      pixels = grid.cells(FULL)
      pixels.select! { |x, y| @canvas[x, y].is_a?(String) && within.include?(@canvas[x, y]) } if within
      return pixels.each { |x, y| @canvas[x, y] = ramp } if ramp.size == 1

      set_off(grid, pixels, ramp) unless within
      shade(grid, pixels, ramp, rough)
    end

    # @param ink [String]
    # @return [Canvas] with a line around it
    def finish(ink = INK) = @canvas.outlined(ink)

    private

    def place(point)
      x, y = point
      [@feet[0] + (((x / @stretch.to_f) - (y * @lean)) * @scale), @feet[1] + (y * @stretch * @scale)]
    end

    # The extra keeps a circle from ending in a single pixel.
    def thick(radius) = [(radius * @scale).then { |pixels| pixels >= 2 ? pixels.floor + 0.45 : pixels }, 0.72].max

    # Darkens what lies just below the part, and then draws its edge.
    def set_off(grid, pixels, ramp)
      return if @scale < SMALL

      behind(grid, pixels, [[1, 2], [0, 2]]).each { |x, y| @canvas[x, y] = DARKER.fetch(@canvas[x, y], @canvas[x, y]) }
      behind(grid, pixels, Canvas::SIDES).each { |x, y| @canvas[x, y] = ramp[0] }
    end

    def behind(grid, pixels, offsets)
      near = pixels.product(offsets).map { |(x, y), (across, down)| [x + across, y + down] }
      near.select { |x, y| grid[x, y]&.zero? && @canvas[x, y] }.uniq
    end

    # A blurred mask is a little hill, and its slope towards the sun is the light.
    def shade(grid, pixels, ramp, rough)
      radius = (Math.sqrt(pixels.size) / 7).round.clamp(1, 7)
      hill = grid.blurred(radius).blurred(radius)
      side = (radius * 0.7).ceil
      pixels.each do |x, y|
        light = (hill[x + side, y + radius] || 0) - (hill[x - side, y - radius] || 0)
        light += (Noise.smooth(x / 2.2, y / 2.6) - 0.5) * rough * FULL if rough > 0
        @canvas[x, y] = ramp[1 + LIGHTS.count { |limit| light >= limit }]
      end
    end
  end
end
