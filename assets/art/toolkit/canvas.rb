module Art
  # A grid of inks. An ink is a palette's letter, or [letter, opacity from 0 to 255]; nil is an empty pixel.
  class Canvas
    include Shapes
    include Effects

    attr_reader :width, :height

    # @param text [String] one letter a pixel, with "." for an empty one
    # @return [Canvas]
    def self.parse(text)
      rows = text.split.map(&:chars)
      new(rows.map(&:size).max, rows.size) { |x, y| rows[y][x] unless rows[y][x] == "." }
    end

    # @param text [String] several grids side by side, with spaces between them
    # @return [Array<Canvas>]
    def self.parse_row(text)
      text.lines.map(&:split).transpose.map { |rows| parse(rows.join(" ")) }
    end

    # @param frames [Array<Canvas>] all of one size
    # @param columns [Integer]
    # @return [Canvas] the frames in reading order
    def self.sheet(frames, columns: frames.size)
      width, height = frames.first.width, frames.first.height
      sheet = new(width * columns, height * (frames.size.to_f / columns).ceil)
      frames.each_with_index { |frame, index| sheet.stamp(frame, index % columns * width, index / columns * height) }
      sheet
    end

    # @param width [Integer]
    # @param height [Integer]
    # @yield [x, y] gives each pixel's first ink, or nil
    def initialize(width, height, &painter)
      @width = width
      @height = height
      @inks = Array.new(width * height)
      rect([0, 0], [width, height], &painter) if painter
    end

    # @param x [Integer]
    # @param y [Integer]
    # @return [String, Array, nil] nil outside the canvas too
    def [](x, y)
      @inks[(y * @width) + x] if inside?(x, y)
    end

    # @param x [Integer]
    # @param y [Integer]
    # @param ink [String, Array, nil]
    # @return [void] pixels outside the canvas are ignored
    def []=(x, y, ink)
      @inks[(y * @width) + x] = ink if inside?(x, y)
    end

    # @param x [Integer]
    # @param y [Integer]
    # @return [Boolean]
    def inside?(x, y) = x >= 0 && y >= 0 && x < @width && y < @height
  end
end
