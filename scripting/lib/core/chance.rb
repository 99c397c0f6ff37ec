# Shuffling and sampling follow the game's seed, or a Random that is given.
class Array
  # @param random [Random, nil]
  # @return [Array] itself, in a random order
  def shuffle!(random: nil)
    (size - 1).downto(1) do |index|
      other = random ? random.rand(index + 1) : rand(index + 1)
      self[index], self[other] = self[other], self[index]
    end
    self
  end

  # @param random [Random, nil]
  # @return [Array] a copy in a random order
  def shuffle(random: nil)
    dup.shuffle!(random: random)
  end

  # @param count [Integer, nil]
  # @param random [Random, nil]
  # @return [Object, Array] one item, or so many different ones
  def sample(count = nil, random: nil)
    return dup.shuffle!(random: random).first(count) if count
    return nil if empty?

    self[random ? random.rand(size) : rand(size)]
  end
end

# As in CRuby, the class itself stands for the game's generator.
class Random
  # @param limit [Integer, Float, Range, nil]
  # @return [Numeric]
  def self.rand(limit = nil) = Object.new.rand(limit)
end
