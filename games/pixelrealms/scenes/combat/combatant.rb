# The hero or a creature on the combat popup's stage. Its position is between its feet.
class Combatant < Entity
  POSES = { idle: { frames: 0..3, fps: 6 }, attack: 4, hurt: 5, wind_up: 6, guard: 7 }.freeze
  LIFT = [0, -61].freeze
  CHEST = Vec2[0, -38]
  # How far it leaps for a blow, and ducks away from one.
  LEAP = 120
  DUCK = 22

  # The pose that it goes back to.
  attr_reader :stance

  # @param figure [Symbol]
  # @param forward [Integer] 1 if it faces right, and -1 if left
  # @return [void]
  def setup(figure:, forward:)
    @forward = forward
    @home = position
    @stance = :idle
    sprite "figures/#{figure}.png", frame: Look::FIGURE_SIZE, states: POSES, offset: LIFT, flip_x: forward > 0
    render :circle, radius: figure == :hero ? 22 : 36, scale: [1, 0.18], offset: [0, -1], color: "#19334a50", z: -1
    self.x -= forward * LEAP
    go_home 0.35
  end

  # @param pose [Symbol]
  # @return [void]
  def stance=(pose)
    @stance = pose
    sprite.state = pose
  end

  # @param seconds [Numeric]
  # @return [Wisp::Timer] which ends as the blow lands
  def leap(seconds)
    self.z = 1
    sprite.state = :wind_up
    glide(@forward * LEAP, seconds, :in_back) do
      sprite.state = :attack
      glide(@forward * LEAP, seconds * 0.6) { go_home seconds }
    end
  end

  # @param critical [Boolean]
  # @return [void]
  def suffer(critical)
    sprite.state = :hurt
    flash "#fffdf4c8", seconds: 0.07
    spawn :slash, at: chest, forward: -@forward
    world.burst chest, count: critical ? 26 : 10, colors: [Look::WHITE, Look::GOLD, Look::RED], speed: 60..190,
                       drag: 4, size: 2..4, end_size: 1
    glide(-@forward * (critical ? DUCK : DUCK / 2), 0.22, :out_expo) { go_home 0.15 }
  end

  # @return [void]
  def duck = glide(-@forward * DUCK, 0.15, :out_cubic) { go_home 0.15 }

  # @param color [String]
  # @return [void]
  def glow(color)
    flash color
    world.burst chest, count: 22, color: color, area: [44, 50], angle: -90, speed: 20..60, life: 0.5..0.9, size: 2..3
  end

  # @param words [String]
  # @param color [String]
  # @param size [Integer]
  # @return [void]
  def say(words, color, size: 16)
    world.float_text words, at: @home + [0, -76], color: color, outline: Look::INK, outline_width: 2,
                            size: size, rise: 22
  end

  # @return [void]
  def fall
    self.stance = :hurt
    tween(self, 0.45, alpha: 0)
    world.burst chest, count: 26, shape: :circle, colors: [Look::WHITE, "#fdf2d400"], area: [50, 50], speed: 10..50,
                       size: 10..18, end_size: 2, life: 0.4..0.8
  end

  # @return [void]
  def run_away
    sprite.flip_x = @forward < 0
    glide(-@forward * LEAP * 1.4, 0.35, :in_quad)
  end

  # @return [Vec2]
  def chest = position + CHEST

  private

  def go_home(seconds)
    glide(0, seconds, :out_quad) do
      self.z = 0
      sprite.state = @stance
    end
  end

  def glide(distance, seconds, ease = :linear, &ending)
    @glide&.cancel
    @glide = tween(self, seconds, x: @home.x + distance, ease: ease, &ending)
  end
end

prefab :slash do |forward:|
  sprite "interface/slash.png", frame: [56, 64], fps: 22, loop: false, flip_x: forward < 0, z: 2
  on(:update) { destroy if sprite.finished? }
end
