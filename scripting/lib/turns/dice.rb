module Wisp
  # Dice as a rule book writes them: `Wisp::Dice.new("2d6 + 1")` is two six-sided dice, and one more.
  class Dice
    NOTATION = /\A\s*(\d{1,9})?d(\d{1,9})\s*(?:([+-])\s*(\d{1,9}))?\s*\z/i
    MOST_DICE = 100
    MOST_SIDES = 100

    # @return [Integer] how many dice are thrown
    attr_reader :count
    # @return [Integer] of each die
    attr_reader :sides
    # @return [Integer] what is added to their sum
    attr_reader :bonus

    # @param notation [String] such as "d20", "3d6" or "2d6 + 1"; at most 100 dice of 100 sides
    def initialize(notation)
      Mistakes.wrong_type("dice", "a string such as \"2d6 + 1\"", notation) unless notation.is_a?(String)
      parts = NOTATION.match(notation)
      raise ArgumentError, "dice are written like \"2d6 + 1\", not #{Native.show(notation)}" unless parts

      @count = (parts[1] || 1).to_i
      @sides = parts[2].to_i
      @bonus = parts[3] == "-" ? -parts[4].to_i : parts[4].to_i
      return if @count.between?(1, MOST_DICE) && @sides.between?(1, MOST_SIDES)

      raise ArgumentError, "there can be 1 to #{MOST_DICE} dice of 1 to #{MOST_SIDES} sides, not #{self}"
    end

    # Throws them.
    # @param random [Random, nil] by default, the game's generator
    # @return [Array<Integer>] what each die shows
    def faces(random: nil)
      Mistakes.wrong_type("random:", "a Random", random) unless random.nil? || random.is_a?(Random)
      Array.new(@count) { (random || Random).rand(@sides) + 1 }
    end

    # Throws them.
    # @param random [Random, nil] by default, the game's generator
    # @return [Integer] their sum, with the bonus
    def roll(random: nil) = faces(random: random).sum + @bonus

    # @return [Integer] the lowest roll
    def min = @count + @bonus

    # @return [Integer] the highest roll
    def max = (@count * @sides) + @bonus

    # @return [Float] the average roll
    def mean = (min + max) / 2.0

    # @return [Hash{Integer => Float}] the exact chance of each roll, from the lowest to the highest
    def odds
      chances = [1.0]
      @count.times { chances = with_another_die(chances) }
      (min..max).zip(chances).to_h
    end

    # @param other [Object]
    # @return [Boolean] whether it is the same dice
    def ==(other) = other.is_a?(Dice) && to_s == other.to_s

    # @return [String] such as "2d6+1"
    def to_s = @bonus.zero? ? "#{@count}d#{@sides}" : format("%dd%d%+d", @count, @sides, @bonus)

    # @return [String]
    def inspect = "#<Dice #{self}>"

    private

    def with_another_die(chances)
      Array.new(chances.size + @sides - 1) { |sum| chances[[sum - @sides + 1, 0].max..sum].sum / @sides }
    end
  end
end
