# Decides what a bot does in a buy phase. It only reads the defence, and gives one command at a time, so the same
# plan can be run straight on the rules or acted out with the mouse.
class Planner
  # About how many creeps' worth of damage one attack of each tower does.
  CROWD = { shooting: 1.0, circular: 2.6, line: 1.9, chain: 2.1 }.freeze
  # A rough worth for each effect, as a share of the tower's damage.
  EFFECTS = { burn: 0.7, slow: 1.2, curse: 1.0, warp: 0.008, shatter: 0.7, splash: 1.0, echo: 0.9, freeze: 0.3,
              execute: 1.0, slayer: 0.3 }.freeze
  # The most gold that it holds back for something better.
  PATIENCE = 700
  SAMPLE = 20
  DEAREST_REROLL = 30

  # towers: the kinds that it may build. gems: those that it uses, or nil to ignore gems. It sells the others, except
  # for Divinity when the undead are near.
  def initialize(towers: CROWD.keys, gems: Gems::PURE.keys)
    @kinds = towers
    @gems = gems
  end

  # The next command, as [name, arguments...].
  def command(defence)
    @defence = defence
    return choose_from_offer if defence.offer

    (@gems && arrange_gems) || purchase || [:go]
  end

  private

  attr_reader :defence

  def armed = defence.towers.select(&:armed?)
  def spare_slots = defence.gem_places.grep(Integer)

  def choose_from_offer
    return [:sell_gem, 0] if defence.bag.all?

    offer = defence.offer
    return [:pick, offer.index { |gem| gem.kind == :quicksilver } || 0] if offer.first.utility? || !@gems

    owned = defence.gem_places.flat_map { |place| defence.gem_at(place).elements }
    best = offer.each_index.min_by { |index| dislike(offer[index], owned) }
    unwanted?(offer[best]) && defence.reroll_cost <= [defence.gold, DEAREST_REROLL].min ? [:reroll] : [:pick, best]
  end

  def unwanted?(gem) = (gem.elements & @gems).empty? && !(gem.holy? && holy_shortage?)

  def dislike(gem, owned)
    return -1 if gem.holy? && holy_shortage?
    return 100 unless @gems.include?(gem.kind)

    owned.count(gem.kind)
  end

  # The share of the next rounds' HP that only Divinity can take away, at its greatest.
  def undead_share
    @undead_shares ||= defence.mission.rounds.map do |round|
      undead, living = round.creeps.partition { |kind| CREEPS[kind][:undead] }.map do |kinds|
        kinds.sum { |kind| CREEPS[kind][:hp] }
      end
      undead.to_f / (undead + living)
    end
    @undead_shares[defence.round - 1, 3].max
  end

  def holy_shortage?
    return false if undead_share.zero?

    holy = armed.select(&:holy?).sum { |tower| strength(tower) }
    holy <= armed.sum { |tower| strength(tower) } * (0.25 + (undead_share * 0.35))
  end

  # Pixels of road within a range of a cell.
  def coverage(cell, range)
    @coverage ||= {}
    @coverage[[range.round, *cell].join(" ")] ||= begin
      x, y = Mission.center(cell)
      road_points.count { |across, down| Math.hypot(across - x, down - y) <= range } * SAMPLE
    end
  end

  def road_points
    road = defence.mission.road
    @road_points ||= 0.step(road.length, SAMPLE).map { |distance| road.point(distance) }
  end

  def strength(tower)
    effects = EFFECTS.sum { |name, worth| tower.traits.fetch(name, 0) * worth }
    tower.damage / tower.cooldown * CROWD[tower.kind] * (1 + effects) * Math.sqrt(coverage(tower.cell, tower.range))
  end

  def worth(tower) = strength(tower) * (tower.holy? && @needs_holy ? 3 : 1)
  def gain(tower, gem) = worth(tower.with(gem)) - worth(tower)

  # What costs nothing: filling empty towers, and setting charms.
  def arrange_gems = spare_slots.filter_map { |slot| arrange(slot, defence.bag[slot]) }.first

  def arrange(slot, gem)
    return [:sell_gem, slot] if !gem.utility? && unwanted?(gem)

    takers = gem.utility? ? armed.select { |tower| tower.gem && !tower.gem.clash(gem) } : armed.reject(&:gem)
    [gem.utility? ? :combine : :move_gem, slot, takers.max_by { |tower| strength(tower) }] if takers.any?
  end

  # Buys what gives the most for its gold, or saves up for that.
  def purchase
    @needs_holy = @gems && holy_shortage?
    options = new_towers + (@gems ? upgrades + combinations : [])
    options = options.select { |gain, cost, _| gain > 0 && cost <= [defence.gold, patience].max }
    _, cost, command = options.max_by { |gain, price, _| gain / (price + 1) }
    command if command && cost <= defence.gold
  end

  def patience = defence.round.between?(4, defence.mission.rounds.size - 1) ? [defence.gold * 1.3, PATIENCE].min : 0

  def new_towers
    gem = @gems && spare_slots.map { |slot| defence.bag[slot] }.reject(&:utility?).first
    @kinds.filter_map do |kind|
      cell = sites(kind).find { |site| !defence.tower_at(site) }
      next unless cell

      tower = Tower.new(kind, cell, rune: defence.ground(cell) == :rune, gem: gem)
      variety = 1.0 / (1 + (armed.count { |other| other.kind == kind } * 0.06))
      [worth(tower) * variety, TOWERS[kind][:cost], [:build, kind, cell]]
    end
  end

  def sites(kind)
    @sites ||= {}
    @sites[kind] ||= begin
      beside_road = defence.mission.road.cells.flat_map { |x, y| [x - 1, x, x + 1].product([y - 1, y, y + 1]) }
      cells = defence.mission.cells(:grass, :rune) & beside_road
      cells.sort_by do |cell|
        [-coverage(cell, Tower.new(kind, cell, rune: defence.ground(cell) == :rune).range), *cell]
      end
    end
  end

  def upgrades
    armed.select { |tower| tower.gem && tower.gem.grade < Gem::TOP_GRADE }.map do |tower|
      cost = defence.upgrade_cost(tower)
      [gain(tower, tower.gem.upgraded), cost, [:upgrade, tower]]
    end
  end

  # A spare gem could also stand in a new tower, so using it up is counted as a cost.
  def combinations
    return [] if @gems.one?

    spare_slots.product(armed.select(&:gem)).filter_map do |slot, tower|
      gem = defence.bag[slot]
      next if gem.utility? || tower.gem.twin?(gem) || tower.gem.clash(gem)

      [gain(tower, tower.gem + gem), tower.gem.fee(gem), [:combine, slot, tower]]
    end
  end
end

# Takes what it must, and builds nothing.
class IdlePlanner
  def command(defence) = defence.offer ? [:pick, 0] : [:go]
end
