# One playing of a mission: all of its state, and the commands that change it. It needs no window.
#
#   defence = Defence.new(MissionFile.load("1_greenmarch"), seed: 7)
#   slot = defence.pick(0)
#   defence.move_gem(slot, defence.build(:shooting, [6, 7]))
#   defence.go
#   defence.tick while defence.phase == :combat
class Defence
  include Gemcraft
  include Trade

  attr_reader :mission, :hp, :gold, :score, :towers, :cleared, :battle
  # @return [Integer] the round that is being prepared or fought, from 1
  attr_reader :round
  # @return [Symbol] :buy, :combat, :won or :lost
  attr_reader :phase

  # @param mission [Mission]
  # @param seed [Integer]
  def initialize(mission, seed: 0)
    @mission = mission
    @random = Random.new(seed)
    @hp = Tuning::STARTING_HP
    @gold = mission.gold
    @score = @round = 0
    @towers = []
    @cleared = []
    @bag = Array.new(Tuning::BAG_SIZE) { |slot| mission.gems[slot] }
    begin_round
  end

  # @return [Boolean]
  def over? = phase == :won || phase == :lost

  # @return [Mission::Round] the round that is being prepared or fought
  def coming = mission.rounds[round - 1]

  # @return [Integer] the wave that is being fought or comes next, counted through the whole mission
  def wave = mission.wave_count(round - 1) + (phase == :buy ? 1 : [battle.wave, 1].max)

  # @param cell [Array(Integer, Integer)]
  # @return [Symbol, nil] as Mission#ground, less what has been cleared
  def ground(cell) = cleared.include?(cell) ? :grass : mission.ground(cell)

  # @param cell [Array(Integer, Integer)]
  # @return [Tower, nil]
  def tower_at(cell) = towers.find { |tower| tower.cell == cell }

  # @param kind [Symbol]
  # @return [Symbol, nil] why such a tower cannot be had now, wherever it is put
  def why_not_buy(kind)
    return :in_combat unless phase == :buy
    return :one_market if towers.count { |tower| tower.kind == kind } == TOWERS[kind][:limit]

    :no_gold if gold < TOWERS[kind][:cost]
  end

  # @param kind [Symbol]
  # @param cell [Array(Integer, Integer)]
  # @return [Symbol, nil]
  def why_not_build(kind, cell)
    ground = ground(cell)
    return :off_map unless ground
    return :"on_#{ground}" unless [:grass, :rune].include?(ground)

    tower_at(cell) ? :occupied : why_not_buy(kind)
  end

  # @param kind [Symbol] a key of TOWERS
  # @param cell [Array(Integer, Integer)]
  # @return [Tower]
  def build(kind, cell)
    refuse why_not_build(kind, cell)
    pay TOWERS[kind][:cost]
    raise_tower(kind, cell)
  end

  # Its gem goes back into the bag.
  # @param tower [Tower]
  # @return [void]
  def sell(tower)
    only_while_buying
    take_back(tower) if tower.gem
    @gold += tower.refund
    towers.delete(tower)
    ring_belfries
  end

  # @param cell [Array(Integer, Integer)] with a tree or a rock
  # @return [void]
  def clear(cell)
    only_while_buying
    pay Tuning::CLEARING_COSTS.fetch(ground(cell)) { refuse :nothing_to_clear }
    cleared << cell
  end

  # @return [Symbol, nil] why some creeps of the coming round could not be hurt at all, once the gem has been picked
  def risk
    return if offer
    return :no_towers if towers.none?(&:armed?)

    :no_divinity if coming.undead? && towers.none?(&:holy?)
  end

  # Ends the buy phase.
  # @return [Battle]
  def go
    only_while_buying
    refuse :pick_first if offer
    towers.each { |tower| tower.fresh = false }
    @phase = :combat
    @battle = Battle.new(self, coming)
  end

  # Advances the combat phase by one of Tuning::TICKS.
  # @return [void]
  def tick
    return unless phase == :combat

    battle.tick
    end_round if phase == :combat && battle.over?
  end

  # @param gold [Integer]
  # @param points [Integer]
  # @return [void]
  def reward(gold, points)
    return if over?

    @gold += gold
    @score += points
  end

  # @param amount [Integer]
  # @return [void]
  def lose_hp(amount)
    @hp = [hp - amount, 0].max
    return if hp > 0

    @phase = :lost
    @score = 0
  end

  # @return [Integer] what the towers pay at the end of each round
  def income = towers.sum { |tower| tower.stats.fetch(:income, 0) }

  # @return [Hash{Symbol => Integer}] the points that a win adds
  def bonuses = { hp: hp * Tuning::POINTS[:hp], gold: gold * Tuning::POINTS[:gold] }

  private

  def refuse(reason) = reason && raise(Refusal, reason)
  def only_while_buying = refuse(phase == :buy ? nil : :in_combat)

  def pay(price)
    refuse :no_gold if price > gold
    @gold -= price
  end

  def raise_tower(kind, cell)
    towers << Tower.new(kind, cell, rune: ground(cell) == :rune)
    ring_belfries
    towers.last
  end

  # Two belfries do no more for a tower than one.
  def ring_belfries
    belfries = towers.select { |tower| tower.stats[:haste] }
    towers.each do |tower|
      belfry = belfries.find { |candidate| candidate.reaches?(tower) }
      tower.haste = belfry ? belfry.stats[:haste] : 0.0
    end
  end

  def begin_round
    @round += 1
    @phase = :buy
    open_trade
  end

  def end_round
    reward income, Tuning::POINTS[:round] + (battle.leaked.zero? ? Tuning::POINTS[:flawless_round] : 0)
    return begin_round if round < mission.rounds.size

    @score += bonuses.values.sum
    @phase = :won
  end
end
