# The commands of a Defence that move gems and work on them. A gem's place is a slot of the bag, by number, or a Tower.
module Gemcraft
  # @return [Array<Gem, nil>]
  attr_reader :bag

  # @param place [Integer, Tower]
  # @return [Gem, nil]
  def gem_at(place) = place.is_a?(Tower) ? place.gem : bag[place]

  # @return [Array<Integer, Tower>] every place that has a gem, the bag's first
  def gem_places = (bag.each_index.to_a + towers).select { |place| gem_at(place) }

  # @param place [Integer, Tower]
  # @return [Integer, nil] the slot of another gem in the bag that it could merge with
  def twin_slot(place)
    gem = gem_at(place)
    bag.each_index.find { |slot| slot != place && bag[slot]&.twin?(gem) }
  end

  # @param place [Integer, Tower]
  # @return [Integer] nothing if the bag holds its twin, and otherwise the price of one
  def upgrade_cost(place) = twin_slot(place) ? 0 : gem_at(place).price(gem_at(place).value)

  # @param place [Integer, Tower]
  # @return [Boolean] whether its gem has a next grade, which the player can afford
  def upgradable?(place)
    gem = gem_at(place)
    !gem.nil? && !gem.utility? && gem.grade < Gem::TOP_GRADE && upgrade_cost(place) <= gold
  end

  # @param gem [Gem]
  # @return [Integer]
  def gem_refund(gem) = gem.value * Tuning::GEM_REFUND_PERCENT / 100

  # @param gem [Gem, nil]
  # @param place [Integer, Tower]
  # @return [Symbol, nil] why the gem cannot lie there
  def why_not_hold(gem, place)
    return unless gem && place.is_a?(Tower)
    return :takes_no_gem unless place.armed?

    :utility_alone if gem.utility?
  end

  # Slots a gem or takes it out, for nothing. A gem that is in the way changes places with it.
  # @param from [Integer, Tower]
  # @param to [Integer, Tower]
  # @return [void]
  def move_gem(from, to)
    gem = workable(from)
    other = gem_at(to)
    refuse why_not_hold(gem, to) || why_not_hold(other, from)
    put other, from
    put gem, to
  end

  # @param tower [Tower]
  # @return [Integer] the slot that its gem went to
  def take_back(tower)
    workable(tower)
    free_slot.tap { |slot| move_gem(tower, slot) }
  end

  # Makes one gem of two: twins merge, pure gems combine, and a utility gem becomes a charm.
  # @param from [Integer, Tower] this place is left empty
  # @param to [Integer, Tower]
  # @return [Gem]
  def combine(from, to)
    gem = workable(from)
    other = workable(to)
    refuse from == to ? :same_gem : other.clash(gem)
    pay other.fee(gem)
    put nil, from
    put other + gem, to
  end

  # Merges a gem with its twin from the bag, or else with one that is bought for the purpose.
  # @param place [Integer, Tower]
  # @return [Gem]
  def upgrade(place)
    gem = workable(place)
    refuse :utility_upgrade if gem.utility?
    refuse :top_grade if gem.grade == Gem::TOP_GRADE
    return combine(twin_slot(place), place) if twin_slot(place)

    pay upgrade_cost(place)
    put gem.upgraded, place
  end

  # @param place [Integer, Tower]
  # @return [void]
  def sell_gem(place)
    @gold += gem_refund(workable(place))
    put nil, place
  end

  private

  def workable(place)
    only_while_buying
    gem_at(place) || refuse(:no_gem)
  end

  def free_slot = bag.index(nil) || refuse(:bag_full)

  def put(gem, place)
    place.is_a?(Tower) ? place.gem = gem : bag[place] = gem
    gem
  end
end
