# One hero's journey through a realm, from the home campfire to the dragon or to a fall. Each command gives a list of
# Happenings, and needs no window.
class Run
  transient :@realm

  attr_reader :hero, :random
  # Sets: the places of the screens on the map, and the cells of the landmarks that were found, and were beaten.
  attr_reader :explored, :discovered, :beaten
  # How often each ware was bought, and the counts of :steps and :victories.
  attr_reader :bought, :tally
  # The hero's cell, and the Fight that is going on, if any.
  attr_accessor :cell, :fight
  attr_accessor :encounter_rate

  # @param realm [Realm]
  # @param hero [Hero]
  # @param luck [Integer] the seed of its encounters, blows and drops
  def initialize(realm, hero: Hero.new, luck: 0)
    @realm = realm
    @seed = realm.seed
    @hero = hero
    @random = Random.new(luck)
    @cell = realm.home
    @encounter_rate = Tuning::ENCOUNTER_RATE
    @explored = Set[place]
    @discovered = Set[@cell]
    @beaten = Set.new
    @bought = Wares::KINDS.transform_values { 0 }
    @tally = { steps: 0, victories: 0 }
  end

  # @return [Realm]
  def realm = @realm ||= Realm[@seed]

  # @return [Array<Integer>] the world offset: which screen the hero is on
  def place = Cells.place_of(@cell)

  # @return [Integer] how strong the creatures are here
  def level = realm.level_at(@cell)

  # @return [Landmark, nil] the one that the hero is close to
  def landmark = realm.landmark_near(@cell)

  # @return [Array<Landmark>] the quest's places that are still to be won
  def goals = Landmarks::QUEST.keys.map { |kind| realm.site(kind) }.reject { |site| beaten?(site) }

  # @return [Landmark] the next of those, or at the end the castle
  def goal = goals.first || realm.site(:castle)

  # @return [Array<Symbol>] those of Landmarks::GEMS that the hero carries
  def gems = Landmarks::GEMS - goals.map { |site| site.facts[:gem] }

  # @param landmark [Landmark]
  # @return [Boolean]
  def beaten?(landmark) = @beaten.include?(landmark.cell)

  # @return [Symbol, nil] :victory, :defeat, or nil while it goes on
  def outcome
    return :defeat if @hero.fallen?

    :victory if beaten?(realm.site(:castle))
  end

  # @return [Symbol, nil] what the landmark here offers: :trade, a :duel, or a :sealed gate
  def offer
    here = landmark
    return if here.nil? || beaten?(here)
    return :trade if here.facts[:trades]
    return unless here.facts[:foe]

    here.kind == :castle && gems != Landmarks::GEMS ? :sealed : :duel
  end

  # @return [Foe] the one that guards the landmark here
  def challenger = Foe.new(landmark.facts[:foe], landmark.facts[:level] || level)

  # @param direction [Symbol] :left, :right, :up or :down
  # @return [Array<Happening>]
  def step(direction)
    target = Cells.sum(@cell, Cells::DIRECTIONS.fetch(direction))
    return [] if @fight || outcome
    return [happening(:refused, reason: :water)] unless realm.terrain.walkable?(target)

    happenings = walk_to(target)
    happenings += visit(landmark) if landmark
    happenings << ambush if @random.rand < @encounter_rate
    happenings
  end

  # Takes up the challenge of the landmark here.
  # @return [Array<Happening>]
  def duel = offer == :duel && !@fight ? [start_fight(challenger)] : []

  # @param action [Symbol] one of Fight::ACTIONS
  # @return [Array<Happening>]
  def act(action)
    happenings = @fight.act(action)
    happenings += triumph if @fight.outcome == :won
    @fight = nil if @fight.outcome
    happenings
  end

  # Drinks a potion on the road.
  # @return [Array<Happening>]
  def drink
    return [happening(:refused, reason: @hero.cannot_drink)] if @hero.cannot_drink

    [happening(:drank, amount: @hero.drink)]
  end

  # @param ware [Symbol] a key of Wares::KINDS
  # @return [Integer]
  def price(ware) = Wares::KINDS[ware][:price] + (Wares::KINDS[ware][:rise] * @bought[ware])

  # @param ware [Symbol]
  # @return [Symbol, nil] why it cannot be bought now
  def cannot_buy(ware)
    return :no_wizard unless offer == :trade
    return :enough if ware == :potion && @hero.potions >= Wares::ENOUGH_POTIONS

    :poor if @hero.coins < price(ware)
  end

  # @param ware [Symbol]
  # @return [Array<Happening>]
  def buy(ware)
    return [happening(:refused, reason: cannot_buy(ware))] if cannot_buy(ware)

    @hero.coins -= price(ware)
    @bought[ware] += 1
    ware == :potion ? @hero.take_potion : @hero.bless(**Wares::KINDS[ware][:blessing])
    [happening(:bought, ware: ware)]
  end

  private

  def happening(kind, **facts) = Happening.new(kind, facts)

  def walk_to(target)
    crossing = Cells.place_of(target) != place
    @cell = target
    @tally[:steps] += 1
    @explored << place if crossing
    [happening(:moved, crossing: crossing)]
  end

  def visit(found)
    happenings = @discovered.add?(found.cell) ? [discover(found)] : []
    happenings << happening(:rested, amount: @hero.heal) if found.facts[:heals] && @hero.hurt?
    happenings
  end

  # The loot follows from the seed and the cell, so it is the same in every run.
  def discover(found)
    facts = found.facts
    luck = Random.new(Seed.number(realm.seed, *found.cell, 0))
    coins = Foe.grown(:coins, luck.rand(facts[:coins]), realm.level_at(found.cell))
    potion = luck.rand < facts[:potion]
    @hero.take_loot(coins, potion: potion)
    @hero.bless(**facts[:blessing]) if facts[:blessing]
    @explored.merge(Cells.around(place, facts[:view])) if facts[:view]
    happening(:discovered, landmark: found, coins: coins, potion: potion)
  end

  def ambush
    kinds = Foes::HAUNTS.fetch(realm.terrain.landscape_at(@cell))
    kinds -= Foes::FIERCE if level == 1
    foe = Foe.new(kinds.sample(random: @random), level)
    # It may be anywhere in its round, but a heavy blow never comes unannounced.
    foe.turn = @random.rand(foe.moves.size)
    foe.turn -= 1 if foe.intent == :heavy
    start_fight(foe)
  end

  def start_fight(foe)
    @fight = Fight.new(@hero, foe, @random)
    happening(:encounter)
  end

  def triumph
    @tally[:victories] += 1
    guarded = landmark
    return [] unless guarded && guarded.facts[:foe] == @fight.foe.kind

    @beaten << guarded.cell
    @hero.bless(**guarded.facts[:prize])
    @hero.heal if guarded.facts[:gem]
    [happening(:prize, landmark: guarded)]
  end
end
