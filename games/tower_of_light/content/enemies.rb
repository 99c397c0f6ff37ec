# The twelve enemies. A defence is a number to subtract, or :immune, or :half.
module Enemies
  Kind = Struct.new(:health, :weapon, :swing, :thrust, :magic, :experience, :floors)

  ALL = {
    priest: Kind.new(20, :mace, 0, 0, :immune, 30, [1, 2]),
    vampire: Kind.new(20, :dagger, 0, 0, :immune, 30, [1, 2]),
    knight: Kind.new(30, :blade_of_light, 3, 3, 1, 50, [2, 3, 4]),
    chaos_knight: Kind.new(30, :sword_of_chaos, 3, 3, 1, 50, [2, 3, 4]),
    bishop: Kind.new(40, :staff, 0, 0, 5, 60, [2, 3, 4]),
    summoner: Kind.new(40, :summoning_staff, 0, 0, 5, 60, [2, 3, 4]),
    paladin: Kind.new(100, :hammer_of_wrath, 5, 3, 2, 80, [3, 4, 5]),
    fallen_hero: Kind.new(100, :ebon_blade, 5, 3, 2, 80, [3, 4, 5]),
    archangel: Kind.new(130, :divine_hammer, 6, 6, 2, 120, [4, 5, 6]),
    fiend: Kind.new(130, :demon_claws, 6, 6, 2, 200, [5, 6]),
    herald_of_light: Kind.new(160, :lightbringer, :half, :half, :half, 400, [6]),
    herald_of_chaos: Kind.new(160, :edge_of_chaos, :half, :half, :half, 400, [6])
  }.freeze

  # @param floor [Integer]
  # @return [Array<Symbol>] those that haunt it
  def self.on(floor) = ALL.keys.select { |name| ALL[name].floors.include?(floor) }
end
