# Takes the README's pictures. The README has the command.
require_relative "driver"

ZOOM = 3

def shoot(name)
  scene[:news].visible = false if scene.is_a?(Expedition)
  picture = screenshot
  large = Image.new(picture.width * ZOOM, picture.height * ZOOM)
  (0...picture.width).to_a.product((0...picture.height).to_a).each do |x, y|
    large.fill(picture[x, y], [x * ZOOM, y * ZOOM, ZOOM, ZOOM])
  end
  large.save "#{name}.png"
end

test "a picture of classic", long: true do
  start :classic, seed: 7, size: :small
  Driver.new(self).play_until { world.count(:bolt) >= 7 }
  scene.hero.position = scene.warden.position + [-62, 8]
  hold :right, seconds: 0.05
  step 10
  shoot :classic
end

test "a picture of tutorial", long: true do
  start :tutorial
  Driver.new(self, Pupil.new).play_until { scene.name == :tutorial && scene.lesson == :trade }
  press :hood
  wait 3
  hold :right, seconds: 2.65
  wait 1
  shoot :tutorial
end

test "a picture of infinite", long: true do
  start :infinite, seed: 2, difficulty: :easy
  hall = Wilds::START + (Vec2[18, 4] * Wilds::PIXELS) + [120, 120]
  scene.hero.position = hall + [-8, 28]
  step 30
  world.all(:foe).each(&:destroy)
  wait 5.5
  world.spawn :wraith, at: hall + [48, -34]
  hounds = [[-44, -6], [46, 30]].map { |offset| world.spawn(:hound, at: hall + offset) }
  wait_until { hounds.all? { |hound| hound.state == :wind_up } }
  step 8
  press :attack
  step 6
  shoot :infinite
end

test "a picture of editor", long: true do
  start :editor
  click :spider
  hover scene.screen_point([11, 7])
  shoot :editor
end
