# A Defence in its buy phase, as plain data: for restarting a wave, and for the saved game.
class Defence
  # The data is not that of a defence of this mission.
  class BadSnapshot < StandardError; end

  COUNTS = (0..1_000_000_000)

  # @param mission [Mission]
  # @param data [Hash{String => Object}] from `snapshot`. It may have been through a file, so none of it is trusted
  # @return [Defence]
  def self.restore(mission, data) = new(mission).tap { |defence| defence.restore(data) }

  # @return [Hash{String => Object}] only what JSON can hold
  def snapshot
    { "round" => round, "hp" => hp, "gold" => gold, "score" => score, "rerolls" => @rerolls,
      "random" => @random.state.to_s, "cleared" => cleared.map(&:dup), "bag" => names(bag), "stock" => names(stock),
      "offers" => @offers.map { |gems| names(gems) }, "towers" => towers.map { |tower| describe(tower) } }
  end

  # @param data [Hash{String => Object}]
  # @return [void]
  def restore(data)
    check data.is_a?(Hash)
    @round = count(data["round"], 1..mission.rounds.size)
    @hp = count(data["hp"], 1..Tuning::STARTING_HP)
    @gold, @score, @rerolls = data.values_at("gold", "score", "rerolls").map { |value| count(value, COUNTS) }
    @random.state = random_state(data["random"])
    restore_gems(data)
    items(data["cleared"]).each { |cell| cleared << cell_with(cell, Tuning::CLEARING_COSTS.keys) }
    items(data["towers"]).each { |tower| restore_tower(tower) }
  end

  private

  def names(gems) = gems.map { |gem| gem&.inspect }

  def describe(tower)
    { "kind" => tower.kind.to_s, "cell" => tower.cell.dup, "gem" => tower.gem&.inspect, "aim" => tower.aim.to_s,
      "fresh" => tower.fresh }
  end

  def restore_gems(data)
    @bag = gems_from(data["bag"], Tuning::BAG_SIZE)
    @stock = gems_from(data["stock"], Tuning::STOCK_SIZE)
    @offers = items(data["offers"]).map { |gems| gems_from(gems, Tuning::OFFER_SIZE) }
    check @offers.all?(&:all?)
  end

  def restore_tower(data)
    check data.is_a?(Hash) && !tower_at(data["cell"])
    tower = raise_tower(word(data["kind"], TOWERS.keys), cell_with(data["cell"], [:grass, :rune]))
    tower.aim = word(data["aim"], Tower::AIMS)
    tower.fresh = data["fresh"] == true
    gem = gem_from(data["gem"])
    check !why_not_hold(gem, tower)
    tower.gem = gem
  end

  def gems_from(list, size)
    check items(list).size == size
    list.map { |name| gem_from(name) }
  end

  def gem_from(name)
    return if name.nil?

    check name.is_a?(String)
    kind, grade, *charms = name.split
    charms = charms.uniq.map { |charm| word(charm, Gems::UTILITY.keys) }
    Gem.new(word(kind, Gem.kinds), word(grade, (1..Gem::TOP_GRADE).to_a), charms)
  end

  def cell_with(cell, grounds)
    check items(cell).size == 2 && cell.all?(Integer) && grounds.include?(ground(cell))
    cell.dup
  end

  def random_state(digits)
    check digits.is_a?(String) && digits.match?(/\A-?\d+\z/)
    digits.to_i
  rescue RangeError, ArgumentError
    check false
  end

  def count(value, range) = check(value.is_a?(Integer) && range.cover?(value)) && value
  def items(value) = check(value.is_a?(Array)) && value
  def word(value, choices) = check(choices.find { |choice| choice.to_s == value })
  def check(truth) = truth || raise(BadSnapshot)
end
