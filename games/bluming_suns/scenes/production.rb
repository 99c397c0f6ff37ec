# Chooses what a capitol or a factory builds.
class Production < Scene
  include Style

  COLUMNS = 6
  ROWS = 3
  CARD = Vec2[160, 122]

  # @param view [View]
  # @param building [Integer]
  # @param order [Proc] is given the order
  # @return [void]
  def setup(view:, building:, order:)
    @view = view
    @building = view.building(building)
    @order = order
    purse = view.credits + Economy.refund(@building)
    window(nil, gap: 8) do
      heading t("production.title", building: t("buildings.#{@building.type}.name"), credits: purse), size: 24
      @shelf = column(align: :center, gap: 4) do
        build_shelf(@building.making ? UnitType[@building.making].sold : :always)
      end
      @about = column(height: 104, align: :center, gap: 4)
    end
    on(:update) { describe(@cards.keys.find { |kind| @cards[kind].focused? }) }
    on(:press, :cancel, :build) { close }
  end

  private

  def order_for(type) = { type: :build, building: @building.id, unit: type }
  def refusal(kind) = Orders.new(@view).refusal(order_for(kind.name))

  # The scenario has a second page, of what is built only for space.
  def build_shelf(page)
    @cards = {}
    row { [:always, :space].each { |name| page_button(name, page) } } if @view.sky
    menu(layout: :grid, columns: COLUMNS, gap: 4) { build_cards(page) }
  end

  def page_button(name, page)
    face = button(:"page_#{name}", t("production.#{name}"), width: 240, padding: [8, 5]) do
      @shelf.clear.add { build_shelf(name) }
    end
    return unless name == page

    face.add do
      rect fill: true, color: "#e6c06a30", outline: Look::GOLD, outline_width: 2, corner_radius: 8
    end
  end

  def build_cards(page)
    @view.wares.each { |kind| @cards[kind] = card(kind) if kind.sold == page }
    ((COLUMNS * ROWS) - 1 - @cards.size).times { block size: CARD }
    column size: CARD, gap: 4, align: :stretch do
      item(t("production.stop"), grow: true, padding: 4, enabled: !@building.making.nil?) { choose(nil) }
      item(t("common.close"), grow: true, padding: 4) { close }
    end
  end

  def card(kind)
    first = kind.name == @building.making || (@building.making.nil? && [:legion, :lander].include?(kind.name))
    item(kind.name, "", size: CARD, padding: 0, focused: first) { pick(kind) }.add do
      column anchor: :center, align: :center, gap: 0, alpha: refusal(kind) ? 0.4 : 1 do
        portrait kind.name, @view.me, 76
        words t("units.#{kind.name}.name"), size: 15
        row gap: 12 do
          figure :credits, kind.cost
          figure :turn, kind.turns
        end
      end
    end
  end

  def describe(kind)
    return if kind.nil? || kind == @described

    @described = kind
    @about.clear.add do
      words "#{gold(t("units.#{kind.name}.name"))}.  #{t("units.#{kind.name}.about")}"
      row gap: 18 do
        figure :move, "#{kind.moves} · #{t("movements.#{kind.movement}")}"
        [:armour, :agility, :stealth].each { |name| figure name, "#{t("stats.names.#{name}")} #{kind.send(name)}" }
        figure :scan, t("stats.names.scan", scan: kind.scan, spot: kind.spot)
      end
      aside particulars(kind).join("    ")
      words t("refusals.#{refusal(kind)}"), color: Look::BAD, size: 15 if refusal(kind)
    end
  end

  def particulars(kind)
    weapons = kind.weapons.any? ? ["#{t("stats.names.weapons")}:", *weapon_list(kind)] : []
    weapons + ship_list(kind) + (@view.sky && kind.passenger? ? [t("stats.lungs.#{kind.lungs}")] : [])
  end

  def pick(kind)
    return kind.name == @building.making ? close : choose(kind.name) unless refusal(kind)

    sound :refuse
    @cards[kind].shake 4
  end

  def choose(type)
    return if @closed

    sound :anvil
    @order.call(order_for(type))
    close
  end
end
