# Plays each lesson's solution up to its picture. screenshots.rb puts this among the solution's tests.

def pose(lesson, &play)
  test "lesson-#{lesson}:" do
    instance_exec(&play)
    screenshot.save "screenshot.png"
  end
end

pose 1 do
  start
  wait 5.2
end

pose 2 do
  start
  world.first(:lander).position = world.first(:pad).position + [-60, -80]
  wait 1.2
  hold :up, :right
  wait 0.7
end

pose 3 do
  start
  wait_until { world.within(world.first(:fox), 50, :beetle).any? }
  press :space
  wait 0.25
end

pose 4 do
  start
  wait 3
  [[60, 40], [160, 75], [255, 95]].each { |place| world.spawn :rock, at: place }
  world.spawn :star, at: world.first(:ship).position
  world.spawn :star, at: [95, 80]
  3.times do
    wait 0.15
    press :space
  end
  wait 0.12
end

pose 5 do
  start
  wait 3.5
  [:gold_slime, :bomb, :slime, :slime].each { |kind| scene.pop_up kind }
  wait 0.3
  click world.first(:slime)
  wait 0.2
end

pose 6 do
  start :main
  wait 4
  click "Feed"
  wait 0.35
end

pose 7 do
  start
  world.first(:fox).position = [190, 116]
  wait 1
  hold :right
  press :space
  wait 0.3
end

pose 8 do
  start
  wait 3.3
end

pose 9 do
  start
  hold :up, seconds: 0.2
  hold :right, seconds: 0.9
  wait 2
end

pose 10 do
  start :main
  press :space
  wait_until(seconds: 20) do
    wisp = world.first(:player)
    gap = world.all(:pillar).select { |pillar| pillar.x > wisp.x - 20 }.first(2).sum(&:y) / 2
    press :space if wisp.y > gap + 12
    texts.include?("3")
  end
end
