require_relative "driver"
require_relative "field"

SEATS = [[1, :capitol, :mars, [12, 9]], [2, :capitol, :titan, [12, 9]]].freeze

def look_up(*units)
  settings[:pace] = :swift
  start :planetside, war: Field.sky(units: units, buildings: SEATS)
  Driver.new(self).tap do |driver|
    driver.settle
    press :spaceside
    wait 1
  end
end

def unit(id) = scene.view.unit(id)

test "the sky pans, zooms and focuses, and a click on a planet goes down to it" do
  look_up
  before = scene.point_of(:ceres)
  drag [300, 300], to: [200, 260]
  assert_in_delta before - [100, 40], scene.point_of(:ceres), 2
  zoom = scene.orrery.telescope.zoom
  wheel(-2)
  wait 1
  assert_in_delta zoom * 1.44, scene.orrery.telescope.zoom, 0.01
  click :chart_titan
  wait 1
  assert_in_delta [488, 385], scene.point_of(:titan), 1
  click scene.point_of(:titan)
  assert_equal [false, :titan], [scene.aloft?, scene.map.painting.planet.id]
  click :to_space
  assert scene.aloft?
end

test "a course is shown by turns before it is sailed, and the fleet is seen on its way" do
  driver = look_up([1, :lander, :mars])
  driver.click_fleet(:mars, 1)
  driver.click_planet(:enceladus)
  assert_equal [0, 0, 1], scene.orrery.plan.map(&:last)
  assert_equal :mars, unit(1).planet
  press :confirm
  step 3
  assert scene.orrery.flight.progress.between?(0.01, 0.99)
  driver.settle
  assert_equal 1, unit(1).orders.size
end

test "the cargo window loads what fits, and a landing asks first" do
  driver = look_up([1, :lander, :mars, [5, 5]], *([[1, :legion, :mars, [5, 6]]] * 7))
  driver.take([1])
  click :holds
  click :load_all
  assert_text "There is no room aboard."
  click :done
  step
  driver.settle
  assert_text "Cargo 6/6"
  click :launch
  driver.settle
  assert scene.aloft?
  click :land
  driver.click_hex [9, 5]
  assert_text "Land on Mars?"
  click :no
  assert_nil unit(1).cell
  driver.click_hex [9, 5]
  click :unload
  driver.settle
  assert_equal 7, scene.view.stack_at(:mars, [9, 5]).size
end

test "the cargo window opens on the ship in hand, and loads it in the order of the clicks" do
  driver = look_up(*([[1, :lander, :mars, [5, 5]]] * 5), *([[1, :legion, :mars, [5, 6]]] * 2))
  driver.take([5])
  click :holds
  step 2
  _x, ship_top, _width, ship_height = scene[:ship_5].bounds
  assert ship_top + ship_height < scene[:unit_6].bounds[1], "the fifth ship has been scrolled into view"
  [:unit_7, :unit_6, :done].each { |name| click name }
  step
  driver.settle
  assert_equal([7, 6], unit(5).cargo.map { |passenger| passenger[:id] })
end

test "a hex that cannot be landed on says why" do
  driver = look_up([1, :freighter, :mars])
  driver.take([1])
  click :land
  driver.click_hex [9, 5]
  assert_scene :planetside
  assert_text "would burn up in air"
end

test "a bombardment and a launch of pods each ask first, and a scan lifts the fog" do
  driver = look_up([1, :cruiser, :titan], [1, :surveyor, :titan], [2, :legion, :titan, [5, 5]], [1, :corsair, :titan])
  pods = unit(4).cargo
  scene.war.record SetCargo.new(unit: 4, from: pods, to: pods + [{ id: 99, type: :tank, health: 100 }])
  driver.take([2])
  click :scan
  driver.click_hex [5, 4]
  driver.settle
  assert_equal [[5, 5]], scene.map.board.stacks.map(&:cell)
  driver.take([1])
  click :bombard
  driver.click_hex [5, 5]
  click "Open fire"
  wait_until { scene.name == :battle_view }
  assert_text "Bombardment"
  driver.settle
  driver.take([4])
  click :drop
  driver.click_hex [7, 5]
  assert_text "Pods used up: 1"
  click :yes
  driver.settle
  assert_equal [:stealth_pod, :tank], scene.view.stack_at(:titan, [7, 5]).map(&:type)
end

test "an attack on a fleet shows its odds, and then the battle in orbit" do
  driver = look_up([1, :cruiser, :ceres], [2, :lander, :ceres])
  [1, 2].each { |house| driver.click_fleet(:ceres, house) }
  assert_text "You destroy them all"
  click :attack
  wait_until { scene.name == :battle_view }
  ["Battle in orbit", "Ceres", "House Vesper"].each { |words| assert_text words }
end

test "Next goes from planet to planet, and up to the fleets" do
  look_up([1, :tank, :io, [2, 2]], [1, :corvette, :pluto])
  seen = Array.new(4) do
    press :next_unit
    press :cancel if scene.name == :production
    scene.aloft? ? :sky : scene.map.painting.planet.id
  end
  assert_equal [:sky, :io, :mars, :sky], seen
end

test "the engine can save and load the spaceside, as a reload does" do
  driver = look_up([1, :corvette, :pluto])
  digest = scene.war.state.digest
  save_game :slot
  load_game :slot
  driver.settle
  assert_equal digest, scene.war.state.digest
end

test "every refusal has a reason in words" do
  sources = ["rules/orders.rb", "rules/space/space_orders.rb", "rules/space/approach.rb"].map { File.read(_1) }.join
  reasons = sources.scan(/(?:return|next|^ +|\() ?:(\w+) (?:if|unless)/).flatten.uniq
  assert reasons.size > 30
  assert_empty(reasons.reject { |reason| locale.key?("refusals.#{reason}") })
end
