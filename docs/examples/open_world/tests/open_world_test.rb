def hero = world.first(:hero)

test "picked berries stay picked after a jump of a million cells, and a save" do
  start
  place = world.within(hero, 150, :berries).first.position
  hero.position = place - [12, 0]
  hold :right, seconds: 0.2
  press :j
  assert_text "Berries: 1"
  assert hero.x > 15_000_000
  [:f5, :f9, :j].each { |key| press key }
  wait_until(seconds: 0.2) { world.chunks.loaded?(place) }
  assert_empty world.within(place, 1, :berries)
  assert_text "Berries: 1"
end

test "water stops the hero until a bridge is built" do
  start
  map = world.tilemap
  cells = (-12..24).to_a.product((-7..7).to_a)
  x, y = cells.find { |column, row| map[column, row] == SAND && map[column + 1, row] == WATER }
  hero.position = map.center_of([x, y])
  hold :right, seconds: 0.5
  assert_equal [x, y], map.cell_at(hero)
  press :confirm
  hold :right, seconds: 0.15
  assert_equal [[x + 1, y], BRIDGE], [map.cell_at(hero), map[x + 1, y]]
  press :cancel
  assert quit?
end
