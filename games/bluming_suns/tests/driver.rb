# Plays the planetside with the mouse and the keys, as a person would.
class Driver
  # The part of the map that no card or notice covers.
  CLEAR = { x: 300..720, y: 200..420 }.freeze

  def initialize(test)
    @test = test
  end

  def scene = @test.scene
  def over? = scene.name == :ending

  # Waits for the player's turn, closing the battles and skipping the recap on the way.
  def settle
    @test.wait_until(seconds: 300) do
      @test.press :confirm if [:battle_view, :hand_over].include?(scene.name)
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

      send(order[:type], order) if order
      settle
    end
  end

  private

  def let_go
    @test.press :cancel while scene.selection
  end

  def take(ids)
    let_go
    click_hex(scene.view.unit(ids.first).cell)
    return if scene.selection.ids.sort == ids.sort

    @test.click :"unit_#{ids.first}", button: :right
    ids.drop(1).each { |id| @test.click :"unit_#{id}" }
  end

  def march(order)
    take(order[:units])
    click_hex(order[:steps].last[:cell], button: :right)
    @test.press :confirm if scene.route
  end

  def construct(order)
    take(order[:units])
    @test.click order[:building]
  end

  def build(order)
    let_go
    click_hex(scene.view.building(order[:building]).cell)
    @test.click :build if scene.is_a?(Planetside)
    @test.click order[:unit]
  end
end
