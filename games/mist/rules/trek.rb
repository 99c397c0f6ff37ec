# A run in the endless maze. Its score is the farthest that the hero has been from the start, in a straight line.
class Trek < Run
  # Foes are so much faster in each ring, up to a limit.
  HASTE = 0.05
  MOST_HASTE = 1.4

  # @return [Integer] in metres, of which a tile is one
  attr_reader :distance, :score

  # @param choices [Hash]
  def initialize(choices)
    super
    @distance = @score = @ring = 0
  end

  # @param point [Vec2] where the hero now is
  # @return [void]
  def reach(point)
    @distance = (point.distance_to(Wilds::START) / Wilds::TILE).floor
    @score = [score, distance].max
    @ring = Wilds.ring_of(Wilds.place_at(point))
  end

  # @return [Float]
  def pace = super * [1 + (@ring * HASTE), MOST_HASTE].min
end
