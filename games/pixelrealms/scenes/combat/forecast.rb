# Puts the odds of a fight into words, for the creature's next move and for each of the hero's choices.
class Forecast
  include Look

  INTENT_ICONS = { strike: :attack, heavy: :heavy, flurry: :flurry, wind_up: :warning, guard: :defence, doze: :doze,
                   steal: :coins, mend: :mend }.freeze
  COVER_WORDS = { strike: "odds.counter", flurry: "odds.counter_twice", heavy: "odds.parry" }.freeze

  # @param fight [Fight]
  def initialize(fight)
    @fight = fight
    @intent = fight.foe.intent
  end

  # @return [Symbol]
  def intent_icon = INTENT_ICONS.fetch(@intent)

  # @return [String]
  def intent_name = t("intent.#{@intent}.name")

  # @return [String]
  def intent_detail = blow? ? odds_words("odds.short", @fight.foe_odds) : t("intent.#{@intent}.detail")

  # @return [String]
  def attack = odds_words("odds.attack", @fight.hero_odds)

  # @return [String]
  def cover
    return t("odds.cover", factor: Tuning::COVER_FACTOR, turns: Tuning::COVER_TURNS) unless blow?

    odds_words(COVER_WORDS.fetch(@intent), @fight.foe_odds(covered: true))
  end

  # @return [String]
  def potion = t("odds.potion", hp: Tuning::POTION_HP, count: @fight.hero.potions)

  # @return [String]
  def flee = odds_words("odds.flee", @fight.foe_odds(:strike))

  private

  def blow? = Foes::BLOWS.key?(@intent)

  def odds_words(key, odds)
    t(key, chance: percent(odds.chance), damage: damage_words(odds), critical: percent(Tuning::CRITICAL_CHANCE))
  end
end
