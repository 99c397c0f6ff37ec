# The contract's snippets, as they are written there. game.rb holds those that make up a game.

def hero = world.first(:hero)

test "a coin is collected" do
  start :cave, level: 1
  hold :right, seconds: 1
  assert_text "Coins: 5"
  assert_equal 0, scene.world.all(:coin).size
end

test "the title answers keys and the mouse" do
  start
  click "Settings"
  assert_scene :settings
  assert_text "ifficulty"
  refute_text "ravity"
  press :cancel
  click "Play"
  click "Pause"
  assert_scene :pause
  pop
  click [310, 10]
  assert_scene :title
  press :up
  press :confirm
  assert quit?
end

test "the hero runs, blinks, and jumps only from the ground" do
  start :cave
  hold :right, seconds: 0.5
  assert_equal [:run, 0.5], [hero.sprite.state, hero.alpha]
  press :z
  assert_equal :idle, hero.sprite.state
  assert_in_delta(-285, hero.vy, 1)
  press :jump
  assert_in_delta(-270, hero.vy, 1)
end

test "the cave draws its door and its line" do
  start :cave
  picture = screenshot
  assert_equal [[255, 0, 0, 255], [255, 255, 255, 255]], [picture[310, 10], picture[2, 2]]
end

test "what works everywhere" do
  start :cave
  assert_equal [900.0, "3 keys", []], [settings[:gravity], t("key", count: 3), ARGV]
  assert play("hit.wav").playing?
  assert music("cave.ogg").playing?
  hover [160, 90]
  assert_equal [160, 90], input.mouse
  assert_in_delta hero.position, world.mouse, 1
end

test "a Tiled map is drawn, is solid, and spawns its objects" do
  start { world(:side) { tilemap "cave.tmx", spawn: true } }
  picture = screenshot
  assert_equal [[0, 0, 255, 255], [0, 255, 0, 255], [0, 0, 0, 255]], [picture[8, 8], picture[8, 56], picture[152, 8]]
  assert_in_delta 48, world.raycast([8, 0], [8, 99]).point.y, 0.5
  values = []
  scene.on(:coin_taken) { |event| values << event.value }
  assert_equal [128, 32], world.first(:coin).position
  world.spawn :hero, at: [128, 32]
  step
  assert_equal [7], values
end

test "a shader from a file" do
  start { world(:side) { effect "water.frag", speed: 2.0 } }
  assert_equal [0, 0, 255, 255], screenshot[100, 100]
end

test "a list, dragging and dropping" do
  start do
    @bag = [:rope, :lamp]
    list -> { @bag } do |item|
      text item.to_s, drag: item
    end
    rect(:chest, at: [200, 100], size: 40) { on(:drop) { |event| @bag.delete(event.item) } }
  end
  drag "rope", to: :chest
  assert_equal ["lamp"], texts
end

test "grids and mazes" do
  maze = Maze.generate(20, 15, algorithm: :wilson, seed: 7, braid: 0.0)
  assert_includes Maze.algorithms, :wilson
  assert(maze.links([3, 4]).all? { |cell| maze.links(cell).include?([3, 4]) })
  grid = maze.to_grid
  assert_equal [41, 31, 1, 0], [grid.width, grid.height, grid[0, 0], grid[1, 1]]
  assert_includes grid.fov([5, 5], radius: 8), [5, 5]
  grid = Grid.new([[0, 1], [0, 0]])
  path = grid.path([0, 0], [1, 1], algorithm: :a_star, diagonal: true)
  assert_equal [[[0, 0], [0, 1], [1, 1]], 2], [path.cells, path.cost]
  start do
    world :topdown do
      tilemap grid, tiles: { 0 => tile("dungeon.png", 0, size: 16),
                             1 => autotile("walls.png", size: 16, layout: :blob47, solid: true) }
    end
  end
  assert_equal [[0, 0, 255, 255], [128, 128, 128, 255]], [screenshot[8, 8], screenshot[24, 8]]
end

test "the store, saves and databases" do
  store[:best] = { name: "Ada", score: 120 }
  store.transaction { store[:a] = 1; store[:b] = 2 }
  assert_equal [{ name: "Ada", score: 120 }, 2], [store[:best], store[:b]]
  start :cave
  hold :right, seconds: 1
  save_game :slot1
  assert saved?(:slot1)
  go :title
  load_game :slot1
  assert_equal [0, 1], [world.count(:coin), world.count(:hero)]
  assert_text "Coins: 5"
  Database.open("scores").query("CREATE TABLE runs AS SELECT 120 AS score UNION SELECT 80")
  assert_equal [{ score: 120 }], Database.open("scores").query("SELECT * FROM runs WHERE score > ?", 100)
end
