require_relative "driver"

# The computer plays both houses until the first has a good attack to make, which is then made by hand.
def war_at_a_battle
  war = Skirmish.new(seed: 11, houses: [:human, :baron]).start
  generals = [1, 2].map { |player| General.new(war.view(player)) }
  loop do
    player = war.state.current
    order = generals[player - 1].next_order
    return [war, order] if player == 1 && worth_a_picture?(war.view(1), order)

    war.submit(player, order) if order
    step if order && order[:type] == :end_turn
  end
end

def worth_a_picture?(view, order)
  last = order&.dig(:steps, -1)
  return false unless last && last[:kind] == :attack && order[:units].size >= 4 && order[:steps].size >= 2

  view.stack_at(view.planets.first.id, last[:cell]).size >= 3
end

# The land is painted only in frames that are drawn.
def sharp_screenshot
  screenshot
  screenshot until scene.map.mosaic.sharp?
  screenshot
end

test "the pictures in the README", long: true do
  war, order = war_at_a_battle
  start :planetside, war: war
  driver = Driver.new(self).tap(&:settle)
  driver.click_hex war.state.unit(order[:units].first).cell
  driver.click_hex order[:steps].last[:cell]
  wait 2
  sharp_screenshot.save "screenshot.png"
  press :confirm
  wait_until { scene.name == :battle_view }
  wait 2.2
  screenshot.save "screenshot_battle.png"
end

test "the pictures of the scenario in the README", long: true do
  settings[:pace] = :swift
  start :planetside, war: Scenario.new(seed: 1, houses: [:human, :baron, :baron, :baron]).start
  driver = Driver.new(self).tap(&:settle)
  general = General.new(scene.view)
  driver.play_turn(general)
  press :spaceside unless scene.aloft?
  wait 4
  screenshot.save "screenshot_space.png"
  3.times { driver.play_turn(general) }
  driver.visit :earth
  wait 4
  sharp_screenshot.save "screenshot_earth.png"
end
