# Simple players for the computer to be measured against, and a way to play a war out without a screen.

# Gives every stack a random order, and builds at random.
class RandomPlayer
  def initialize(view, seed = 0)
    @view = view
    @random = Random.new(seed)
  end

  def orders
    marches = @view.planets.flat_map { |planet| own_stacks(planet).filter_map { |stack| -> { march(stack, planet) } } }
    builds = @view.my_buildings.select(&:idle?).map do |building|
      -> { { type: :build, building: building.id, unit: @view.wares.sample(random: @random).name } }
    end
    marches + builds
  end

  def play(war)
    orders.each { |thought| thought.call&.then { |order| war.submit(@view.me, order) } }
    war.submit(@view.me, { type: :end_turn })
  end

  private

  def own_stacks(planet) = @view.stacks(planet.id).select { |stack| stack.owner == @view.me }

  def march(stack, planet)
    units = stack.units.sample(@random.rand(1..stack.size), random: @random).filter_map { |unit| @view.unit(unit.id) }
    goal = if @random.rand(2).zero?
             @view.buildings(planet.id).sample(random: @random).cell
           else
             planet.blank_hexes.within(stack.cell, 4).sample(random: @random)
           end
    towards(units, goal)
  end

  def towards(units, goal)
    route = units.any? && Route.new(@view, units).on_to(goal)
    { type: :march, units: units.map(&:id), steps: route.steps } if route
  end
end

# Builds the strongest troops that it can, and sends everything straight at the nearest rival capitol.
class RushPlayer < RandomPlayer
  def orders
    marches = @view.planets.flat_map { |planet| own_stacks(planet).map { |stack| -> { charge(stack, planet) } } }
    marches + @view.my_buildings.select(&:idle?).map { |building| -> { enlist(building) } }
  end

  private

  def enlist(building)
    { type: :build, building: building.id, unit: @view.credits >= UnitType[:tank].cost ? :tank : :legion }
  end

  def charge(stack, planet)
    capitols = @view.buildings(planet.id).select { |building| building.type == :capitol && building.owner != @view.me }
    goal = capitols.min_by { |capitol| planet.distance(stack.cell, capitol.cell) }
    goal && towards(stack.filter_map { |unit| @view.unit(unit.id) }, goal.cell)
  end
end

module Match
  LAST_TURN = 80

  # `kinds` are the classes of the players, in their order. It yields after each turn, and gives the war as it ended.
  def self.play(kinds, seed:, turns: LAST_TURN, setting: Skirmish, **options)
    war = setting.new(seed: seed, **{ houses: kinds.map { :baron } }.merge(options)).start
    players = kinds.each_with_index.map { |kind, index| kind.new(war.view(index + 1)) }
    until war.state.winner || war.state.turn > turns
      player = war.state.current
      players[player - 1].play(war) while war.view(player).my_turn?
      yield war if block_given?
    end
    war
  end
end
