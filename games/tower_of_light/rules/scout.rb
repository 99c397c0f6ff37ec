# Finds the way for a hero who travels or explores. It knows only the chart, and hopes that the unknown is open.
class Scout
  HOPEFUL = { Terrain::UNKNOWN => 1 }.freeze

  # @param run [Run]
  def initialize(run)
    @hero = run.hero
    @floor = run.floor
    # A weapon that the hero has stood on and left is not worth going back for.
    @trodden = Set.new
  end

  # Call it after every step.
  # @return [Boolean] whether the hero has come upon a better weapon for the first time
  def arrive
    fresh = !@trodden.include?(@hero.cell)
    @trodden << @hero.cell
    fresh && upgrade_at?(@hero.cell)
  end

  # @param goals [Array<Array<Integer>>]
  # @return [Symbol, nil] the first step to the nearest; nil when there is no way, or the hero is there
  def toward(goals)
    return if goals.empty? || goals.include?(@hero.cell)

    ahead = chart_for(goals).flow(goals, costs: HOPEFUL).next(@hero.cell)
    ahead && Terrain.direction(@hero.cell, ahead)
  end

  # Loot comes first, then the relic, and then the open portal or the nearest unknown ground.
  # @return [Symbol, nil] a step; nil when nothing is left to find
  def explore
    relic = [@floor.shrine].compact.reject { |cell| @trodden.include?(cell) }
    toward(loot) || toward(relic) || toward(@floor.lit? ? [@floor.portal] : @floor.chart.cells(Terrain::UNKNOWN))
  end

  # It is asked about every pile at every turn, so it keeps its answers until the hero changes.
  # @param weapon [Symbol]
  # @return [Boolean] whether it is better than something that the hero holds
  def upgrade?(weapon)
    @answers = {} unless @judged == [@hero.level, @hero.gear]
    @judged = [@hero.level, @hero.gear]
    @answers.fetch(weapon) { @answers[weapon] = !Appraisal.best_slot(@hero, weapon).nil? }
  end

  private

  # A way to anywhere else must not lead through the open portal.
  def chart_for(goals)
    return @floor.chart if !@floor.lit? || goals.include?(@floor.portal)

    chart = @floor.chart.crop([0, 0, *Architect::SIZE])
    chart[*@floor.portal] = Terrain::WALL
    chart
  end

  def loot
    weapons = @floor.weapons.keys.select { |cell| !@trodden.include?(cell) && upgrade_at?(cell) }
    potions = @floor.potions.select { |_cell, kinds| kinds.any? { |kind| @hero.room_for?(kind) } }
    (weapons + potions.keys).select { |cell| @floor.known?(cell) && cell != @hero.cell }
  end

  def upgrade_at?(cell) = @floor.weapons_at(cell).any? { |weapon| upgrade?(weapon) }
end
