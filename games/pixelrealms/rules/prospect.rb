# How a duel is likely to go. It is rehearsed on copies of the fighters, with luck of its own.
class Prospect
  REHEARSALS = 30
  # Each verdict, and the share of the rehearsals that must be won for it.
  VERDICTS = { good: 0.9, close: 0.5, grim: 0.0 }.freeze
  # The hero drinks at this share of health.
  LOW_HEALTH = 0.3
  # A rehearsal that drags on for longer is not won.
  MOST_TURNS = 60

  # @param hero [Hero]
  # @param foe [Foe]
  def initialize(hero, foe)
    @hero = hero
    @foe = foe
    @random = Random.new(0)
  end

  # @return [Symbol] a key of VERDICTS
  def verdict
    share = REHEARSALS.times.count { won? }.fdiv(REHEARSALS)
    VERDICTS.keys.find { |name| share >= VERDICTS[name] }
  end

  private

  def won?
    fight = Fight.new(@hero.dup, @foe.dup, @random)
    MOST_TURNS.times do
      fight.act(sensible_action(fight))
      break if fight.outcome
    end
    fight.outcome == :won
  end

  def sensible_action(fight)
    hero = fight.hero
    return :cover if fight.foe.intent == :heavy
    return :potion if hero.potions > 0 && hero.hp <= hero.max_hp * LOW_HEALTH

    :attack
  end
end
