# The last turns of the Earth: ships are pressed into service, refugees take to the roads, and the desperate rise.
class Exodus
  # Near each house's factory a camp gathers each turn, with this many in it; and one more lies out in the country.
  CAMP = 2
  WAYSIDE_CAMP = 3
  REBELS = [:militia, :militia].freeze

  # @param war [War]
  def initialize(war)
    @war = war
    @state = war.state
    @earth = @state.planet(:earth)
    @random = Random.new((@state.seed * War::BATTLES_PER_SEED) + @state.last_id)
  end

  # @param type [Symbol] each house gets one such ship, at its factory
  # @return [void]
  def enlist(type)
    ports.each do |port|
      there = @state.units_at(:earth, port.cell)
      next if there.size >= Tuning::STACK_LIMIT || there.any? { |unit| unit.owner != port.owner }

      @war.create_unit(type, port.owner, :earth, port.cell)
    end
  end

  # @param player [Integer]
  # @return [void]
  def gather_refugees(player)
    port = ports.find { |building| building.owner == player }
    return unless port

    muster([:refugees] * CAMP, free_hex(port.cell, 2))
    muster([:refugees] * WAYSIDE_CAMP, free_hex(port.cell, 4)) if @state.turn == Sol::SWELLING
  end

  # Rebels seize each house's mines that have no guard, and fall upon its factory.
  # @return [void]
  def revolt
    holdings.each do |building|
      guarded = @state.units_at(:earth, building.cell).any?
      next storm(building) if guarded && building.type == :factory
      next if guarded || building.type == :factory

      Conquest.new(@war).hand_over(building, NEUTRAL)
      muster(REBELS.first(1), building.cell)
    end
  end

  private

  def holdings = @state.buildings.select { |one| one.planet == :earth && @state.order.include?(one.owner) }
  def ports = holdings.select { |building| building.type == :factory }.uniq(&:owner)
  def muster(types, cell) = cell ? types.map { |type| @war.create_unit(type, NEUTRAL, :earth, cell) } : []

  # One that is no longer a walk from the middle than it looks.
  def free_hex(middle, away)
    near = @earth.reach(middle, (away * 2) + 1, [:foot]).keys.select do |cell|
      @state.units_at(:earth, cell).empty? && !@state.building_at(:earth, cell)
    end
    near.shuffle(random: @random).min_by { |cell| (@earth.distance(middle, cell) - away).abs }
  end

  def storm(building)
    rebels = muster(REBELS, free_hex(building.cell, 1)).map { |id| @state.unit(id) }
    Clash.new(@war, rebels).fight(@state.units_at(:earth, building.cell)) if rebels.any?
  end
end
