# How much a blow hurts. The dice and the forecast share one formula, so the forecast cannot lie.
module Combat
  extend self

  # One kind of damage in a blow, with all that went into it.
  Part = Struct.new(:kind, :faces, :bonus, :power, :might, :defence, :damage) do
    # @return [Integer] what the beacons' power added to the roll
    def fury
      roll = faces.sum + bonus
      (roll * power).round - roll
    end
  end

  # @param amount [Integer]
  # @param defence [Integer, Symbol]
  # @return [Integer] what gets through
  def reduce(amount, defence)
    case defence
    when :immune then 0
    when :half then amount / 2
    else [amount - defence, 0].max
    end
  end

  # @param attacker [Hero, Enemy]
  # @param defender [Hero, Enemy, nil] nil has no defence
  # @param kind [Symbol]
  # @param roll [Integer]
  # @return [Integer]
  def damage(attacker, defender, kind, roll)
    reduce((roll * attacker.power).round + attacker.might(kind), defender ? defender.defence(kind) : 0)
  end

  # @param attacker [Hero, Enemy]
  # @param defender [Hero, Enemy]
  # @param random [Random]
  # @return [Array<Part>]
  def blow(attacker, defender, random)
    Weapons.dice(attacker.weapon).map do |kind, dice|
      faces = dice.faces(random: random)
      dealt = damage(attacker, defender, kind, faces.sum + dice.bonus)
      Part.new(kind, faces, dice.bonus, attacker.power, attacker.might(kind), defender.defence(kind), dealt)
    end
  end

  # @param hero [Hero]
  # @param enemy [Enemy]
  # @return [Part] a spell throws no dice
  def spell(hero, enemy)
    Part.new(:magic, [], 0, 1, hero.might(:magic), enemy.defence(:magic), damage(hero, enemy, :magic, 0))
  end

  # @param attacker [Hero, Enemy]
  # @param defender [Hero, Enemy, nil]
  # @return [Range] the least and the most that a blow can deal
  def range(attacker, defender = nil)
    all_dice = Weapons.dice(attacker.weapon)
    least = all_dice.sum { |kind, dice| damage(attacker, defender, kind, dice.min) }
    most = all_dice.sum { |kind, dice| damage(attacker, defender, kind, dice.max) }
    least..most
  end

  # @param attacker [Hero, Enemy]
  # @param defender [Hero, Enemy]
  # @return [Range] the fewest and the most blows that would slay; endless if a blow can deal nothing
  def blows_to_slay(attacker, defender)
    dealt = range(attacker, defender)
    fewest = (defender.health.to_f / dealt.end).ceil
    dealt.begin.zero? ? (fewest..) : fewest..(defender.health.to_f / dealt.begin).ceil
  end

  # @param attacker [Hero, Enemy]
  # @param defender [Hero, Enemy]
  # @return [Float] the exact chance that the next blow slays
  def chance_to_slay(attacker, defender)
    odds(attacker, defender).sum { |total, chance| total >= defender.health ? chance : 0.0 }
  end

  private

  # The chance of each total. Every kind of damage adds each of its rolls to each total so far.
  def odds(attacker, defender)
    totals = { 0 => 1.0 }
    Weapons.dice(attacker.weapon).each do |kind, dice|
      sums = Hash.new(0.0)
      dice.odds.each do |roll, chance|
        dealt = damage(attacker, defender, kind, roll)
        totals.each { |total, before| sums[total + dealt] += before * chance }
      end
      totals = sums
    end
    totals
  end
end
