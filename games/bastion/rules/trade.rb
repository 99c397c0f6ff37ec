# The commands of a Defence that bring new gems: the offer of each buy phase, and the market. All chance is here.
module Trade
  # @return [Array<Gem, nil>] what the market sells in this round; nil where a gem has been bought
  attr_reader :stock

  # @return [Array<Gem>, nil] the gems of which the player has yet to pick one
  def offer = @offers.first

  # @return [Tower, nil]
  def market = towers.find { |tower| tower.kind == :market }

  # @return [Integer]
  def reroll_cost = Tuning::REROLL_COST * (@rerolls + 1)

  # @param gem [Gem]
  # @return [Integer]
  def market_price(gem) = gem.value * Tuning::MARKET_PERCENT / 100

  # @param index [Integer] in the offer
  # @return [Integer] the slot of the bag that the gem went to
  def pick(index)
    open_offer
    free_slot.tap { |slot| bag[slot] = @offers.shift.fetch(index) }
  end

  # Pays for another offer in place of this one.
  # @return [void]
  def reroll
    utility = open_offer.first.utility?
    pay_for_reroll
    @offers[0] = utility ? utility_offer : gem_offer
  end

  # @param index [Integer] in the stock
  # @return [Integer] the slot of the bag that the gem went to
  def buy_gem(index)
    open_market
    gem = stock[index] || refuse(:no_gem)
    slot = free_slot
    pay market_price(gem)
    market.fresh = false
    stock[index] = nil
    bag[slot] = gem
    slot
  end

  # Pays for a new stock at the market.
  # @return [void]
  def restock
    open_market
    pay_for_reroll
    @stock = fresh_stock
  end

  private

  def open_trade
    @rerolls = 0
    @offers = [gem_offer]
    @offers << utility_offer if (round % Tuning::UTILITY_EVERY).zero?
    @stock = fresh_stock
  end

  def open_offer
    only_while_buying
    offer || refuse(:no_offer)
  end

  def open_market
    only_while_buying
    refuse :no_market unless market
  end

  def pay_for_reroll
    pay reroll_cost
    @rerolls += 1
  end

  # Divinity is always there in a round with undead, and in the round before.
  def gem_offer
    kinds = Gems::PURE.keys.sample(Tuning::OFFER_SIZE, random: @random)
    undead_near = mission.rounds[round - 1, 2].any?(&:undead?)
    kinds[@random.rand(kinds.size)] = :divinity if undead_near && !kinds.include?(:divinity)
    kinds.map { |kind| Gem.new(kind) }
  end

  def utility_offer = Gems::UTILITY.keys.sample(Tuning::OFFER_SIZE, random: @random).map { |kind| Gem.new(kind) }

  # Pure gems of rising grades, and one that is already combined.
  def fresh_stock
    best = [2 + ((round - 1) / Tuning::MARKET_GRADE_EVERY), Gem::TOP_GRADE - 1].min
    pure = Gems::PURE.keys.sample(Tuning::STOCK_SIZE - 1, random: @random)
    gems = pure.zip([1, 1 + @random.rand(best), best]).map { |kind, grade| Gem.new(kind, grade) }
    gems << Gem.new(Gems::RECIPES.keys.sample(random: @random), best - 1)
  end
end
