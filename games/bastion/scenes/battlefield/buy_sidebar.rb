# The sidebar of the buy phase: the tower menu and the gem bag, the details, the next round, and GO.
module BuySidebar
  include Look

  PAGE_HEIGHT = 176
  SLOT = 42
  MOST_PORTRAITS = 5

  private

  def build_buy_sidebar
    @pointed = nil
    width = Battlefield::INSIDE
    @sidebar.clear.add do
      @tabs = tabs(width: width, gap: 6, index: @tabs&.index) do
        tab(t("side.towers"), height: PAGE_HEIGHT) { tower_menu }
        tab(t("side.bag"), height: PAGE_HEIGHT) { gem_bag }
      end
      @tabs.children.first.descendants.grep(Wisp::Button).each { |title| title.label.size = 15 }
      side_well :details, grow: true, height: 0, align: :stretch, gap: 4
      next_round width
      main_button(:go, t("side.go"), font_size: 28, size: [width, 52], padding: 0) { begin_combat }
    end
  end

  def show_tab(index) = (@tabs.index = index)
  def turn_tab = show_tab(1 - @tabs.index)

  def tower_menu
    block(layout: :grid, columns: 3, gap: 3) { TOWERS.each_key { |kind| tower_card(kind) } }
  end

  def tower_card(kind)
    affordable = -> { !defence.why_not_buy(kind) }
    card(:"buy_#{kind}", -> { begin_placing kind }, size: [74, 86]) do
      points_at kind
      tower_picture kind, scale: 0.84, anchor: :top, y: 0, alpha: -> { affordable.call ? 1 : 0.45 }
      label -> { input.label(:"build_#{kind}")[0, 2] }, size: 11, color: FADED, at: [7, 5]
      figure :coin, TOWERS[kind][:cost].to_s, size: SMALL, anchor: :bottom, y: -5,
                                              color: -> { affordable.call ? GOLD : ALARM }
      rect fill: true, outline: :white, outline_width: 3, corner_radius: 8, visible: -> { @placing == kind }
    end
  end

  def gem_bag
    block(:bag_grid, layout: :grid, columns: 5, gap: 4) { Tuning::BAG_SIZE.times { |slot| bag_slot(slot) } }
    row(gap: 4) do
      small_button(:recipes, t("side.recipes"), size: [112, 34]) { push :recipes }
      small_button(:market, t("towers.market.name"), size: [112, 34]) { open_market }
    end
  end

  def bag_slot(slot)
    card(:"slot_#{slot}", -> { click_slot slot }, size: SLOT) do
      points_at slot
      on(:drop) { |event| put_gem event.item, slot }
      rect at: [3, 3], size: SLOT - 6, color: "#2c2448", corner_radius: 6, outline_width: 2, outline: lambda {
                                                                                                        slot_edge(slot)
                                                                                                      }
      block :"gem_#{slot}", at: [2, 2], size: SLOT - 4
    end
  end

  # White for the chosen gem, and green for each that it could be joined with.
  def slot_edge(slot)
    return :white if @selected == slot

    gem = defence.bag[slot]
    from = gem && gem_in_hand
    LEAF if from && from != slot && !gem.clash(defence.gem_at(from))
  end

  def fill_bag
    defence.bag.each_with_index do |gem, slot|
      holder = self[:"gem_#{slot}"].clear
      holder.drag = gem && slot
      holder.add { gem_picture gem, SLOT - 4 } if gem
    end
  end

  def next_round(width)
    coming = defence.coming
    side_well(:next_round, padding: [6, 5], gap: 1, align: :center) do
      label t("side.next", count: coming.waves.size), size: SMALL, color: GOLD
      kinds = coming.creeps.tally
      block layout: :grid, columns: [kinds.size, MOST_PORTRAITS + 1].min do
        kinds.each { |kind, count| coming_creep(kind, count, kinds.size > MOST_PORTRAITS ? 36 : 42) }
      end
      if coming.undead?
        label t("side.undead_warning"), size: 12, color: ALARM, wrap: width - 12, align: :center,
                                        visible: -> { defence.towers.none?(&:holy?) }
      end
    end
  end

  def coming_creep(kind, count, width)
    about = "#{Words.bright(t("creeps.#{kind}"))}\n#{Words.creep_about(kind, defence.coming.toughness)}"
    block(:"coming_#{kind}", size: [width, 52], tooltip: about) do
      portrait kind, anchor: :top
      label "×#{count}", size: 12, anchor: :bottom, outline: INK, color: CREEPS[kind][:boss] ? ALARM : CREAM
    end
  end
end
