# The scenario's part of the screen: the chart of worlds, the strip of what is overhead, ships' buttons and the votes.
module Bridge
  CHART_COLUMNS = 5
  CHART_CELL = Vec2[53, 53]
  HALF = 135

  private

  def planet_name(planet) = t("planets.#{planet}")

  def build_chart
    block size: Inspector::MINIMAP, color: "#0a0612", visible: -> { aloft? } do
      block at: [4, 4], layout: :grid, columns: CHART_COLUMNS do
        Sol::PLANETS.each_key { |planet| chart_globe(planet) }
        block :whole_system, size: CHART_CELL, tooltip: t("space.overview") do
          icon :turn, 30, anchor: :center
          on(:click) { @orrery.overview }
        end
      end
      rect fill: true, outline: "#b98a38", outline_width: 3
    end
  end

  def chart_globe(planet)
    block :"chart_#{planet}", size: CHART_CELL, tooltip: planet_name(planet) do |cell|
      on(:draw) { |canvas| draw_chart_globe(canvas, planet, cell.hovered?) }
      on(:click) { focus_planet(planet) if living?(planet) }
    end
  end

  def draw_chart_globe(canvas, planet, hovered)
    middle = CHART_CELL / 2
    return canvas.circle(middle, 14, outline: "#7a221080") unless Sky[@board.sun].planets.include?(planet)

    Globes.globe(canvas, planet, middle, hovered ? 22 : 18, sun: @board.sun)
    lord = @board.lords.fetch(planet, NEUTRAL)
    Pieces.crest(canvas, lord, middle + [15, 14], 20) unless lord == NEUTRAL
  end

  def build_overhead
    panel at: [8, 8], padding: [12, 8], visible: -> { !aloft? } do
      on(:click, &:stop)
      @overhead = row(gap: 10)
    end
  end

  def refresh_overhead
    @overhead.clear.add do
      icon_button(:to_space, with_key(t("space.to_space"), :spaceside), picture: :space) { switch_view }
      column gap: 0 do
        heading planet_name(@planet), size: 17
        row(gap: 8) { show_conditions(view.planet(@planet)) }
      end
      view.fleets(@planet).each { |fleet| fleet_chip(fleet) }
    end
  end

  def show_conditions(planet)
    figure :gravity, t("gravities.#{planet.gravity}"), t("gravities.#{planet.gravity}_tip")
    figure :air, t("atmospheres.#{planet.atmosphere}"), t("atmospheres.#{planet.atmosphere}_tip")
  end

  def fleet_chip(fleet)
    tip = t("space.in_orbit", house: house_name(view, fleet.owner), count: fleet.size)
    block :"fleet_#{fleet.owner}", size: [50, 42], color: "#0a0612", outline: "#7a5220", corner_radius: 4,
                                   tooltip: tip do
      portrait fleet.peek.type, fleet.owner, 42
      icon :"crest#{fleet.owner}", 16, tint: Look::HOUSE_COLORS[fleet.owner], anchor: :top_right
      words fleet.size, anchor: :bottom_right, at: [-3, 0], size: 14, outline: Pieces::INK
      on(:click) { click_fleet(fleet) if browsing? }
    end
  end

  def describe_sky(thing)
    @hex_card.visible = !thing.nil?
    @hex_words&.remove
    planet = thing.is_a?(Stack) ? thing.planet : thing
    return unless planet

    # It keeps to the half of the sky that the planet is not in.
    low = point_of(planet).y < map_size.y / 2
    @hex_card.set(anchor: low ? :bottom_right : :top_right, at: [-8, low ? -66 : 8])
    @hex_card.add { @hex_words = column(gap: 3) { describe_planet(planet) } }
  end

  def describe_planet(planet)
    heading "#{planet_name(planet)} · #{house_name(view, @board.lords.fetch(planet, NEUTRAL))}", size: 16
    row(gap: 12) { show_conditions(view.planet(planet)) }
    buildings = view.buildings(planet)
    aside t("space.holdings", ours: gold(buildings.count { |one| one.owner == view.me }), all: buildings.size,
                              units: gold(view.units(planet).count { |unit| unit.owner == view.me && unit.cell }))
    view.fleets(planet).each do |fleet|
      aside t("space.in_orbit", house: house_name(view, fleet.owner), count: fleet.size)
    end
  end

  def show_ship_actions
    ships = @selection.stack.select { |unit| unit.kind.hold > 0 }
    block layout: :grid, columns: 2, gap: 4 do
      ship_button(:holds, :hold, holds_label(ships)) { open_holds } if ships.any?
      ship_button(:launch, :launch) { launch } if !in_orbit? && launchers.any?
      [:land, :drop, :bombard, :scan].each do |type|
        ship_button(type, type) { take_aim(type) } if fleet_in_hand.any? { |unit| fit_for?(type, unit) }
      end
    end
  end

  def holds_label(ships)
    berths = ships.sum { |ship| ship.kind.hold }
    t("space.holds", used: berths - ships.sum { |ship| Hold.new(ship).room }, of: berths)
  end

  def ship_button(name, picture, label = t("space.#{name}"), width: HALF, &act)
    tip = t("space.#{name}_tip")
    face = button(name, "", size: [width, 34], padding: 0, tooltip: tip, enabled: -> { ready? }, &act)
    face.add do
      row anchor: :center, gap: 5 do
        icon picture, 20
        words label, size: 15
      end
    end
  end

  def show_adoption(camp)
    ship_button(:adopt, :heart, t("space.adopt", cost: Hearts.price(camp)), width: Inspector::INNER) do
      ask_adoption(camp)
    end
  end

  def show_votes
    heading t("regency.title"), size: 16
    Regency.votes(view).sort_by { |house, votes| [-votes, house] }.each { |house, votes| vote_bar(house, votes) }
    image "rule.png", size: [Inspector::INNER, 24]
    aside t("regency.goal", crown: Regency::CROWN, per_world: Regency::VOTES_PER_WORLD,
                            turn: Regency.next_session(view.turn), last: Regency::SESSIONS.last), wrap: Inspector::INNER
  end

  def vote_bar(house, votes)
    hearts = view.player(house).hearts
    tip = t("regency.tip", hearts: hearts, worlds: (votes - hearts) / Regency::VOTES_PER_WORLD)
    block size: [Inspector::INNER, 28], color: "#0e070f", outline: "#3d2410", tooltip: tip do
      rect size: [Inspector::INNER * [votes.fdiv(Regency::CROWN), 1].min, 28], color: "#{Look::HOUSE_COLORS[house]}48"
      row anchor: :left, at: [4, 0] do
        crest house, 22
        words house_name(view, house), size: 15
      end
      heading "#{votes} / #{Regency::CROWN}", anchor: :right, at: [-6, 0], size: 15
    end
  end
end
