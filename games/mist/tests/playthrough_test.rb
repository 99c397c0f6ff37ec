require_relative "driver"

test "a bot plays from the title to a win, and then quits" do
  start
  driver = Driver.new(self)
  driver.play_until { scene.name == :ending && scene.run.outcome == :escaped }
  run = scene.run
  assert_text "You escaped"
  assert run.kills > 1, "it fought more than the Warden"
  assert run.key?
  wait 6
  assert run.bag[:gem] > 0
  assert_equal run.bag[:gem], world.count(:falling_gem)
  assert(world.all(:falling_gem).all? { |gem| gem.y.between?(0, canvas_size.y) })

  driver.play_until(seconds: 5) { quit? }
  assert_scene :title
end

test "a bot that never fights is slain, and is led back to the title" do
  start
  driver = Driver.new(self, Bot.new(reckless: true))
  driver.play_until { scene.name == :ending }
  assert_text "You were slain"
  assert_equal 0, scene.run.health

  driver.play_until(seconds: 5) { scene.name == :title }
  refute_text "Continue"
end

test "confirm alone starts the tutorial, and once that is done, Classic" do
  { tutorial: 2, classic: 3 }.each do |mode, presses|
    start
    presses.times do
      press :pad_a
      step
    end
    assert_scene mode
    store[:tutored] = true
  end
end
