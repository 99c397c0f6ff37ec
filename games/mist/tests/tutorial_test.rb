require_relative "driver"

test "a bot goes from the title through every lesson, in order" do
  start
  taught = []
  Driver.new(self, Pupil.new).play_until(seconds: 200) do
    taught |= [scene.lesson] if scene.name == :tutorial
    scene.name == :ending
  end
  assert_equal [*Lessons::ALL.keys, nil], taught
  assert_text "You escaped"
  wait 1
  click "Play Classic"
  assert_scene :classic_setup
  assert store[:tutored]
end

test "the tooltip shows the player's own buttons, on the device in use" do
  settings.controls.rebind :talk, [:g, :pad_y]
  start :tutorial
  assert_equal %w[W A S D], texts & %w[W A S D]
  hold :right, seconds: 0.6
  assert_equal ["G"], texts & %w[E G W Y]
  press :pad_left
  step
  assert_equal ["Y"], texts & %w[E G W Y]
end

test "the bars stay until the lesson is learnt, and the pupil cannot die" do
  start :tutorial
  hold :right, seconds: 2.5
  assert_text "These bars will fall"
  assert_equal [5, 9], scene.labyrinth.square_at(scene.hero.position - [12, 0])
  scene.hero.hurt(99, Vec2::ZERO)
  scene.run.spend_fuel(100)
  wait 7
  assert_equal [1, nil], [scene.run.health, scene.run.outcome]
end

test "a pupil who idles, and drinks the only potion from the bag, can still finish" do
  start :tutorial
  press :bag
  click :potion
  press :bag
  driver = Driver.new(self, Pupil.new)
  driver.play_until(seconds: 30) { scene.name == :tutorial && scene.lesson == :brazier }
  scene.run.pass 600
  driver.play_until(seconds: 100) { scene.name == :tutorial && scene.lesson == :spikes }
  assert_equal 0, scene.run.bag[:potion]
end
