require_relative "desk"

SHAPES = <<~RUBY.freeze
  game "Shapes" do
    canvas 320, 180
  end

  WIDE = 30

  scene :main do
    # The door.
    rect :door, at: [40, 40], size: [40, 30], color: :red
    circle :ball, at: [200, 60], radius: 10
    rect :fixed, at: [WIDE, 120], size: 20
    2.times { |index| rect at: [250 + (index * 30), 140], size: 10 }
    block :bar, at: [100, 100], layout: :row, gap: 4 do
      text "One"
      text "Two"
    end
  end
RUBY

def edit_shapes = edit(game_with(SHAPES))
def changes = changed_lines(SHAPES, source).map(&:strip)

test "moving one object changes one line, and nothing is written until it is saved" do
  edit_blank
  before = on_disk
  pull [210, 90], [230, 60]
  assert_equal before.sub("spawn :star, at: [210, 90]", "spawn :star, at: [230, 60]"), source
  assert_equal before, on_disk
  assert_text "Unsaved changes"
  ctrl :s
  assert_equal source, on_disk
  ctrl :z
  assert_equal before, source
  ctrl :y
  assert_equal on_disk, source
end

test "many things move together, on the grid, and the arrows nudge them" do
  edit_shapes
  pull [20, 20], [230, 90]
  assert_equal %w[door ball], bench.selection.map(&:title)
  tap_on :snap
  pull [60, 55], [75, 55]
  press :down
  assert_equal ["rect :door, at: [56, 48], size: [40, 30], color: :red", "circle :ball, at: [216, 68], radius: 10"],
               changes
end

test "a computed place and what a loop makes are locked, with their line" do
  edit_shapes
  pull [40, 130], [80, 160]
  assert_includes status, "computed at game.rb:11"
  assert_text ":11"
  fill_in :size_field_x, "25"
  pull [255, 145], [200, 160]
  assert_includes status, "loop at game.rb:12"
  press :delete
  assert_equal ["rect :fixed, at: [WIDE, 120], size: [25, 20]"], changes
end

test "handles resize from any corner and rotate, and Esc drops a drag" do
  edit_shapes
  pick "door"
  pull [40, 40], [30, 35]
  assert_equal ["rect :door, at: [30, 35], size: [50, 35], color: :red"], changes
  pull handle(:turn).first, [120, 52.5]
  assert_includes source, "color: :red, rotation: 90"
  pick "ball"
  pull [210, 70], [220, 80]
  assert_includes source, "radius: 20"
  before = source
  hold :mouse_left
  hover spot([200, 60])
  hover spot([100, 20])
  press :escape
  release :mouse_left
  step
  assert_equal [before, Vec2[200, 60]], [source, thing("ball").center]
end

test "the inspector edits each type, and refuses what would break the game" do
  edit_shapes
  pick "door"
  fill_in :name_field, "gate"
  fill_in :alpha_field, ".5"
  tap_on :color_field_swatch
  tap_on :"#58b7ff"
  tap_on "Apply"
  tap_on :anchor_field
  tap_on "top right"
  tap_on :visible_field
  tap_on :alpha_field_reset
  wanted = %(rect :gate, at: [40, 40], size: [40, 30], color: "#58b7ff", anchor: :top_right, visible: false)
  assert_equal [wanted], changes
  fill_in :color_field, "bleu"
  assert_includes status, "game.rb:9"
  fill_in :z_field, "high"
  assert_includes status, "not a number"
  assert_equal [wanted], changes
end

test "things are reordered, reparented, duplicated and deleted, each as one step" do
  edit_shapes
  pick "Two"
  ctrl :up
  assert_equal %w[Two One], thing("bar").children.map(&:title)
  drag :"thing_#{thing("door").index}", to: :"thing_#{thing("bar").index}"
  assert_includes source, "    # The door.\n    rect :door, size: [40, 30], color: :red\n  end"
  pick "ball"
  ctrl :d
  assert_includes source, "circle :ball_2, at: [208, 68], radius: 10"
  pick "bar"
  press :delete
  assert_equal ["ball", "ball_2", "fixed", "rect", "rect"], bench.things.map(&:title)
  4.times { ctrl :z }
  assert_equal SHAPES, source
end

