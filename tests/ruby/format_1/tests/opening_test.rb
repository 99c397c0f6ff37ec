# Run with --data-dir on a folder that holds a copy of store.db, as CTest does.

def check_world
  hero = world.first(:hero)
  assert_equal([[1, [1, 2]], [3, [15, 50]], [4, [2, 2]], [5, [1, 12]], [7, [0, 0]]],
               world.all.map { |object| [object.id, object.position.round.to_a] })
  assert_equal [:run, [:brave], 1, hero, hero], [hero.sprite.state, hero.tags, world.tilemap[1, 0], hero.sword.owner,
                                                 world.camera.target]
  assert_equal [[5], 6], [hero.children.map(&:id), world.first(:arrow).instance_variable_get(:@from)]
  wait 0.5
  assert_equal [[2], 1], [hero.scripts.map(&:blinks), hero.touches]
end

test "the store's values open" do
  assert_equal [nil, true, 7, 0.1, -Float::INFINITY, "żółć", [255].pack("C"), :a, Vec2[1, 2], 1...5, Time.at(9, 5),
                { "k" => Set[1] }, Potion.new(3), Card.new(:hearts, 7), Sword], store[:values]
  grid, maze, generator = store[:engine]
  assert_equal [[[0, 1], [2, 3]], [[1, 0]], 42], [grid.to_a, maze.links([0, 0]), generator.state]
end

test "the settings open" do
  settings.apply_all
  assert_equal [:hard, 450.5, [:j]], [settings[:difficulty], settings[:gravity], input.buttons(:jump)]
end

test "the saved game opens" do
  load_game :slot
  assert_equal ["Level 3, score 10", "Paused"], texts
  pop
  check_world
  assert_text "score 20"
end

test "the saved world opens" do
  start :cave
  world.load :slot
  check_world
end
