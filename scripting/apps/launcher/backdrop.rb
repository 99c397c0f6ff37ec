# Two soft lights behind the shelf, which take on the colours of the chosen picture.
class Backdrop < Script
  SIDE = 96
  SAMPLES = 10
  STRENGTH = 78
  RESTING = [[44, 120, 232, STRENGTH], [110, 80, 220, STRENGTH]].freeze

  # @return [void]
  def setup
    @glow = Image.new(SIDE, SIDE)
    SIDE.times { |y| SIDE.times { |x| @glow[x, y] = [255, 255, 255, opacity_at(x, y)] } }
    @left, @right = RESTING
    @colors = { nil => RESTING }
  end

  # @return [Array<Numeric>] the colours of the two lights
  attr_accessor :left, :right

  # @param cover [String, nil] a picture's file
  # @return [void]
  def match(cover)
    left, right = @colors[cover] ||= colors_of(cover)
    @fading&.cancel
    @fading = tween(self, 0.6, left: left, right: right)
  end

  # @param canvas [Canvas]
  # @return [void]
  def draw(canvas)
    size = canvas_size * 1.3
    canvas.image @glow, at: size * -0.35, size: size, tint: @left
    canvas.image @glow, at: canvas_size - (size * 0.65), size: size, tint: @right
  end

  private

  def opacity_at(x, y)
    middle = (SIDE - 1) / 2.0
    nearness = [1 - (Math.hypot(x - middle, y - middle) / middle), 0].max
    (nearness * nearness * (3 - (2 * nearness)) * 255).round
  end

  # Of its upper half and its lower half.
  def colors_of(cover)
    picture = Image.load(cover)
    rows = Array.new(SAMPLES) do |row|
      Array.new(SAMPLES) { |column| picture[picture.width * column / SAMPLES, picture.height * row / SAMPLES] }
    end
    rows.each_slice(SAMPLES / 2).map do |half|
      vivid(half.flatten(1).transpose.first(3).map(&:sum))
    end
  rescue Wisp::FileError
    RESTING
  end

  # The hue of these amounts of red, green and blue, with enough of the resting blue that it is never muddy.
  def vivid(amounts)
    least, most = amounts.minmax
    hue = amounts.map { |amount| (amount - least) * 255.0 / [most - least, 1].max }
    hue.zip(RESTING.first).map { |own, resting| ((own + (resting * 2)) / 3).round } + [STRENGTH]
  end
end
