# Draws the attacks over the map: shots in flight, and the beams, arcs and rings that fade in a moment.
class Sparks < Entity
  include Palette

  Flare = Struct.new(:kind, :from, :extent, :colors, :age)
  SECONDS = { ring: 0.38, beam: 0.3, arc: 0.26 }.freeze
  MOST_FLARES = 40
  TAIL = 6
  # A shot rises by this share of the way that it flies.
  LOB = 0.22
  KINK = 15

  # @return [Battle, nil] whose shots it draws
  attr_writer :battle
  # @return [Float] how far the battle is into its next tick
  attr_writer :fraction

  # @param map [MapView]
  # @return [void]
  def setup(map:)
    self.z = 5
    @map = map
    @flares = []
    @fraction = 0.0
  end

  # @param kind [Symbol] :ring, :beam or :arc
  # @param from [Vec2]
  # @param extent [Numeric, Vec2, Array<Vec2>] a ring's radius, a beam's end, or the points that an arc leaps to
  # @param colors [Array<Color>] two
  # @return [void]
  def flare(kind, from, extent, colors)
    extent = lightning([from, *extent]) if kind == :arc
    @flares.shift if @flares.size >= MOST_FLARES
    @flares << Flare.new(kind, from, extent, colors, 0.0)
  end

  # @param dt [Float]
  # @return [void]
  def update(dt)
    @flares.reject! { |flare| (flare.age += dt / SECONDS[flare.kind]) >= 1 }
  end

  # @param canvas [Canvas]
  # @return [void]
  def draw(canvas)
    @flares.each { |flare| send(:"draw_#{flare.kind}", canvas, flare, 1 - flare.age) }
    @battle&.shots&.each { |shot| draw_shot(canvas, shot) }
  end

  private

  def lightning(points)
    kinks = points.each_cons(2).flat_map do |from, to|
      count = (from.distance_to(to) / KINK).ceil + 1
      aside = from.direction_to(to).rotate(90)
      Array.new(count) { |step| from.lerp(to, step.to_f / count) + (aside * (step.zero? ? 0 : rand(-7.0..7.0))) }
    end
    kinks << points.last
  end

  def draw_ring(canvas, flare, life)
    radius = flare.extent * (1 - (life**3))
    canvas.circle flare.from, radius, color: sheer(flare.colors.last, life * 0.22)
    canvas.circle flare.from, radius, outline: sheer(flare.colors.first, life * 1.3), outline_width: 2 + (life * 8)
    canvas.circle flare.from, radius, outline: sheer(SUN, life * 1.5), outline_width: 0.5 + (life * 2)
  end

  def draw_beam(canvas, flare, life)
    aside = flare.from.direction_to(flare.extent).rotate(90)
    waist = flare.from.lerp(flare.extent, 0.8)
    [[13, sheer(flare.colors.last, 0.35)], [7, sheer(flare.colors.first, 0.9)], [3, :white]].each do |width, color|
      half = aside * width * life
      canvas.polygon [flare.from + (half / 2), waist + half, flare.extent, waist - half, flare.from - (half / 2)],
                     color: color
      canvas.circle flare.from, (width + 2) * life, color: color
    end
  end

  def draw_arc(canvas, flare, life)
    canvas.lines flare.extent, color: sheer(flare.colors.last, life * 0.4), width: 10 * life
    canvas.lines flare.extent, color: sheer(flare.colors.first, life * 2), width: 1 + (4.5 * life)
    canvas.lines flare.extent, color: sheer(SUN, life * 2), width: 2 * life
  end

  # A comet on a low arc, with a tail of its gem's colours.
  def draw_shot(canvas, shot)
    from = TowerView.socket(shot.tower)
    to = Vec2[shot.target.x, shot.target.y - 8]
    flown = share_flown(shot)
    colors = @map.view_of(shot.tower).colors
    size = 3.2 + ((shot.tower.gem&.grade || 0) * 0.7)
    TAIL.downto(1) do |step|
      fading = 1 - (step / (TAIL + 1.0))
      canvas.circle lob(from, to, flown - (step * 0.055)), (size + 1) * fading, color: sheer(colors.last, fading)
    end
    draw_head(canvas, lob(from, to, flown), size, colors.first)
  end

  def share_flown(shot) = (@battle.now + @fraction - shot.fired_at) / (shot.lands_at - shot.fired_at)

  def draw_head(canvas, point, size, color)
    canvas.circle point, size * 2.1, color: sheer(color, 0.3)
    canvas.circle point, size, color: :white, outline: color, outline_width: size * 0.55
  end

  def lob(from, to, flown)
    flown = flown.clamp(0, 1)
    from.lerp(to, flown) - [0, Math.sin(flown * Math::PI) * from.distance_to(to) * LOB]
  end
end
