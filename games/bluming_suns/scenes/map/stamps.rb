# Draws things that stand on hexes, each from a recording. Only a few are recorded again in each frame, by turns, so a
# handful move smoothly, and a crowd costs little more.
class Stamps
  Stamp = Struct.new(:thing, :place, :drawing)

  FRESH_PER_FRAME = 8

  # @param lens [Lens]
  # @param size [Numeric] of the largest thing, at a zoom of 1
  # @yieldparam canvas [Canvas] whose (0, 0) is the middle of the thing's hex
  # @yieldparam thing [#cell]
  def initialize(lens, size, &artist)
    @lens = lens
    @size = size
    @artist = artist
    @turn = 0
  end

  # Has each one recorded again before it is next drawn.
  # @return [void]
  def spoil = @things = nil

  # @param canvas [Canvas]
  # @param things [Array<#cell>] the same array, for as long as none of them has changed
  # @param lively [Array(Integer, Integer), nil] the hex of one that is recorded in every frame
  # @return [void]
  def draw(canvas, things, lively = nil)
    begin_again(things) unless things.equal?(@things) && @zoom == @lens.zoom
    @by_cell[lively]&.drawing = nil
    shown = @lens.shown(@stamps, @size)
    shown.each do |stamp|
      stamp.drawing ||= record(stamp.thing)
      canvas.drawing stamp.drawing, at: @lens.project(stamp.place).round
    end
    FRESH_PER_FRAME.times { shown[(@turn += 1) % shown.size].drawing = nil } if shown.any?
  end

  private

  def record(thing) = Drawing.record { |canvas| @artist.call(canvas, thing) }

  def begin_again(things)
    @things = things
    @zoom = @lens.zoom
    @stamps = things.map { |thing| Stamp.new(thing, Lens.place_of(thing.cell)) }
    @by_cell = @stamps.to_h { |stamp| [stamp.thing.cell, stamp] }
  end
end
