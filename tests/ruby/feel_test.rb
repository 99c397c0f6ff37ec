def start_with_box
  start { rect :box, at: [100, 50], size: [40, 20], color: :red }
  scene[:box]
end

def start_with_object
  start do
    world :topdown do
      spawn(at: [60, 40]) do
        render :circle, radius: 9, color: :black, name: :shadow
        sprite Image.new(8, 8, :blue)
      end
    end
  end
  world.first
end

test "a shake moves a component, and leaves it where it was" do
  box = start_with_box
  box.shake 6, seconds: 0.2
  places = Array.new(6) { step.then { box.x } }
  assert places.max > 101 && places.min < 99
  wait 0.2
  assert_equal [100, 50], box.at.to_a
end

test "shakes and pulses that overlap do not add up" do
  box = start_with_box
  5.times do
    box.shake
    box.pulse 2
    step 4
    assert_in_delta 1.9, box.scale.x, 0.11
  end
  wait 0.5
  assert_equal [[100, 50], [1, 1]], [box.at.to_a, box.scale.to_a]
end

test "a component that is moved while it shakes stays moved" do
  box = start_with_box
  box.shake
  step 3
  box.at = [10, 10]
  wait 0.5
  assert_equal [10, 10], box.at.to_a
end

test "a shake of the root moves the whole scene" do
  box = start_with_box
  scene.root.shake 8
  assert_in_delta 108, box.bounds.first, 0.01
end

test "a flash covers a block and then is gone" do
  box = start_with_box
  box.flash :white, seconds: 0.2
  step 6
  assert_in_delta 128, screenshot[110, 60][1], 2
  wait 0.2
  assert_equal [255, 0, 0, 255], screenshot[110, 60]
  assert_empty box.children
end

test "a flash colours a text for a moment" do
  start { text :score, "12", color: :white }
  scene[:score].flash :red
  assert_equal [255, 0, 0, 255], scene[:score].color
  wait 0.2
  assert_equal [255, 255, 255, 255], scene[:score].color
end

test "an object's sprite flashes and shakes, while the object and its other parts stay" do
  object = start_with_object
  object.flash :white
  object.shake 2
  assert_equal [[60, 40], [0, 0], [2, 0]], [object.position, object[:shadow].offset, object.sprite.offset].map(&:to_a)
  assert_equal [255, 255, 255, 255], screenshot[61, 40]
  wait 0.4
  assert_equal [0, 0, 255, 255], screenshot[57, 40]
end

test "an object may be destroyed while it reacts" do
  object = start_with_object
  object.pulse part: :shadow
  object.destroy
  wait 0.5
  assert_equal 0, world.count
end

test "mistakes in a reaction get a sentence" do
  object = start_with_object
  assert_raises(ArgumentError, "shadow") { object.flash part: :shadwo }
  assert_raises(TypeError, "must be a number") { object.shake "hard" }
  assert_raises(ArgumentError, "seconds") { scene.root.flash seconds: -1 }
end

test "floating text starts on its component, rises and is gone" do
  box = start_with_box
  label = scene.float_text(12, at: box, rise: 30, seconds: 0.5)
  assert_equal [120, 60], label.at.to_a
  wait 0.45
  assert_text "12"
  assert_in_delta 30, label.y, 0.1
  wait 0.1
  refute_text "12"
end

test "floating text keeps its place in a world, and is not saved" do
  object = start_with_object
  label = scene.float_text("ouch", at: object, rise: 0)
  world.camera.position += [25, 0]
  step
  assert_equal [35, 40], label.at.to_a
  save_game :slot
  load_game :slot
  refute_text "ouch"
end

test "floating texts are limited" do
  start_with_box
  150.times { |number| scene.float_text(number, at: [0, 0]) }
  assert_equal (50...150).map(&:to_s), texts
end
