# The parts of Vec2 that make it feel like any other Ruby value.
class Vec2
  ZERO = Vec2[0, 0]

  # @return [Array(Float, Float)]
  def to_a = [x, y]
  alias to_ary to_a

  # @param index [Integer]
  # @return [Float, nil] x for 0 and y for 1
  def [](index) = to_a[index]

  # @param other [Object]
  # @return [Boolean] whether it is the same point, as a Vec2 or as `[x, y]`
  def ==(other)
    other.is_a?(Array) ? other == to_a : eql?(other)
  end

  # @param other [Object]
  # @return [Boolean] whether it is the same key of a hash
  def eql?(other) = other.is_a?(Vec2) && to_a == other.to_a

  # Lets a number come first: `2 * point`.
  # @param number [Numeric]
  # @return [Array(Vec2, Vec2)]
  def coerce(number) = [Vec2[number, number], self]

  # @return [Vec2] itself, since it cannot change
  def dup = self
  alias clone dup

  # @return [String]
  def inspect = "Vec2[#{x}, #{y}]"
  alias to_s inspect
end
