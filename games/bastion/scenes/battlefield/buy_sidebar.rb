# The sidebar of the buy phase: the tower menu and the gem bag, the details, the next round, and GO.
module BuySidebar
  include Look

  PAGE_HEIGHT = 176
  SLOT = 42

  private

  def build_buy_sidebar
    @pointed = nil
    width = Battlefield::INSIDE
    @sidebar.clear.add do
      @tabs = tabs(width: width, gap: 6, index: @tabs&.index) do
        tab(t("side.towers"), height: PAGE_HEIGHT) { tower_menu }
        tab(t("side.bag"), height: PAGE_HEIGHT) { gem_bag }
      end
      dress_tab_titles
      side_well :details, grow: true, height: 0, align: :stretch, gap: 4
      next_round width
      main_button(:go, t("side.go"), font_size: 28, size: [width, 52], padding: 0) { ask_to_go }
    end
  end

  # The bag's title counts its gems, so that none is forgotten behind the towers.
  def dress_tab_titles
    titles = @tabs.children.first.descendants.grep(Wisp::Button)
    titles.each { |title| title.label.size = 15 }
    count = -> { defence.bag.count(&:itself) }
    titles.last.add { badge count, name: :bag_count, anchor: :top_right, at: [5, -6], visible: -> { count.call > 0 } }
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
      tower_picture kind, scale: 0.7, anchor: :top, y: -1, alpha: -> { affordable.call ? 1 : 0.45 }
      label t("towers.#{kind}.short"), size: 12, anchor: :bottom, y: -22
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
      edge = -> { slot_edge(slot) }
      rect at: [3, 3], size: SLOT - 6, color: "#2c2448", corner_radius: 6, outline: edge, outline_width: 2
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
end
