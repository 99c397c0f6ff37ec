module Art
  # Gives each letter its colour, and so turns a Canvas into a picture.
  class Palette
    # @param ramps [Hash{String => Array<String>}] such as { "ab" => ["#000000", "#ffffff"] }
    def initialize(ramps)
      @colors = {}
      ramps.each do |letters, colors|
        letters.chars.zip(colors) { |letter, color| @colors[letter] = [1, 3, 5].map { |at| color[at, 2].to_i(16) } }
      end
    end

    # @param ink [String, Array]
    # @return [Array<Integer>] red, green, blue and opacity
    def color(ink)
      letter, opacity = ink
      rgb = @colors.fetch(letter) { raise ArgumentError, "the palette has no colour for #{letter.inspect}" }
      rgb + [opacity || 255]
    end

    # @param canvas [Canvas]
    # @param path [String] a PNG file to write
    # @return [void]
    def save(canvas, path)
      image = Image.new(canvas.width, canvas.height)
      canvas.height.times do |y|
        canvas.width.times { |x| image[x, y] = color(canvas[x, y]) if canvas[x, y] }
      end
      image.save(path)
    end
  end
end
