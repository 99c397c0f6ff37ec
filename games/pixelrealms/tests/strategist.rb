# Decides what a player would do next, from what a player can see: the screen, the quest's arrow and the odds.
# A :careful one explores, shops and takes cover. A :hasty one goes straight for each goal, and only ever attacks.
# The two between explore and shop too, but :blunt never takes cover, and :thrifty never buys anything.
class Strategist
  DETOUR = 12
  # It is ready for a guardian when it would win a plain exchange of blows with this much to spare.
  SAFETY = 1.0

  def initialize(run, style = :careful)
    @run = run
    @hero = run.hero
    @style = style
    @route = []
    @out_of_reach = Set.new
    @known = [run.realm.site(:home)]
  end

  # A command of Run, with its argument.
  def command
    return [:act, action] if @run.fight
    return [:buy, purchase] if purchase
    return [:drink] if thirsty?
    return [:duel] if @run.offer == :duel && ready_for?(@run.challenger)

    [:step, next_direction]
  end

  private

  def hasty? = @style == :hasty

  def action
    fight = @run.fight
    return :attack if hasty?

    intent = fight.foe.intent
    danger = Foes::BLOWS.key?(intent) ? fight.foe_odds.damage.ceil * Foes::BLOWS[intent][:count] : 0
    if @hero.hp <= [danger + 1, @hero.max_hp * 0.3].max
      return :potion unless @hero.cannot_drink
      return :flee if fight.foe.hp > fight.hero_odds.damage
    end
    intent == :heavy && @style != :blunt ? :cover : :attack
  end

  def purchase
    return if hasty? || @style == :thrifty || @run.offer != :trade

    ware = wanted_ware
    ware unless @run.cannot_buy(ware)
  end

  def wanted_ware
    return :potion if @hero.potions < 2 + @run.gems.size

    [:blade, :heart, :shield].min_by { |ware| @run.price(ware) * (ware == :blade ? 0.7 : 1) }
  end

  def thirsty? = !hasty? && @hero.potions > 0 && @hero.hp <= [@hero.max_hp / 3, 4].max

  def ready_for?(foe, hp = @hero.hp)
    return @run.landmark.kind != :knight if hasty?

    mine = Odds.new(@hero.attack, foe.defence)
    theirs = Odds.new(foe.attack, @hero.defence)
    turns = foe.hp / (mine.chance * mine.damage)
    hp + (@hero.potions * 2) > turns * theirs.chance * theirs.damage * SAFETY
  end

  def next_direction
    @known |= @run.realm.landmarks(@run.place)
    @route.shift if @route.first == @run.cell
    head_for(destination)
    head_for(destination) while @route.empty?
    Cells::DIRECTIONS.key(Cells.difference(@route.first, @run.cell))
  end

  def head_for(cell)
    return if cell == @target && @route.any?

    @target = cell
    @route = route_to(cell) || []
    @out_of_reach << cell if @route.empty?
  end

  def route_to(cell)
    margins = @run.goals.first.cell == cell ? [1, 3, 6] : [1]
    margins.lazy.map { |margin| Region.new(@run.realm.terrain, [@run.cell, cell], margin: margin) }
           .map { |region| region.route(@run.cell, cell) }.find(&:itself)
  end

  def destination
    goal = @run.goals.first
    return goal.cell if hasty?

    errand = errands.min_by { |landmark| Cells.distance(landmark.cell, @run.cell) }
    return errand.cell if errand

    guardian = Foe.new(goal.facts[:foe], goal.facts[:level])
    near = Cells.distance(goal.cell, @run.cell) < Cells::ACROSS
    @training = !ready_for?(guardian) && (near || @training)
    @training ? stroll(goal) : goal.cell
  end

  def errands
    @known.select do |landmark|
      distance = Cells.distance(landmark.cell, @run.cell)
      !@out_of_reach.include?(landmark.cell) && distance < reach_for(landmark)
    end
  end

  def reach_for(landmark)
    facts = landmark.facts
    return 0 if facts[:level]
    return DETOUR * 2 if facts[:heals] && @hero.hp <= @hero.max_hp * (@training ? 0.75 : 0.5)
    return DETOUR * (@training ? 3 : 1.5) if facts[:trades] && shopping?

    @run.discovered.include?(landmark.cell) ? 0 : DETOUR
  end

  def shopping? = @style != :thrifty && @hero.coins >= [@run.price(wanted_ware), 20].max

  # Too weak for the guardian, it explores the screens around instead.
  def stroll(goal)
    return @stroll if @stroll && @stroll != @run.cell && !@out_of_reach.include?(@stroll)

    @chance ||= Random.new(1)
    @stroll = Cells.sum(goal.cell, Array.new(2) { @chance.rand(-24..24) })
    @run.realm.terrain.walkable?(@stroll) || (@out_of_reach << @stroll)
    stroll(goal)
  end
end
