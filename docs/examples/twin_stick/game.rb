# A whole game: move with one hand, aim with the other, and outlast the waves.
game "Twin Stick" do
  background "#0b0d1f"
  action :fire, mouse: :left
  action :aim_left, keys: :j, pad: :right_stick_left
  action :aim_right, keys: :l, pad: :right_stick_right
  action :aim_up, keys: :i, pad: :right_stick_up
  action :aim_down, keys: :k, pad: :right_stick_down
end

ARENA = Vec2[1280, 720]
CYAN = "#5ff2ff".freeze
DRONES = {
  chaser: { color: "#ff5da2", corners: 4, radius: 18, speed: 110, hits: 1 },
  dart: { color: "#ffd95a", corners: 3, radius: 15, speed: 190, hits: 1 },
  hulk: { color: "#8aff80", corners: 6, radius: 32, speed: 60, hits: 6 }
}.freeze

# The player.
class Ship < Entity
  SPEED = 340
  MARGIN = 20

  # @return [void]
  def setup
    render :polygon, points: [[22, 0], [-14, 15], [-6, 0], [-14, -15]], color: CYAN, outline: :white, outline_width: 2
    emitter rate: 50, angle: 160..200, speed: 60..140, life: 0.3, size: 6, end_size: 0, offset: [-10, 0], color: CYAN
    body :sensor, circle: 11
    every(0.11) { shoot if input.down?(:fire) || !stick.zero? }
    on(:collide, :drone) { emit :ship_hit }
  end

  # @param _dt [Float]
  # @return [void]
  def update(_dt)
    self.velocity = input.direction * SPEED
    self.position = [x.clamp(MARGIN, ARENA.x - MARGIN), y.clamp(MARGIN, ARENA.y - MARGIN)]
    self.rotation = direction_to(world.mouse).angle if input.mouse_moved? || input.down?(:fire)
    self.rotation = stick.angle unless stick.zero?
  end

  private

  def stick = Vec2[input.axis(:aim_left, :aim_right), input.axis(:aim_up, :aim_down)]

  def shoot
    spawn :bullet, at: position + Vec2.from_angle(rotation, 20), angle: rotation + rand(-3.0..3.0)
    play :laser, volume: 0.12, pitch: rand(0.9..1.1)
  end
end

prefab :bullet do |angle:|
  render :rect, size: [20, 5], color: :white, corner_radius: 2
  body :sensor, circle: 7
  self.rotation = angle
  self.velocity = Vec2.from_angle(angle, 900)
  after(1.6) { destroy }
end

prefab :drone do |kind:|
  look = DRONES[kind]
  @hits = look[:hits]
  points = Array.new(look[:corners]) { |corner| Vec2.from_angle(corner * 360 / look[:corners], look[:radius]) }
  render :polygon, points: points, color: "#{look[:color]}40", outline: look[:color], outline_width: 3
  body :sensor, circle: look[:radius]

  on :update do |dt|
    self.velocity = velocity.toward(direction_to(world.first(:ship)) * look[:speed], 200 * dt)
    self.rotation += look[:speed] * dt
  end

  on :collide, :bullet do |bullet|
    bullet.destroy
    @hits -= 1
    next flash :white if @hits > 0

    world.burst self, count: 30, speed: 60..320, drag: 3, size: 3..6, color: look[:color], blend: :add
    emit :drone_downed, points: look[:hits] * 10
    destroy
  end
end

scene :arena do
  @score = 0
  @wave = 0
  @shields = 3
  (0..ARENA.x).step(80) { |x| rect at: [x, 0], size: [2, ARENA.y], color: "#171b3a" }
  (40..ARENA.y).step(80) { |y| rect at: [0, y], size: [ARENA.x, 2], color: "#171b3a" }
  world(:topdown) { spawn :ship, at: ARENA / 2 }
  text -> { "Wave #{@wave}    Score #{@score}" }, at: [24, 16], size: 28, font: :bold
  text -> { "▲ " * @shields }, anchor: :top_right, at: [-16, 16], size: 28, color: CYAN
  text "WASD or the left stick moves. The mouse, IJKL or the right stick fires",
       anchor: :bottom, at: [0, -16], color: "#9a9ac8", visible: -> { @score.zero? }

  on(:update) { send_wave if world.count(:drone).zero? }
  on :drone_downed do |event|
    @score += event.points
    play :explosion, volume: 0.25, at: event.source.position
  end
  on(:ship_hit) { lose_shield }
  on(:press, :cancel) { push :pause }
end

# Drones start on an oval round the arena, each a little farther out than the last.
# @return [void]
def send_wave
  @wave += 1
  (6 + (@wave * 3)).times do |number|
    place = (ARENA / 2) + (Vec2.from_angle(rand(360), 0.72 + (number * 0.03)) * ARENA)
    spawn :drone, at: place, kind: DRONES.keys.first(@wave).sample
  end
end

# The blast clears the drones nearby, which gives the player a moment.
# @return [void]
def lose_shield
  ship = world.first(:ship)
  @shields -= 1
  world.within(ship, 220, :drone).each(&:destroy)
  world.burst ship, count: 120, speed: 300..440, life: 0.5, size: 5, color: CYAN
  world.camera.shake 12
  play :hit
  push :ending, score: @score if @shields.zero?
end

menu_scene :ending, heading: -> { "You scored #{@score}" } do |score:|
  @score = score
  item("Play again") { go :arena }
  item("Quit") { quit }
end
