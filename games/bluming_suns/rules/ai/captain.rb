# Decides what one group of the computer's units does next: guard, relieve, attack, expand or gather.
class Captain
  # How many times the defence it wants to be before it attacks.
  EDGE = 1.35
  # A neutral garrison gets no help, so no more than this many times its might is sent.
  PLENTY = 2.4
  WORTH = { capitol: 30, factory: 16, mine: 10, ruin: 7, fort: 3 }.freeze
  RELIEF_RADIUS = 12
  # A stack this large cannot grow much more, so it attacks whatever it finds.
  HOST = 15
  CHOICES = 3
  # With this many credits unspent, it needs another factory.
  RICH = 110

  # @param survey [Survey]
  # @param units [Array<Unit>] on one hex, all able to move
  def initialize(survey, units)
    @survey = survey
    @view = survey.view
    @planet = survey.planet
    @cell = units.first.cell
    @units = units
  end

  # @return [Hash{Symbol => Object}, nil] an order for some or all of the units
  def order
    engineer = @units.find { |unit| unit.type == :engineer }
    work = engineer && prospect(engineer)
    return work if work

    @units -= [engineer] + garrison
    return if @units.empty?

    @might = @units.sum(&:might)
    @units.first.kind.domain == :sea ? attack : campaign
  end

  private

  def campaign = relieve || attack || (holding_out? ? nil : expand || assemble)
  def assemble = @survey.muster ? embark : gather
  def away(cell) = @planet.distance(@cell, cell)
  def here = @view.building_at(@planet.id, @cell)

  def prospect(engineer)
    site = @survey.deposits.select { |cell| @survey.threat(cell).zero? }.min_by { |cell| away(cell) }
    return construct(engineer, :mine) if site == @cell

    (@view.credits >= RICH && construct(engineer, :factory)) || (site && go([engineer], site))
  end

  def construct(engineer, type)
    order = { type: :construct, units: [engineer.id], building: type }
    order unless Orders.new(@view).refusal(order)
  end

  # A capitol keeps its cheapest unit always, and as many more as the enemies in sight call for.
  def garrison
    return [] unless here&.type == :capitol

    resting = @view.stack_at(@planet.id, @cell).select { |unit| unit.moves.zero? }
    lacking = [@survey.threat(@cell), 1].max - resting.sum(&:might)
    @units.sort_by { |unit| [unit.kind.cost, unit.id] }.take_while do |unit|
      (lacking > 0).tap { lacking -= unit.might }
    end
  end

  def relieve
    capitol = @survey.capitols.find { |own| away(own.cell).between?(1, RELIEF_RADIUS) && shortfall(own) > 0 }
    return unless capitol

    @survey.claim(capitol, @might)
    attack(near: capitol.cell) || go(@units, capitol.cell)
  end

  def shortfall(capitol)
    @survey.threat(capitol.cell) - (@view.stack_at(@planet.id, capitol.cell)&.might || 0) - @survey.claimed(capitol)
  end

  def attack(near: nil)
    range = (@units.map(&:moves).min + 1) / 2
    prey = @survey.foes.select { |foe| away(foe.cell) <= range && beats?(foe.defence) && can_hurt?(foe) }
    prey.select! { |foe| @planet.distance(foe.cell, near) <= Survey::THREAT_RADIUS } if near
    best(prey) { |foe| prize(foe) / (away(foe.cell) + 1) }.each do |foe|
      order = go(foe.neutral ? enough_for(foe.defence) : @units, foe.cell)
      return order if order
    end
    nil
  end

  def best(choices, &score) = choices.sort_by { |choice| -score.call(choice) }.first(CHOICES)
  def beats?(defence) = @might >= defence * EDGE || @units.size >= HOST
  def prize(foe) = foe.might + (WORTH.fetch(@view.building_at(@planet.id, foe.cell)&.type, 0) * 4)

  def can_hurt?(foe)
    target = foe.stack.peek.kind
    @units.any? { |unit| unit.kind.weapons.keys.any? { |phase| Battle.reaches?(phase, unit.kind, target) } }
  end

  # Units in a threatened factory stay there, if they have a chance of keeping it.
  def holding_out?
    threat = here&.type == :factory ? @survey.threat(@cell, 3) : 0
    threat > 0 && @might * @survey.protection(@cell) * EDGE >= threat
  end

  def expand
    return if @units.none? { |unit| unit.kind.weapons[:direct] } && !@view.sky # guns wait for an escort

    open = @survey.targets.select { |building| wanted?(building) }
    best(open) { |building| WORTH[building.type] / ((away(building.cell) + 2.0)**1.5) }.each do |building|
      resistance = @survey.resistance(building)
      party = building.owner == NEUTRAL && @survey.threat(building.cell).zero? ? enough_for(resistance) : @units
      order = go(party, building.cell)
      next unless order

      @survey.claim(building, party.sum(&:might))
      return order
    end
    nil
  end

  def wanted?(building)
    resistance = @survey.resistance(building)
    beats?(resistance) && (building.type == :capitol || @survey.claimed(building) <= resistance * EDGE)
  end

  def enough_for(resistance)
    lacking = [resistance * PLENTY, 1].max
    @units.sort_by { |unit| [unit.kind.weapons[:direct] ? -unit.kind.moves : 0, unit.id] }.take_while do |unit|
      (lacking > 0).tap { lacking -= unit.might }
    end
  end

  def gather
    roomy = @survey.hosts.select { |host| host.might > @might && host.size + @units.size <= Tuning::STACK_LIMIT }
    afield = roomy.reject { |host| @survey.capitols.any? { |capitol| capitol.cell == host.cell } }
    meeting = afield.max_by { |host| host.might / (away(host.cell) + 4) }&.cell || @survey.front
    go(@units, meeting) if meeting && meeting != @cell
  end

  # Beside the muster is near enough to board, unless that is the capitol, which is to be left to its garrison.
  def embark
    go(@units, @survey.muster) if away(@survey.muster) > (here&.type == :capitol ? 0 : 1)
  end

  # Only this turn's part of the way is ordered: next turn it thinks again.
  def go(units, goal)
    route = Route.new(@view, units, obstacles: @survey.obstacles(units)).on_to(goal)
    steps = route && within_turn(route, units)
    { type: :march, units: units.map(&:id), steps: steps } if steps&.any?
  end

  def within_turn(route, units)
    near = route.steps.first(units.first.moves + 1)
    near.first(Route.new(@view, units, near).turns.count(0))
  end
end