test "a thing that changes its parent stays where it was" do
  edit_shapes
  corner = thing("One").corners.first
  bench.rearrange([thing("One")], :before, thing("ball"))
  assert_equal [nil, corner], [thing("One").parent, thing("One").corners.first]
end

test "every card of the palette adds something that runs" do
  edit game_with("scene :main do\nend\n")
  Catalog::COMPONENTS.each_key do |name|
    tap_on :"add_#{name}"
    assert_equal ["", 1], [status, bench.selection.size], name.to_s
    tap_on :everything
    ctrl :z
  end
  tap_on :objects_tab
  Catalog::OBJECTS.each_key { |name| tap_on :"add_#{name}" }
  assert_equal 3, bench.preview.world.children.size
end

test "colliders and lights have handles, which change the prefab" do
  edit_blank
  pick "star"
  pull handle(:collider).first, [220, 90]
  assert_includes source, "sprite \"star.png\"\n  body :sensor, circle: 10\n"
  tap_on :add_part
  tap_on "Light"
  pull handle(:light).first, [280, 90]
  assert_includes source, "circle: 10\n  light radius: 70, color: \"#ffd9a0\"\n"
  pull handle(:turn).first, [260, 90]
  assert_includes source, "spawn :star, at: [210, 90] do\n      self.rotation = 90\n    end\n"
  tap_on :remove_light
  assert_equal false, source.include?("light radius")
end

test "the project's settings and keys are its game block" do
  edit_shapes
  tap_on :project_tab
  fill_in :game_title_field, "Forms"
  fill_in :canvas_width_field, "400"
  fill_in :game_background_field, "navy"
  tap_on :new_action
  type "jump"
  press :enter
  press :space
  step
  tap_on :keys_jump_field
  tap_on "Add a key…"
  press :pad_a
  step
  wanted = ['game "Forms" do', "canvas 400, 180", "background :navy", "action :jump, keys: :space, pad: :a"]
  assert_equal wanted, changes
  usual = bench.preview.actions[:left]
  tap_on :keys_left_field
  tap_on "Remove a"
  assert_equal (usual - [:a]).sort, bench.preview.actions[:left].sort
  assert_equal Vec2[400, 180], bench.preview.canvas
end

test "a script is written, attached, and opened at its line" do
  opened = nil
  File.write("#{Desk::ROOT}/bin/code", "")
  variables = { "PATH" => "#{Desk::ROOT}/bin", "VISUAL" => "code -n" }
  Wisp::Native.define_singleton_method(:environment) { |name| variables.fetch(name, "") }
  Wisp::Native.define_singleton_method(:run_program) { |words, _must_succeed| opened = words }
  edit_shapes
  pick "ball"
  tap_on :attach_script
  tap_on "New script…"
  type "Bounce around"
  press :enter
  step
  assert_includes source, "radius: 10 do\n    script BounceAround\n  end"
  line = source.lines.index("  def setup\n") + 1
  tap_on "game.rb:#{line}"
  tap_on "Save and open"
  assert_equal ["code", "-n", "--goto", "#{bench.workspace.path("game.rb")}:#{line}"], opened.drop(2)
  assert_equal source, on_disk
end

test "the view shows the game, zooms about the pointer, pans, and turns the lights off" do
  edit game_with(<<~RUBY)
    scene :main do
      world :topdown do
        ambient :black
        spawn(at: [-20, 300]) { render :rect, size: 30, color: "#00ff00" }
      end
    end
  RUBY
  color = -> { screenshot[*spot([-20, 300]).to_a.map(&:round)] }
  tap_on :grid
  hover spot([100, 300])
  before = spot([100, 300])
  wheel(-1)
  assert spot([100, 300]).distance_to(before) < 0.01
  hold :mouse_right
  hover before
  hover before + [200, 0]
  release :mouse_right
  assert spot([100, 300]).distance_to(before + [200, 0]) < 0.01
  assert color.call[1] < 40
  tap_on :lights
  assert color.call[1] > 100
end

test "the code follows a drag before it ends, and a click on a line selects what that makes" do
  edit_shapes
  drag_halfway [60, 55], [70, 58]
  assert_includes code_shown, "9rect:door,at:[50,43],size:[40,30],color::red"
  assert_equal SHAPES, source
  release :mouse_left
  step
  tap_on :line_10
  assert_equal ["ball"], bench.selection.map(&:title)
