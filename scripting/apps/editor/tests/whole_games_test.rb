require_relative "desk"

def games_in(folder) = Dir.glob("#{Disk.wisp_folder}/#{folder}/*/game.rb").tap { |found| assert found.any? }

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

# Every file is written again from what the editor holds, and not only those that it takes for changed.
def open_and_save(original)
  script = copy_of(File.dirname(original).delete_prefix("#{Disk.wisp_folder}/"))
  before = ruby_of(script)
  bench = Bench.new(script)
  bench.preview.names(:scenes).each { |name| look_through(bench, name) }
  assert_empty bench.workspace.save
  bench.workspace.texts.each { |name, text| File.write(bench.workspace.path(name), text) }
  assert before == ruby_of(script), original
  bench.preview.close
end

# A scene may rely on what another has prepared.
def error_without_the_editor(bench, name)
  guest = Guest.new(bench.workspace, {})
  guest.load
  assert_raises(Guest::Failure) { guest.ask("enter", name, false) }.message
ensure
  guest.close
end

def look_through(bench, name)
  bench.open_scene(name)
  assert_equal error_without_the_editor(bench, name), bench.preview.error if bench.preview.error
  bench.things.each do |thing|
    bench.selection = [thing]
    fields = PropertySheet.new(bench, true).sections.flat_map(&:fields)
    check_rewriting(bench, fields.select { |field| field.written && !field.lock })
  end
end

# To give a field the value that it has is no change.
def check_rewriting(bench, fields)
  fields.each do |field|
    texts = bench.workspace.texts_after(field.write.call(field.value))
    assert texts == bench.workspace.texts, "#{field.label} at #{field.call.place}"
  end
end

test "opening and saving each scene of a template changes no byte" do
  games_in("scripting/templates").each { |script| open_and_save(script) }
end

test "nor of the examples", long: true do
  games_in("docs/examples").each { |script| open_and_save(script) }
end

test "nor of the games", long: true do
  games_in("games").each { |script| open_and_save(script) }
end

HUDS = { "bastion" => :battlefield, "bluming_suns" => :planetside, "mist" => :classic, "pixelrealms" => :explore,
         "tower_of_light" => :climb }.freeze

def movable
  view = editor.view
  bench.things.select do |thing|
    thing.kind == :component && thing[:shown] && thing.children.any? && !thing.world? && !thing.call[:fill] &&
      !bench.placement(thing).lock(:at) && thing.extent.to_a.min > 4 && !view.send(:backdrop?, thing)
  end
end

def lines_changed_since(texts) = texts.sum { |name, text| changed_lines(text, bench.workspace.texts[name]).size }

def drag_aside(index)
  tap_on :"thing_#{index}"
  chosen = bench.selection.first
  corner = chosen.corners.first
  pull chosen.center, chosen.center + [12, 8]
  return false if status.include?("moved by other code")

  assert bench.selection.first.corners.first.distance_to(corner + [12, 8]) < 1.5, "#{chosen.inspect} #{status}"
  true
end

def rearrange
  before = bench.workspace.texts
  assert movable.map(&:index).any? { |index| drag_aside(index) }, "nothing of #{bench.preview.scene} can be moved"
  assert_equal 1, lines_changed_since(before)
end

def rearrange_and_play
  rearrange
  ctrl :s
  press :f5
  step 30
  assert_equal [bench.preview.scene.to_s, ""], [game_says("Wisp.director.stages.first.scene.wisp_name"), status]
end

# One that needs arguments is reached by playing, and taking the first choice of each menu.
def open_hud(name)
  tap_on :"scene_#{name}"
  return if bench.preview.ready?

  press :f5
  20.times do
    break if game_says("scene.wisp_name") == name.to_s

    press :enter
    step 45
  end
  press :f6
end

HUDS.each do |game, hud|
  test "the title screen and the HUD of #{game} are rearranged and played", long: true do
    edit copy_of("games/#{game}")
    rearrange_and_play
    open_hud hud
    assert_equal [hud, true], [bench.preview.scene, bench.preview.ready?], "#{status} #{bench.preview.error}"
    rearrange_and_play
  end
end
