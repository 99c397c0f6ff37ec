require_relative "desk"

test "tiles are painted with the brush, the rectangle, the fill and the eraser" do
  edit copy_of("scripting/templates/topdown")
  tap_on :new_scene
  type "Secret room"
  press :enter
  step
  tap_on :objects_tab
  tap_on :add_tilemap
  tap_on :"path.png"
  tap_on "Use"
  assert_includes source, "scene :secret_room do\n  world :topdown do\n    tilemap <<~MAP"
  assert_includes source, "autotile(\"path.png\", size: 16, layout: :blob47, variants: 2, solid: true)"
  press :r
  pull [8, 8], [72, 56]
  press :e
  pull [24, 24], [56, 24]
  tap_on :add_tile
  tap_on :"grass.png"
  tap_on Vec2.from(scene[:sheet].bounds.first(2)) + [scene[:sheet].bounds[2] * 2.5 / 7, 10]
  tap_on "Pass through"
  tap_on "Use"
  assert_includes source, "\"a\" => tile(\"grass.png\", 2, size: 16) }"
  press :g
  tap_on spot([40, 24])
  press :b
  pull [88, 8], [104, 8]
  corner = editor.view.tiles.text.rows.first(5).map { |row| row[0, 8] }
  assert_equal ["#####aa.", "#aaa#...", "#####...", "#####...", "........"], corner
end

def edit_glade
  edit copy_of("scripting/templates/topdown")
  pick "tilemap"
end

def edit_map(code)
  script = copy_of("scripting/templates/topdown")
  File.write(script, "scene :main do\n  world :topdown do\n#{code}  end\nend\nprefab(:gem) { sprite \"gem.png\" }\n")
  edit script
  pick "tilemap"
end

def spot_of_cell(x, y) = spot(thing("tilemap").corners.first + [(x + 0.5) * 16, (y + 0.5) * 16])
def tap_cell(x, y) = tap_on(spot_of_cell(x, y))
def rows = editor.view.tiles.text.rows

test "an autotile joins what is painted beside it" do
  edit_map %(tilemap <<~MAP, tiles: { "#" => autotile("path.png", size: 16, variants: 2, weights: [1, 0]) }\n.#.\nMAP\n)
  east_side = -> { bench.preview.guest.picture([30, 0], [2, 16], [2, 16]).then { |seen| seen[1, 8] } }
  alone = east_side.call
  press :b
  tap_cell 2, 0
  assert_equal [".##"], rows
  refute_equal alone, east_side.call
end

test "letters in another file are painted, and those that are objects are brushes with the prefab's picture" do
  edit_glade
  before = bench.workspace.texts
  gems = bench.things.count { |each| each.title == "gem" }
  tap_on :tile_g
  assert_text "g gem"
  tap_cell 12, 12
  assert_equal ["map.rb"], bench.workspace.unsaved
  assert_equal 1, changed_lines(before["map.rb"], bench.workspace.texts["map.rb"]).size
  assert_equal(gems + 1, bench.things.count { |each| each.title == "gem" })
  faces = [:tile_g, :tile_T, :tile_s].map { |card| screenshot.crop(editor[card].bounds.first(2) + [70, 55]) }
  assert_equal 3, faces.map { |face| Array.new(30) { |step| face[24 + step, 32] } }.uniq.size
end

test "to paint over what the scene cannot do without is refused" do
  edit_glade
  press :e
  tap_cell(*editor.view.tiles.text.cells_of("@").first)
  assert_includes status, "would break the game"
  assert_empty bench.workspace.unsaved
end

test "short rows and spaces stay as they are, unless they are painted" do
  call = %(tilemap <<~MAP, tiles: { "#" => tile("grass.png", size: 16) }, spawn: { "o" => :gem })
  edit_map "#{call}\n  ####\n   #\n\n  #\nMAP\n"
  tap_on :tile_o
  tap_cell 2, 2
  assert_includes source, "  ####\n   #\n  ..o.\n  #\nMAP"
  assert_equal "[40.0, 40.0]", bench.preview.guest.evaluate("scene.world.first(:gem).position.to_a.inspect")
end

test "a map that goes through Grid.parse gets a number and a letter for a new tile" do
  edit_map %(tilemap Grid.parse(<<~MAP), tiles: { 0 => nil, 1 => tile("grass.png", size: 16) }\n  #.\nMAP\n)
  bench.add_tile(thing("tilemap"), bench.tile_sheet("grass.png"))
  assert_includes source, %[Grid.parse(<<~MAP, { "." => 0, "#" => 1, "a" => 2 })]
  assert_includes source, %[2 => tile("grass.png", 0, size: 16, solid: true) }]
end

test "a map from Tiled is not painted, and is reloaded when Tiled saves it" do
  edit copy_of("scripting/templates/platformer")
  pick "tilemap"
  assert_nil editor.view.tiles
  assert_text "reloaded when you save it there"
  path = bench.workspace.path("assets/level.tmx")
  File.write(path, "#{File.read(path)}\n")
  step Editor::FRAMES_BETWEEN_LOOKS + 1
  assert_equal "Reloaded assets/level.tmx", status
end