end

test "a drag begins where the button went down, however far the pointer has gone in that frame" do
  edit_shapes
  editor.view.tick(editor.view.viewport.to_view([160, 55]), true, editor.view.viewport.to_view([60, 55]))
  assert_equal ["door"], bench.selection.map(&:title)
end

test "an item of a row takes the row along, unless it has been selected" do
  edit_shapes
  pull thing("Two").center, thing("Two").center + [10, 0]
  assert_equal ["block :bar, at: [110, 100], layout: :row, gap: 4 do"], changes
  pick "Two"
  pull thing("Two").center, thing("Two").center + [0, 6]
  assert_includes source, %(text "Two", at: [0, 6])
end

test "things are lined up" do
  edit_shapes
  pull [20, 20], [230, 90]
  tap_on :align_bottom
  tap_on :align_right
  assert_equal ["rect :door, at: [170, 40], size: [40, 30], color: :red"], changes
end

test "what is copied is pasted beside itself, and what is cut goes into another scene" do
  edit game_with("#{SHAPES}\nscene :other do\nend\n")
  pick "bar"
  ctrl :c
  ctrl :v
  assert_includes source, "  end\n  block :bar_2, at: [108, 108], layout: :row, gap: 4 do\n    text \"One\"\n"
  right_click spot([60, 55])
  tap_on "Cut"
  tap_on :scene_other
  right_click spot([60, 55])
  tap_on "Paste"
  assert source.end_with?("scene :other do\n  rect :door, at: [40, 40], size: [40, 30], color: :red\nend\n")
  assert_equal 1, source.scan(":door").size
end

test "several things are dragged to another parent at once" do
  edit_shapes
  pull [20, 20], [230, 90]
  drag :"thing_#{thing("door").index}", to: :"thing_#{thing("bar").index}"
  assert_equal %w[One Two door ball], thing("bar").children.map(&:title)
  assert_equal %w[door ball], bench.selection.map(&:title)
  ctrl :z
  assert_equal SHAPES, source
end

test "the palette is searched, and its field keeps the keys to itself" do
  edit_shapes
  pick "door"
  tap_on :search
  type "slidx"
  press :backspace
  step
  assert_equal [:add_slider], editor[:palette].content.children.map(&:name)
  assert_equal SHAPES, source
end

test "shortcuts are on the keys that have their letters" do
  edit_shapes
  pull [60, 55], [70, 55]
  input.define_singleton_method(:label) { |button| { w: "Z", z: "W" }.fetch(button, "?") }
  ctrl :z
  refute_equal SHAPES, source
  ctrl :w
  assert_equal SHAPES, source
end

test "what is scaled to nothing is listed, and a prefab's keywords show their defaults" do
  edit game_with(<<~RUBY)
    prefab(:bat) { |speed: 2.5, name: "Bo"| render :circle, radius: speed }
    scene :main do
      block(:popup, scale: 0) { text "Hello" }
      world { spawn :bat }
    end
  RUBY
  pick "Hello"
  pick "bat"
  assert_equal %w[2.5 Bo], [editor[:speed_field].value, editor[:name_field].value]
  fill_in :speed_field, "4"
  assert_includes source, "spawn :bat, speed: 4 }"
end

test "a place that a tween overrules is left alone, but not one that it only adds to" do
  edit game_with(<<~RUBY)
    scene :main do
      rect(:sliding, y: 900, size: 80) { |made| tween made, 0.3, y: 20 }
      rect(:hopping, y: 300,
                     size: 80) { |made| tween made, 0.3, y: made.y + 5 }
    end
  RUBY
  pull [40, 60], [140, 90]
  assert_includes status, "moved by other code, so its place at game.rb:2"
  assert_empty bench.workspace.unsaved
  pull [40, 340], [140, 350]
  assert_includes source, "rect(:hopping, y: 310, x: 100,\n"
end

test "the view is not empty in the frame of an edit" do
  edit_shapes
  pull [60, 55], [70, 55]
  seen = screenshot[*spot([70, 55]).to_a.map(&:round)]
  assert seen.first > 200
end
