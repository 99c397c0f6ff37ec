# Something that happened, for a scene to show. `kind` says what, and `facts` holds its numbers and names.
Happening = Struct.new(:kind, :facts) do
  # @param name [Symbol]
  # @return [Object] one of its facts
  def [](name) = facts[name]
end

# One encounter. The hero acts, and then the creature does what it was seen to intend.
class Fight
  ACTIONS = [:attack, :cover, :potion, :flee].freeze

  attr_reader :hero, :foe
  # How many more of the creature's turns the hero's cover lasts.
  attr_reader :cover
  # nil while it goes on, and then :won, :lost or :fled.
  attr_reader :outcome

  # @param hero [Hero]
  # @param foe [Foe]
  # @param random [Random]
  # @param cover [Integer]
  def initialize(hero, foe, random, cover: 0)
    @hero = hero
    @foe = foe
    @random = random
    @cover = cover
  end

  # @return [Odds] of the hero's attack
  def hero_odds = Odds.new(@hero.attack, @foe.defence * (@foe.intent == :guard ? Tuning::COVER_FACTOR : 1))

  # @param move [Symbol] a key of Foes::BLOWS
  # @param covered [Boolean]
  # @return [Odds] of each blow of the creature's move
  def foe_odds(move = @foe.intent, covered: @cover > 0)
    Odds.new(@foe.attack * Foes::BLOWS.fetch(move)[:power], @hero.defence * (covered ? Tuning::COVER_FACTOR : 1))
  end

  # @param action [Symbol] one of ACTIONS
  # @return [Array<Happening>] in order. A refusal costs no turn
  def act(action)
    raise ArgumentError, "#{action.inspect} is not one of #{ACTIONS.inspect}" unless ACTIONS.include?(action)

    @happenings = []
    return @happenings if @outcome
    return note(:refused, reason: @hero.cannot_drink) if action == :potion && @hero.cannot_drink

    hero_turn(action)
    foe_turn(braced: action == :cover) unless action == :flee || @foe.fallen?
    conclude(action)
    @happenings
  end

  private

  def note(kind, **facts) = @happenings << Happening.new(kind, facts)

  def hero_turn(action)
    case action
    when :attack then land(hero_odds.roll(@random), @foe, :attack)
    when :potion then note(:drank, amount: @hero.drink, hp: @hero.hp)
    when :flee then land(foe_odds(:strike).roll(@random), @hero, :parting)
    when :cover
      @cover = Tuning::COVER_TURNS
      note(:covered)
    end
  end

  def foe_turn(braced:)
    case (move = @foe.intent)
    when *Foes::BLOWS.keys then assail(move, braced)
    when :mend then note(:mended, amount: @foe.heal((@foe.max_hp * Foes::MENDED).ceil), hp: @foe.hp)
    when :steal then steal
    else note(:waited, move: move)
    end
    @foe.turn += 1
    @cover -= 1 if @cover > 0
  end

  # On the turn that the hero takes cover, a blow that misses is answered. A heavy blow always is, and critically.
  def assail(move, braced)
    Foes::BLOWS[move][:count].times do
      blow = foe_odds(move).roll(@random)
      land(blow, @hero, move)
      break if @hero.fallen?

      counter(move, blow) if braced
      break if @foe.fallen?
    end
  end

  def counter(move, blow)
    if move == :heavy
      land(hero_odds.hit(@random, critical: true), @foe, :counter)
    elsif blow.damage.zero?
      land(hero_odds.roll(@random), @foe, :counter)
    end
  end

  def land(blow, target, move)
    target.wound(blow.damage)
    note(:blow, target: target == @hero ? :hero : :foe, move: move, hp: target.hp, **blow.to_h)
  end

  # Cover keeps a thief's fingers out, and beating it wins the coins back.
  def steal
    taken = @cover > 0 ? 0 : (@hero.coins * Foes::STOLEN).ceil
    @hero.coins -= taken
    @foe.coins += taken
    note(:stole, amount: taken)
  end

  def conclude(action)
    @outcome = :fled if action == :flee
    @outcome = :won if @foe.fallen?
    @outcome = :lost if @hero.fallen?
    return unless @outcome
    return note(@outcome) unless @outcome == :won

    potion = @random.rand < Tuning::POTION_DROP_CHANCE
    @hero.take_loot(@foe.coins, potion: potion)
    note(:won, coins: @foe.coins, potion: potion)
  end
end
