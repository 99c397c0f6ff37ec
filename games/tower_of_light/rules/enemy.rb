# One of those that hunt the hero.
class Enemy
  attr_reader :id, :kind, :health, :power
  attr_accessor :cell

  # @param id [Integer]
  # @param kind [Symbol] a key of Enemies::ALL
  # @param cell [Array<Integer>]
  # @param power [Numeric] what its health and its dice are multiplied by
  def initialize(id, kind, cell, power = 1)
    @id = id
    @kind = kind
    @cell = cell
    @power = power
    @health = max_health
    @alert = 0
    @strides = 0
  end

  # @return [Enemies::Kind]
  def traits = Enemies::ALL.fetch(@kind)

  # @return [Integer]
  def max_health = (traits.health * @power).round

  # @return [Symbol]
  def weapon = traits.weapon

  # @param kind [Symbol] of damage
  # @return [Integer, Symbol]
  def defence(kind) = traits[kind]

  # @param _kind [Symbol]
  # @return [Integer] nothing: an enemy's weapon is not boosted by statistics
  def might(_kind) = 0

  # @param damage [Integer]
  # @return [void]
  def hurt(damage)
    @health = [@health - damage, 0].max
  end

  # Its wounds stay as they are.
  # @param power [Numeric]
  # @return [void]
  def strengthen(power)
    wounds = max_health - @health
    @power = power
    @health = max_health - wounds
  end

  # Spends a turn on the hunt: at a run while the hero is fresh in its mind, and otherwise at half pace.
  # @param sees_hero [Boolean]
  # @return [Boolean] whether it takes a step
  def stride(sees_hero)
    @alert = sees_hero ? Tuning::ALERT_TURNS : [@alert - 1, 0].max
    @strides += 1
    pauses_every = @alert > 0 ? Tuning::STAMINA : 2
    @strides % pauses_every != 0
  end
end
