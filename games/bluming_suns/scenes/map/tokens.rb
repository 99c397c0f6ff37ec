# The map's Unit layer. Each stack is its mightiest unit on a base of its house's colour, over a data field.
class Tokens
  # What a stack is drawn from, worked out once and not in every frame.
  Token = Struct.new(:stack, :cell, :type, :health, :lamp, :housed)

  SIZE = 126
  FOOT = Vec2[0, 14]
  # A stack in a building stands aside, smaller and on a medallion, so that both can be told apart.
  HOUSED_FOOT = Vec2[32, 42]
  HOUSED_SIZE = 84
  # From farther away, bases and whole data fields would hide the neighbouring stacks.
  DETAILED_FROM_ZOOM = 0.5
  STRIDES_PER_SECOND = 9
  BLINKS_PER_SECOND = 1.4

  # @param map [MapView]
  def initialize(map)
    @map = map
    @lens = map.lens
    @facing_left = {}
    @stamps = Stamps.new(@lens, SIZE) { |canvas, token| draw_token(canvas, token, Vec2[0, 0], 0) }
  end

  # @param canvas [Canvas]
  # @param time [Numeric]
  # @return [void]
  def draw(canvas, time)
    @time = time
    chosen = @map.chosen.first&.cell
    @stamps.spoil unless @mood == [chosen, @map.prompting]
    @mood = [chosen, @map.prompting]
    @stamps.draw(canvas, tokens, chosen)
    draw_walker(canvas, @map.walker) if @map.walker
  end

  private

  def wave(speed, delay = 0) = Math.sin(((@time * speed) + delay) * Math::PI * 2)

  def tokens
    board = @map.board
    return @tokens if @revision == board.revision

    @revision = board.revision
    planet = @map.painting.planet
    housed = board.buildings.to_h { |building| [planet.key(building.cell), true] }
    @tokens = board.stacks.map { |stack| token_for(stack, housed[planet.key(stack.cell)]) }
  end

  def token_for(stack, housed)
    face = stack.max_by { |unit| prominence(unit) }
    Token.new(stack, stack.cell, face.type, stack.health, lamp_of(stack), housed)
  end

  # A ship stands for its stack, since it is what a player looks for; and what moves comes before what does not.
  def prominence(unit)
    return Float::INFINITY if unit.kind.ship?

    unit.kind.moves.zero? ? 0 : unit.kind.might + 1
  end

  def lamp_of(stack)
    return unless stack.owner == @map.me
    return :idle if stack.any?(&:idle?)
    return :move if stack.any? { |unit| unit.orders.any? }

    :sentry if stack.any?(&:sentry)
  end

  def draw_walker(canvas, walker)
    from, to = walker.from, walker.to
    walker.stack.each { |unit| @facing_left[unit.id] = to.x < from.x } unless to.x == from.x
    pose = 1 + ((@time * STRIDES_PER_SECOND).floor % 2)
    token = token_for(walker.stack, false)
    at = @lens.project(from.lerp(to, walker.progress))
    return draw_token(canvas, token, at, pose) unless walker.flying

    draw_figure(canvas, token, at + (FOOT * @lens.zoom), SIZE * @lens.zoom, pose)
  end

  def draw_token(canvas, token, at, pose)
    size = (token.housed ? HOUSED_SIZE : SIZE) * @lens.zoom
    at += (token.housed ? HOUSED_FOOT : FOOT) * @lens.zoom
    detailed = @lens.zoom >= DETAILED_FROM_ZOOM
    draw_base(canvas, token, at, size) if detailed || token.housed
    draw_figure(canvas, token, at, size, pose)
    below = (at + [0, (size * 0.17) + 4]).round
    detailed ? draw_field(canvas, token, below) : draw_badge(canvas, token, below - [0, 6])
  end

  def draw_base(canvas, token, at, size)
    ring = { outline: Look::HOUSE_COLORS[token.stack.owner], outline_width: 2.5 }
    return canvas.circle(at - [0, size * 0.19], size * 0.43, color: "#e8dcc0", **ring) if token.housed

    canvas.circle at, [size * 0.37, size * 0.21], color: "#140c1668", **ring
  end

  def draw_figure(canvas, token, at, size, pose)
    leader = token.stack.units.first
    chosen = pose.zero? && @map.chosen.first&.cell == leader.cell
    kind = UnitType[chosen ? @map.chosen.max_by(&:might).type : token.type]
    figure = [canvas, kind.name, leader.owner, at + [0, size * bob(kind, leader.id)], size]
    look = { pose: pose, left: @facing_left.fetch(leader.id) { leader.owner != @map.me } }
    chosen && wave(BLINKS_PER_SECOND) > 0 ? draw_lit(figure, look) : Pieces.unit(*figure, **look)
  end

  # The bright half of a selected stack's blink.
  def draw_lit(figure, look)
    canvas, _type, _owner, at, size = figure
    light = (wave(BLINKS_PER_SECOND) * 255).round
    Pieces.mark(canvas, Sparks::GLOW, at - [0, size * 0.2], size * 1.9, [255, 240, 170, light])
    Pieces.unit(*figure, **look)
    Pieces.unit(*figure, tint: [255, 255, 210, light / 2], **look)
  end

  # Whatever floats or flies rises and falls, and the rest only breathe.
  def bob(kind, id) = wave(0.5, id * 0.3) * (kind.domain != :ground || kind.movement == :hover ? 0.025 : 0.008)

  # Whose it is, how many, how healthy, and whether it waits for orders.
  def draw_field(canvas, token, at)
    canvas.rect at + [-22, -7], [44, 16], color: "#140c16e8"
    Pieces.crest(canvas, token.stack.owner, at + [-16, 1], 19)
    canvas.text token.stack.size, at: at + [2, -7], size: 14, font: :bold, align: :center, color: Look::IVORY
    Pieces.health_bar(canvas, token.health, at + [-22, 9], 44)
    draw_lamp(canvas, token.lamp, at + [20, 1], 1)
  end

  # As a field, but silent about a count of one and about full health.
  def draw_badge(canvas, token, at)
    Pieces.crest(canvas, token.stack.owner, at + [-13, 1], 15)
    if token.stack.size > 1
      canvas.text token.stack.size, at: at + [0, -7], size: 13, font: :bold, align: :center, outline: Pieces::INK
    end
    Pieces.health_bar(canvas, token.health, at + [-14, 8], 28) if token.health < 1
    draw_lamp(canvas, token.lamp, at + [14, 1], 0.8)
  end

  def draw_lamp(canvas, lamp, at, scale)
    return unless lamp && @map.prompting
    return Pieces.icon(canvas, lamp, at, 15 * scale) unless lamp == :idle

    Pieces.mark(canvas, Look::MARKS.index(:dot), at, (46 + (wave(1) * 6)) * scale, Look::GOOD)
  end
end
