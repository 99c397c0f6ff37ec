# A picture that is cut into square tiles, and the call of `tile` or `autotile` that uses it.
class TileSheet
  SIDES = [8, 12, 16, 24, 32, 48, 64, 128].freeze
  USUAL_SIDE = 16
  # How many frames each layout of autotile has.
  LAYOUTS = { blob47: 47, edge16: 16, corner16: 16 }.freeze

  attr_reader :picture, :size, :side, :frame
  # @return [Symbol, nil] nil for one plain tile
  attr_accessor :layout
  # @return [Boolean]
  attr_accessor :solid

  # @param picture [String] as the game's code names it
  # @param size [Vec2] of the whole picture
  # @param side [Integer] of a tile
  def initialize(picture, size, side = USUAL_SIDE)
    @picture = picture
    @size = size
    @solid = true
    self.side = side
  end

  # A sheet with just the frames of a layout is taken for an autotile.
  # @param side [Integer]
  # @return [void]
  def side=(side)
    @side = [side, *@size.to_a].min.to_i
    @frame = 0
    @layout = if [47, 48].include?(frames_of_a_set(:blob47)) && layouts.include?(:blob47) then :blob47
              elsif columns * rows == LAYOUTS[:edge16] then :edge16
              end
  end

  # @param point [Vec2] of the picture
  # @return [void]
  def choose_at(point)
    column, row = (point / @side).to_a.map(&:floor)
    @frame = (row.clamp(0, rows - 1) * columns) + column.clamp(0, columns - 1)
    @layout = nil
  end

  # @return [Integer]
  def columns = (@size.x / @side).floor

  # @return [Integer]
  def rows = (@size.y / @side).floor

  # @return [Array<Integer>] the sides that it could be cut by
  def sides = (SIDES.select { |side| @size.to_a.all? { |length| (length % side).zero? } } | [@side]).sort

  # @return [Array<Symbol>] those of which it holds a whole number of sets
  def layouts = LAYOUTS.keys.select { |layout| ((columns * rows) % frames_of_a_set(layout)).zero? }

  # @return [String]
  def code
    variants = @layout ? (columns * rows) / frames_of_a_set(@layout) : 1
    keywords = { size: @side, layout: @layout, variants: (variants if variants > 1), solid: (true if @solid) }.compact
    written = keywords.map { |name, value| "#{name}: #{value.inspect}" }.join(", ")
    @layout ? "autotile(#{@picture.inspect}, #{written})" : "tile(#{@picture.inspect}, #{@frame}, #{written})"
  end

  private

  # Each set begins on a new row.
  def frames_of_a_set(layout) = LAYOUTS[layout].fdiv(columns).ceil * columns
end
