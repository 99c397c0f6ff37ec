# A whole climb runs within one frame, which on a busy machine could be taken for an endless loop.
game("Tower of Light") { watchdog 120 }

# A careful player. It knows only what the screen shows: the chart, the enemies in sight and the forecast.
class Bot
  MOST_COMMANDS = 8000

  def initialize(run)
    @run = run
  end

  def play
    MOST_COMMANDS.times { @run.outcome ? break : @run.perform(*command) }
    @run
  end

  def command
    arrive unless @floor.equal?(@run.floor)
    enemies = @run.visible_enemies
    swap || (enemies.any? ? fight(enemies) : recover || loot || advance)
  end

  private

  def hero = @run.hero

  def arrive
    @floor = @run.floor
    @worth = {}
    @shut = []
    @beacon_site = nil
    @prize = nil
    @route = []
  end

  def fight(enemies)
    beside = enemies.select { |enemy| @run.in_reach?(enemy) }
    return keep_off(enemies.first) if beside.empty?

    target = beside.first
    blow = Combat.range(hero, target)
    spell = @run.spell_obstacle(target) ? 0 : Combat.spell(hero, target).damage
    survivors = [blow.begin, spell].max >= target.health ? beside.drop(1) : beside
    return [:drink, :health] if must_drink?(survivors)
    return advance if can_escape?

    [spell * 2 > blow.begin + blow.end ? :cast : :attack]
  end

  def can_escape? = @floor.lit? && Terrain.steps(hero.cell, @floor.portal) == 1 && !@run.horde.at(@floor.portal)

  def must_drink?(attackers)
    worst = attackers.sum { |enemy| Combat.range(enemy, hero).end }
    hero.potions[:health] > 0 && hero.health <= worst && hero.missing(:health) * 5 >= hero.stat(:health) * 2
  end

  # Whoever steps up to the other is struck first, so it lets the enemy come.
  def keep_off(enemy)
    obstacle = @run.spell_obstacle(enemy)
    return [:cast] unless obstacle
    return [:drink, :mana] if obstacle == :no_mana && hero.potions[:mana] > 0
    return advance if @floor.lit? && Terrain.steps(hero.cell, enemy.cell) > 2 && !recover

    [:rest]
  end

  def recover
    [:rest] if hero.missing(:health) * 5 > hero.stat(:health) || (!@floor.lit? && hero.missing(:health) > 0)
  end

  # It goes round the pile until the weapon that it chose is in the slot that it chose.
  def swap
    @wish = nil if @wish && hero.gear[@wish.first] == @wish.last
    @wish ||= Hero::SLOTS.product(@run.underfoot).find { |slot, weapon| better?(slot, weapon) }
    [:swap, @wish.first] if @wish
  end

  def better?(slot, weapon)
    @worth = {} unless @judged == [hero.level, hero.gear]
    @judged = [hero.level, hero.gear]
    @worth[slot] ||= {}
    @worth[slot].fetch(weapon) { @worth[slot][weapon] = worth(hero.holding(slot, weapon)) > worth(hero) }
  end

  # The damage that it would deal to this floor's enemies before it fell.
  def worth(bearer)
    blows = Enemies.on(@floor.number).map { |kind| Combat.range(bearer, Enemy.new(0, kind, nil)) }
    blows.sum { |blow| blow.begin + blow.end } * bearer.stat(:health)
  end

  def loot
    if @prize == hero.cell || @looked != @run.tally[:dealt]
      @looked = @run.tally[:dealt]
      @prize = prizes.min_by { |cell| Terrain.steps(cell, hero.cell) }
    end
    walk_to(@prize) if @prize
  end

  def prizes
    reach = @floor.lit? ? 3 : 8
    near = ->(cell) { Terrain.steps(cell, hero.cell).between?(1, reach) && @floor.known?(cell) }
    piles = @floor.weapons.keys.select(&near).select do |cell|
      Hero::SLOTS.any? { |slot| @floor.weapons_at(cell).any? { |weapon| better?(slot, weapon) } }
    end
    flasks = @floor.potions.select { |cell, kinds| near.call(cell) && kinds.any? { |kind| hero.room_for?(kind) } }
    flasks.keys + piles
  end

  def advance
    return walk_to(@floor.portal) if @floor.lit?
    return walk_to(@floor.shrine) if relic_wanted?
    return [:rest] if @run.experience_wanted > 0

    site = beacon_site
    hero.cell == site ? [:beacon] : walk_to(site) || forget_site
  end

  def relic_wanted? = @floor.shrine && Hero::SLOTS.any? { |slot| better?(slot, @floor.relic) }

  # Each beacon makes the enemies stronger, so the three stand on the way out, and the last one close to it.
  def beacon_site
    @beacon_site = nil if @beacon_site && (@floor.too_close_by(@beacon_site) > 0 || !hopeful?(@beacon_site))
    @beacon_site ||= begin
      wanted = (Tuning::BEACONS - 1 - @floor.beacons.size) * Tuning::BEACON_SPACING
      sites = (@floor.chart.cells(Terrain::GROUND) + @floor.chart.cells(Terrain::UNKNOWN)) - [@floor.portal] - @shut
      sites.select { |cell| @floor.too_close_by(cell).zero? }.min_by { |cell| detour(cell, wanted + 1) }
    end
  end

  def detour(cell, from_portal)
    ((Terrain.distance(cell, @floor.portal) - from_portal).abs * 3) + Terrain.steps(cell, hero.cell)
  end

  def hopeful?(cell) = @floor.open?(cell) || !@floor.known?(cell)

  def forget_site
    @shut << @beacon_site
    @beacon_site = nil
    [:rest]
  end

  def walk_to(goal)
    fresh = @route.last == goal && Terrain.steps(@route.first, hero.cell) == 1 && @floor.open?(@route.first)
    @route = @floor.chart.path(hero.cell, goal, costs: Scout::HOPEFUL)&.cells&.drop(1) || [] unless fresh
    [:move, Terrain.direction(hero.cell, @route.shift)] if @route.any?
  end
end
