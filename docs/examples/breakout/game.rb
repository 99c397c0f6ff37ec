# A whole game: bounce a ball off a paddle, and break every brick.
game "Breakout" do
  background "#141428"
end

ROW_COLORS = ["#ff5d73", "#ff9e4a", "#ffd95a", "#6fe08a", "#54c7f5", "#a889ff"].freeze
COLUMNS = 12
BRICK = Vec2[92, 28]
PADDLE = Vec2[160, 20]
STEEPEST = 60 # degrees from straight up, off the paddle's end
FLATTEST = 0.25 # the least share of the ball's speed that is up or down

prefab :wall do |size:|
  render :rect, size: size, color: "#2c2c54"
  body :static, box: size, friction: 0
end

prefab :brick do |color:|
  render :rect, size: BRICK, color: color, corner_radius: 6
  render :rect, size: [BRICK.x - 12, 5], offset: [0, -8], color: "#ffffff60", corner_radius: 2
  body :static, box: BRICK + [4, 4], friction: 0

  on :collide, :ball do
    world.burst self, count: 24, color: color, size: 4..9, area: BRICK, speed: 40..180, gravity: [0, 600]
    destroy
    emit :brick_broken
  end
end

prefab :paddle do
  render :rect, size: PADDLE, color: :white, corner_radius: 10
  body :kinematic, box: PADDLE, friction: 0

  on :update do |dt|
    wanted = input.mouse_moved? ? world.mouse.x : x + (input.axis(:left, :right) * 900 * dt)
    self.x = wanted.clamp(120, 1160)
  end
end

# It rides on the paddle until it is served.
class Ball < Entity
  # @return [void]
  def setup
    @speed = 0
    render :circle, radius: 10, color: :white
    emitter rate: 60, speed: 0, life: 0.25, size: 16, end_size: 0, shape: :circle, color: "#54c7f580"
    body :dynamic, circle: 10, bounce: 1, friction: 0, gravity: 0, sleep: false
    on(:press, :confirm, :mouse_left) { serve if @speed.zero? }
    on(:collide, :paddle) { |paddle| rebound(paddle) }
    on(:collide, :brick) { @speed += 4 }
  end

  # @param _dt [Float]
  # @return [void]
  def update(_dt)
    return self.position = world.first(:paddle).position + [0, -24] if @speed.zero?

    keep_lively
    return if y < 740

    destroy
    emit :ball_lost
  end

  private

  def serve
    @speed = 480
    self.velocity = Vec2[0, -@speed].rotate(rand(-30..30))
  end

  # The player aims by where the ball meets the paddle.
  def rebound(paddle)
    off_center = ((x - paddle.x) / (PADDLE.x / 2)).clamp(-1, 1)
    self.velocity = Vec2[0, -@speed].rotate(off_center * STEEPEST)
    paddle.pulse 1.15
    play :jump, volume: 0.3
  end

  def keep_lively
    way = velocity.normalize
    way = Vec2[way.x, way.y < 0 ? -FLATTEST : FLATTEST] if way.y.abs < FLATTEST
    self.velocity = way.normalize * @speed
  end
end

scene :court do
  @score = 0
  @balls = 3
  world :side do
    [20, 1260].each { |x| spawn :wall, at: [x, 400], size: [40, 800] }
    spawn :wall, at: [640, 32], size: [1280, 64]
    ROW_COLORS.each_with_index do |color, row|
      COLUMNS.times { |column| spawn :brick, at: [112 + (column * 96), 150 + (row * 32)], color: color }
    end
    spawn :paddle, at: [640, 660]
    spawn :ball, at: [640, 636]
  end
  text -> { "Score #{@score}" }, at: [48, 16], size: 28, font: :bold
  text -> { "● " * @balls }, anchor: :top_right, at: [-40, 16], size: 28
  text "Move with the mouse or the arrows. Click or press Space to serve",
       anchor: :center, at: [0, 120], color: "#9a9ac8", visible: -> { @score.zero? }

  on :brick_broken do
    @score += 10
    play :coin, volume: 0.3, pitch: 1 + (@score / 1000.0)
    push :ending, words: "You cleared the wall!" if world.count(:brick).zero?
  end
  on :ball_lost do
    @balls -= 1
    play :hit
    world.camera.shake 10
    @balls.zero? ? push(:ending, words: "You scored #{@score}") : spawn(:ball, at: [640, 636])
  end
  on(:press, :cancel) { push :pause }
end

menu_scene :ending, heading: -> { @words } do |words:|
  @words = words
  item("Play again") { go :court }
  item("Quit") { quit }
end
