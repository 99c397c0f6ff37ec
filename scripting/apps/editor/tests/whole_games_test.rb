require_relative "desk"

def games = %w[games docs/examples scripting/templates].flat_map { Dir.glob("#{Disk.wisp_folder}/#{_1}/*/game.rb") }

test "a level is built from the blank template with the mouse and the keys, saved and played" do
  edit_blank
  tap_on :objects_tab
  tap_on :snap
  drag :prefab_star, to: spot([144, 88])
  drag :prefab_star, to: spot([176, 88])
  drag :add_wall, to: spot([160, 128])
  tap_on :pictures_tab
  drag :"star.png", to: spot([280, 32])
  tap_on :components_tab
  drag :add_text, to: spot([128, 24])
  fill_in :text_field, "Star alley"
  ctrl :s
  assert_includes on_disk, "    spawn :star, at: [144, 88]\n    spawn :star, at: [176, 88]\n"

  edit bench.workspace.path("game.rb")
  press :f5
  hold :right, seconds: 0.9
  assert game_says("scene.instance_variable_get(:@stars)").to_i >= 3
  assert_includes game_says("scene.root.descendants.grep(Wisp::Text).map(&:text)"), "Star alley"
end

def open_and_save(script)
  bench = Bench.new(script)
  before = bench.workspace.texts.to_h { |name, _text| [name, File.binread(bench.workspace.path(name))] }
  bench.preview.names(:scenes).each do |name|
    bench.open_scene(name)
    assert_nil bench.preview.error, "#{script} #{name}: #{bench.preview.error}"
    bench.things.each { |thing| PropertySheet.new(bench.tap { _1.selection = [thing] }, true).sections }
    assert_equal [], bench.workspace.unsaved
    bench.workspace.save
  end
  assert(before.all? { |name, bytes| File.binread(bench.workspace.path(name)) == bytes })
  bench.preview.close
end

test "opening and saving each scene of a template changes no byte" do
  games.grep(/templates/).each { |script| open_and_save(script) }
end

test "nor of the games and the examples", long: true do
  games.grep_v(/templates/).each { |script| open_and_save(script) }
end

# From its title screen, into the scene that has its HUD.
WAYS_IN = {
  "bastion" => [:battlefield, "go :battlefield, defence: Defence.new(Missions::ALL.first)"],
  "bluming_suns" => [:planetside, "go :planetside, war: War.new"],
  "mist" => [:classic, "go :classic"],
  "pixelrealms" => [:explore, "go :explore, run: Run.new"],
  "tower_of_light" => [:climb, "go :climb"]
}.freeze

def movable
  view = editor.view
  bench.things.select do |thing|
    thing.kind == :component && thing[:shown] && thing.children.any? && !thing.world? && !thing.call[:fill] &&
      !bench.placement(thing).lock(:at) && thing.extent.to_a.min > 4 && !view.send(:backdrop?, thing)
  end
end

def lines_changed_since(texts) = texts.sum { |name, text| changed_lines(text, bench.workspace.texts[name]).size }

def rearrange
  chosen = movable.first || flunk("nothing of #{bench.preview.scene} can be moved")
  before, corner = bench.workspace.texts, chosen.corners.first
  tap_on :"thing_#{chosen.index}"
  pull chosen.center, chosen.center + [12, 8]
  assert bench.selection.first.corners.first.distance_to(corner + [12, 8]) < 1.5, "#{chosen.inspect} #{status}"
  assert_equal 1, lines_changed_since(before)
end

def rearrange_and_play
  rearrange
  ctrl :s
  press :f5
  step 30
  assert_equal [bench.preview.scene.to_s, ""], [game_says("Wisp.director.stages.first.scene.name"), status]
end

WAYS_IN.each do |game, (hud, way_in)|
  test "the title screen and the HUD of #{game} are rearranged and played", long: true do
    edit copy_of("games/#{game}")
    rearrange_and_play
    game_says "#{way_in}; nil"
    press :f6
    assert_equal [hud, true], [bench.preview.scene, bench.preview.ready?], "#{status} #{bench.preview.error}"
    rearrange_and_play
  end
end
