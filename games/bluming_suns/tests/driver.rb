# Plays the game with the mouse and the keys, as a person would.
class Driver
  # The part of the map that no card or notice covers.
  CLEAR = { x: 300..720, y: 200..420 }.freeze

  # The titles of the proclamations that it has read, and the types of the orders that it has given.
  attr_reader :heralds, :given

  def initialize(test)
    @test = test
    @heralds = []
    @given = []
  end

  def scene = @test.scene
  def over? = scene.name == :ending

  # Waits for the player's turn, closing the battles and skipping the recap on the way.
  def settle
    @test.wait_until(seconds: 300) do
      @heralds |= [scene.title] if scene.name == :herald
      @test.press :confirm if [:battle_view, :hand_over, :herald].include?(scene.name)
      over? || (scene.is_a?(Planetside) && scene.ready?)
    end
  end

  def click_hex(cell, button: :left)
    bring_into_view(cell)
    @test.click scene.point_of(cell), button: button
  end

  def bring_into_view(cell)
    @test.wait_until { scene.map.lens.settled? }
    point = scene.point_of(cell)
    return if CLEAR[:x].cover?(point.x) && CLEAR[:y].cover?(point.y)

    @test.click scene.map.minimap.point_of(cell, Inspector::MINIMAP - [2, 2]) + scene[:minimap].bounds.first(2) + [1, 1]
    @test.wait_until { scene.map.lens.settled? }
  end

  def end_turn
    @test.click :end_turn
    @test.click :yes
    @test.step
    settle
  end

  # Takes its ideas from the computer's general, and carries them out by hand.
  def play_turn(general)
    until over?
      order = general.next_order
      return end_turn if order && order[:type] == :end_turn

      next unless order

      @given |= [order[:type]]
      send(order[:type], order)
      settle
    end
  end

  def click_planet(planet)
    look_at_sky(planet)
    @test.click scene.point_of(planet)
  end

  def click_fleet(planet, owner)
    look_at_sky(planet)
    @test.click scene.orrery.berth(planet, owner) + [0, Planetside::BAR_HEIGHT]
  end

  def visit(planet)
    let_go
    click_planet(planet) if scene.aloft? || scene.map.painting.planet.id != planet
  end

  def take(ids)
    unit = scene.view.unit(ids.first)
    unit.cell ? visit(unit.planet) : let_go
    unit.cell ? click_hex(unit.cell) : click_fleet(unit.planet, unit.owner)
    @test.press :cancel if scene.name == :production
    return if scene.selection.ids.sort == ids.sort

    @test.click :"unit_#{ids.first}", button: :right
    ids.drop(1).each { |id| @test.click :"unit_#{id}" }
  end

  private

  def let_go
    @test.press :cancel while scene.selection
  end

  def look_at_sky(planet)
    @test.press :spaceside unless scene.aloft?
    @test.click :"chart_#{planet}"
    @test.wait_until { scene.orrery.telescope.settled? }
  end

  def launch(order)
    take(order[:units])
    @test.click :launch
  end

  def sail(order)
    take(order[:units])
    2.times { click_planet(order[:way].last) }
  end

  def engage(order)
    take(order[:units])
    click_fleet(scene.selection.stack.planet, order[:house])
    @test.click :attack
  end

  def aim(order)
    take(order[:units] || [order[:ship]])
    @test.click order[:type]
    click_hex(order[:cell])
    @test.click order[:unload] ? :unload : :yes unless order[:type] == :scan
  end
  [:land, :drop, :bombard, :scan].each { |type| alias_method type, :aim }

  def load(order)
    take([order[:ship]])
    @test.click :holds
    (order[:units] || order[:cargo]).each { |id| @test.click :"unit_#{id}" }
    @test.click :done
    @test.step
  end
  alias unload load

  def adopt(order)
    visit(:earth)
    click_hex(scene.view.unit(order[:refugees]).cell)
    @test.click :adopt
  end

  def march(order)
    take(order[:units])
    cells = order[:steps].map { |step| step[:cell] }
    click_hex(cells.last, button: :right)
    lead_by_waypoints(cells) if scene.route && scene.route.steps.map { |step| step[:cell] } != cells
    @test.press :confirm if scene.route
  end

  # Where two ways are as quick, the map may offer the other.
  def lead_by_waypoints(cells)
    @test.press :cancel
    @test.hold :waypoint
    cells.each { |cell| click_hex(cell, button: :right) }
    @test.release :waypoint
  end

  def construct(order)
    take(order[:units])
    @test.click order[:building]
  end

  def build(order)
    building = scene.view.building(order[:building])
    visit(building.planet)
    click_hex(building.cell)
    @test.click :build if scene.is_a?(Planetside)
    @test.click :page_space if UnitType[order[:unit]].sold == :space
    @test.click order[:unit]
  end
end
