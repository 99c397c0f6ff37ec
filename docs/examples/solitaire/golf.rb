# The rules of Golf solitaire. They are plain Ruby, and know nothing of the screen.
class Golf
  RANKS = %w[A 2 3 4 5 6 7 8 9 10 J Q K].freeze
  SUITS = %w[♠ ♥ ♦ ♣].freeze
  COLUMNS = 7
  DEPTH = 5
  Card = Struct.new(:rank, :suit)

  # @return [Array<Array<Card>>] the last card of each is free
  attr_reader :columns
  # @return [Array<Card>] the last is on top
  attr_reader :stock, :waste

  # @return [Array<Card>] all 52, in order
  def self.deck = SUITS.product(RANKS).map { |suit, rank| Card.new(rank, suit) }

  # @param cards [Array<Card>] dealt from the front
  def initialize(cards = Golf.deck.shuffle)
    @columns = cards.first(COLUMNS * DEPTH).each_slice(DEPTH).to_a
    @stock = cards.drop(COLUMNS * DEPTH)
    @waste = [@stock.pop]
  end

  # @param card [Card]
  # @return [Boolean] whether it is free, and one above or below the waste's top. King and ace are neighbours
  def playable?(card)
    gap = (RANKS.index(card.rank) - RANKS.index(@waste.last.rank)) % RANKS.size
    [1, RANKS.size - 1].include?(gap) && @columns.any? { |column| column.last == card }
  end

  # Moves a playable card, or the stock's top, to the waste.
  # @param card [Card]
  # @return [Boolean] whether the rules allowed it
  def take(card)
    return false unless playable?(card) || card == @stock.last

    [@stock, *@columns].each { |pile| pile.delete(card) }
    @waste << card
    true
  end

  # @return [Integer] cards still in the columns
  def left = @columns.sum(&:size)

  # @return [Boolean]
  def over? = left.zero? || (@stock.empty? && @columns.flatten.none? { |card| playable?(card) })
end
