# The picture of the hero or of an enemy. The rules move at once, and it catches up.
# It ignores the lighting, so that an enemy is as plain to see in a dark corner as beside a beacon.
class Actor < Entity
  SPEED = 215
  BODY = Vec2[0, -7]
  HAND = Vec2[10, -6]
  OFF_HAND = Vec2[-10, -3]
  LUNGE = 9
  LUNGE_SECONDS = 0.2
  SWING_DEGREES = 100
  BAR = Vec2[20, 2]
  BAR_Y = 12
  ITEM_STATES = Look::ITEMS.each_with_index.to_h.freeze

  # @param who [Hero, Enemy]
  # @return [void]
  def setup(who:)
    self.z = Board::LAYERS[:standing]
    @who = who
    @facing = 1
    @lunge = 0
    @aim = Vec2[0, 0]
    sheet, first = Look.figure(who)
    sprite sheet, frame: Look::FIGURE, offset: BODY, lit: false,
                  states: { idle: { frames: [first, first + 1], fps: 2 },
                            walk: { frames: [first + 2, first + 3], fps: 9 } }
    sprite "shadows.png", frame: [24, 12], frames: [who.is_a?(Hero) ? 1 : 0], offset: [0, 8], z: -2
    [:weapon, :off_hand].each do |name|
      sprite "items.png", name: name, frame: [20, 20], states: ITEM_STATES, lit: false
    end
    add_bar
    refresh
  end

  # Shows what the rules now say.
  # @return [void]
  def refresh
    held = @who.is_a?(Hero) && @who.gear[:off_hand]
    self[:weapon].state = @who.weapon
    self[:off_hand].visible = held ? true : false
    self[:off_hand].state = held if held
    show_health
    pose
  end

  # Out of sight, it need not be seen to walk.
  # @return [void]
  def catch_up
    self.position = Board.center(@who.cell)
  end

  # @param cell [Array<Integer>]
  # @return [void]
  def lunge_at(cell)
    @aim = (Board.center(cell) - Board.center(@who.cell)).normalize
    @facing = @aim.x <=> 0 unless @aim.x.zero?
    @lunge = 1
  end

  # @return [void]
  def fall
    @fallen = true
    flash :white, seconds: 0.15
    tween(self, 0.4, alpha: 0, scale: [1.3, 0.2], y: y + 6, ease: :in_quad) { destroy unless @who.is_a?(Hero) }
  end

  # @param dt [Float]
  # @return [void]
  def update(dt)
    return if @fallen || !visible

    way = Board.center(@who.cell) - position
    sprite.state = way == Vec2::ZERO ? :idle : :walk
    return if sprite.state == :idle && @lunge.zero?

    stride(way, dt)
    @lunge = [@lunge - (dt / LUNGE_SECONDS), 0].max
    pose
  end

  private

  # It hurries when it is more than a cell behind.
  def stride(way, dt)
    @facing = way.x <=> 0 if way.x.abs > 1
    reach = SPEED * dt * [way.length / Board::TILE, 1].max
    self.position = way.length <= reach ? Board.center(@who.cell) : position + (way.normalize * reach)
  end

  def pose
    push = @aim * (LUNGE * @lunge)
    side = Vec2[@facing, 1]
    sprite.offset = BODY + push
    self[:off_hand].offset = (OFF_HAND * side) + push
    self[:weapon].offset = (HAND * side) + (push * 1.6)
    self[:weapon].rotation = SWING_DEGREES * @facing * @lunge
    self[:weapon].flip_x = @facing < 0
  end

  def add_bar
    render :rect, name: :trough, size: BAR + [2, 2], offset: [0, BAR_Y], color: Look::INK, z: 1, lit: false
    render :rect, name: :bar, size: BAR, color: @who.is_a?(Hero) ? Look::LEAF : "#ff5a50", z: 1, lit: false
  end

  def show_health
    most = @who.is_a?(Hero) ? @who.stat(:health) : @who.max_health
    width = (BAR.x * @who.health / most).ceil
    self[:bar].size = [width, BAR.y]
    self[:bar].offset = [(width - BAR.x) / 2.0, BAR_Y]
    [:bar, :trough].each { |part| self[part].visible = @who.is_a?(Enemy) || @who.health < most }
  end
end
