# The parts of this lesson's game that are ready-made.
require_relative "kit"

GRAVITY = 520
FLAP = 165
SPEED = 70
PILLAR = Vec2[22, 160]

# Hovers until the first flap, and again after a saved game is loaded.
prefab :player do
  @flying = false
  sprite "wisp.png", frame: 16, fps: 8
  body :sensor, circle: 5
  emitter rate: 30, angle: 170..190, speed: 50..70, life: 0.5, area: 6, size: 1, color: "#8fd8ee"

  on :press, :space, :up, :mouse_left, :pad_a do
    @flying = true
    self.vy = -FLAP
    play :jump, volume: 0.3
  end
  on :update do |dt|
    self.vy += GRAVITY * dt if @flying
    crash unless y.between?(-10, 180)
  end
  on(:collide, :pillar) { crash }
  on :load do |cause|
    @flying = false unless cause == :reload
    self.vy = 0
  end
end

prefab :pillar do
  sprite "pillar.png"
  body :sensor, box: PILLAR
end

# @return [void]
def crash
  play :hit
  emit :crashed
end

# Slides the pillars along, and scores each pair that passes the player.
# @param distance [Float]
# @return [void]
def scroll_by(distance)
  player = world.first(:player)
  passing = world.all(:pillar).any? { |pillar| pillar.x >= player.x && pillar.x - distance < player.x }
  world.all(:pillar).each { |pillar| pillar.x < -PILLAR.x ? pillar.destroy : pillar.x -= distance }
  return unless passing

  @score += 1
  play :coin, volume: 0.4
end

# @return [void]
def add_pillars
  middle = rand(55..125)
  [-1, 1].each { |side| spawn :pillar, at: [335, middle + (side * (@gap + PILLAR.y) / 2)] }
end

# @return [Boolean]
def flying? = world.first(:player).instance_variable_get(:@flying)

# @return [void]
def backstage
  image "night.png"
  world(:side) { spawn :player, at: [80, 80] }
  usual_rules
  text -> { @score }, anchor: :top, at: [0, 6], size: 16, color: GOLD, outline: INK
  text "Space flaps. Esc goes to the title", anchor: :bottom, at: [0, -4], outline: INK, visible: -> { !flying? }
  on :update do |dt|
    next unless flying?

    scroll_by SPEED * dt
    add_pillars if world.all(:pillar).none? { |pillar| pillar.x > 220 }
  end
end
