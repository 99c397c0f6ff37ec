# The bag: what the hero carries, with its numbers. A weapon can be taken in hand here, and a potion drunk.
class Inventory < Scene
  include Look

  SUPPLIES = [:potion, :oil, :gem, :iron_key, :key].freeze
  SLOT = 30
  DETAILS = Vec2[170, 100]

  # @param maze [Expedition]
  # @return [void]
  def setup(maze:)
    @run = maze.run
    play Sounds[:move]
    veil
    card t("actions.bag") do
      block layout: :row, gap: 12 do
        menu(:menu, gap: 3, align: :start) { build_slots }
        block(size: DETAILS, layout: :column, gap: 4, padding: 6, color: NIGHT) { build_details }
      end
      label -> { t("bag.health", hearts: hearts(run.health), most: hearts(run.most_health)) }, color: DIM
    end
    on(:press, :bag, :pause, :cancel) { pop }
  end

  private

  attr_reader :run

  def hearts(halves) = halves.even? ? halves / 2 : halves / 2.0
  def chosen = self[:menu].focused&.name || :sword
  def owned?(kind) = WEAPONS.key?(kind) ? run.weapons.include?(kind) : amount(kind) > 0
  def amount(kind) = kind == :oil ? run.fuel.ceil : run.bag[kind]

  def build_slots
    { weapons: WEAPONS.keys, supplies: SUPPLIES }.each do |heading, kinds|
      label t("bag.#{heading}"), color: DIM
      block(layout: :row, gap: 2) { kinds.each { |kind| slot(kind) } }
    end
  end

  def slot(kind)
    item(kind, "", size: SLOT, padding: 3) { use kind }.add do
      thing_picture kind, anchor: :center, at: [0, WEAPONS.key?(kind) ? 0 : -4],
                          tint: -> { owned?(kind) ? :white : NIGHT }
      label -> { badge(kind) }, anchor: :bottom_right, at: [0, 2], color: GOLD, outline: INK
    end
  end

  def badge(kind)
    return kind == run.weapons.first ? "*" : "" if WEAPONS.key?(kind)

    kind == :oil ? "#{amount(kind)}%" : amount(kind)
  end

  def build_details
    label -> { t("thing.#{chosen}") }, color: GOLD
    label -> { describe(chosen) }, wrap: DETAILS.x - 12
    label :advice, -> { advice(chosen) }, wrap: DETAILS.x - 12, color: SPIRIT
  end

  def describe(kind)
    weapon = WEAPONS[kind]
    return t("bag.#{kind}", seconds: run.torch_seconds, most: Tuning::MOST_POTIONS) unless weapon

    "#{t("bag.#{kind}")}\n#{t("bag.numbers", **weapon.slice(:damage, :reach, :seconds, :shove))}"
  end

  def advice(kind)
    return t("bag.lacking") unless owned?(kind)
    return t("bag.in_hand") if kind == run.weapons.first
    return t("bag.wield") if WEAPONS.key?(kind)
    return "" unless kind == :potion

    run.health == run.most_health ? t("notice.unhurt") : t("bag.drink")
  end

  def use(kind)
    if WEAPONS.key?(kind) && owned?(kind)
      run.take(kind)
    elsif kind == :potion && run.drink == :healed
      play Sounds[:drink]
    else
      play Sounds[:refuse]
      self[kind].shake 2
    end
  end
end
