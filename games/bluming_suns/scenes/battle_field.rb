# The picture in the battle view: two lines of units, on the ground or in the sky, and the shots between them.
class BattleField
  Fighter = Struct.new(:unit, :at, :left, :health, :struck, :lunge)
  Missile = Struct.new(:from, :to, :phase, :progress)

  SIZE = Vec2[1000, 372]
  RANKS = 4
  # How high each kind of shot arcs.
  ARCS = { indirect: 150, air: 20, direct: 0, close: 0 }.freeze
  WRECK = "#2a2028b0".freeze

  attr_reader :sparks

  # @param opening [Hash{Symbol => Object}] the report that began the battle
  # @param painting [TerrainPainting]
  # @param building [Building, nil] what is fought over
  # @param sun [Integer] the stage
  def initialize(opening, painting, building, sun)
    @sun = sun
    @planet = opening[:defenders].first[:planet]
    @painting = painting
    @building = building
    @cells = [:attackers, :defenders].map { |side| opening[side].first[:cell] }
    most = [opening[:attackers].size, opening[:defenders].size].max
    @size = most <= 3 ? 128 : 136 - (most * 2.6)
    @fighters = (line_up(opening[:attackers], -1) + line_up(opening[:defenders], 1)).to_h { |one| [one.unit[:id], one] }
    @missiles = []
    @sparks = Sparks.new
  end

  # @param id [Integer]
  # @return [Fighter]
  def [](id) = @fighters[id]

  # @param shot [Hash{Symbol => Object}]
  # @return [Missile] to be flown by changing its `progress`
  def launch(shot)
    shooter = self[shot[:by]]
    shooter.lunge = shot[:phase] == :close ? 70 : -9
    forward = shooter.left ? -1 : 1
    muzzle = chest_of(shooter) + [@size * 0.3 * forward, 0]
    goal = chest_of(self[shot[:unit]]) + (shot[:amount].zero? ? [26 * forward, 30] : [0, 0])
    Missile.new(muzzle, goal, shot[:phase], 0.0).tap { |missile| @missiles << missile }
  end

  # @param missile [Missile]
  # @param shot [Hash{Symbol => Object}]
  # @return [void]
  def land(missile, shot)
    @missiles.reject! { |other| other.equal?(missile) }
    return @sparks.dust(missile.to) if shot[:amount].zero?

    target = self[shot[:unit]]
    target.health = [target.health, shot[:health]].min
    target.struck = 1.0
    @sparks.blast(missile.to, shot[:health].zero? ? 2.2 : 0.9)
  end

  # @param seconds [Float]
  # @return [void]
  def update(seconds)
    @sparks.update(seconds)
    @fighters.each_value do |fighter|
      fighter.struck = [fighter.struck - (seconds * 5), 0].max
      fighter.lunge *= 0.86
    end
  end

  # @param canvas [Canvas]
  # @return [void]
  def draw(canvas)
    @cells.last ? draw_ground(canvas) : draw_orbit(canvas)
    Pieces.building(canvas, @building.type, @building.owner, Vec2[SIZE.x - 100, 130], 180) if @building
    @fighters.values.sort_by { |fighter| fighter.at.y }.each { |fighter| draw_fighter(canvas, fighter) }
    @missiles.each { |missile| draw_missile(canvas, missile) }
    @sparks.draw(canvas)
  end

  # @return [void]
  def release = @backdrop&.release

  private

  def chest_of(fighter) = fighter.at - [0, @size * 0.2]
  def backdrop = @backdrop ||= @painting.close_up([@cells.first || @cells.last, @cells.last], SIZE)

  def draw_ground(canvas)
    canvas.image backdrop, size: SIZE
    canvas.rect [0, 0], SIZE, color: "#1a0c2038"
    draw_heights(canvas) unless @cells.first
  end

  # Attackers from above have the night behind them, which thins toward the ground.
  def draw_heights(canvas)
    (0..SIZE.x * 0.6).step(10) do |x|
      canvas.rect [x, 0], [10, SIZE.y], color: [10, 6, 22, (255 * (((SIZE.x * 0.6) - x) / 200).clamp(0, 1)).round]
    end
    canvas.image "stars.png", frame: [400, SIZE.y], tint: "#ffffff90"
  end

  def draw_orbit(canvas)
    Globes.stars(canvas, SIZE)
    Globes.globe(canvas, @planet, Vec2[SIZE.x / 2, 70], 54, sun: @sun)
  end

  # Those who fight at close quarters stand in front, and the guns behind.
  def line_up(units, side)
    ordered = units.sort_by { |unit| [UnitType[unit[:type]].weapons.key?(:close) ? 0 : 1, unit[:id]] }
    per_rank = units.size <= 9 ? 3 : RANKS
    front = units.size > 12 ? 80 : 130
    ordered.each_slice(per_rank).with_index.flat_map do |rank, depth|
      rank.each_with_index.map do |unit, place|
        back = front + (depth * @size * 0.98)
        Fighter.new(unit, stand(side, back, (place - ((rank.size - 1) / 2.0)) / per_rank), side > 0, unit[:health], 0,
                    0)
      end
    end
  end

  # `across` runs from -0.5, at the far edge of the field, to 0.5.
  def stand(side, back, across) = Vec2[(SIZE.x / 2) + (side * (back + (across * 60))), SIZE.y * (0.59 + (across * 0.8))]

  def draw_fighter(canvas, fighter)
    type, owner = fighter.unit.values_at(:type, :owner)
    at = fighter.at + [(fighter.left ? -1 : 1) * (fighter.lunge - (fighter.struck * 7)), 0]
    return Pieces.unit(canvas, type, owner, at, @size, left: fighter.left, tint: WRECK) if fighter.health.zero?

    Pieces.unit(canvas, type, owner, at, @size, left: fighter.left, pose: fighter.lunge > 8 ? 1 : 0)
    if fighter.struck > 0
      Pieces.unit(canvas, type, owner, at, @size, left: fighter.left, tint: [255, 70, 50, (fighter.struck * 255).round])
    end
    Pieces.health_bar(canvas, fighter.health / Tuning::FULL_HEALTH.to_f, fighter.at + [-24, @size * 0.16], 48)
  end

  def draw_missile(canvas, missile)
    trail = [0.16, 0.08, 0].map do |behind|
      share = [missile.progress - behind, 0].max
      missile.from.lerp(missile.to, share) - [0, Math.sin(share * Math::PI) * ARCS[missile.phase]]
    end
    canvas.lines trail, color: missile.phase == :air ? "#a8ecffd0" : "#ffd880d0", width: missile.phase == :close ? 2 : 3
    Pieces.mark(canvas, Sparks::GLOW, trail.last, missile.phase == :indirect ? 44 : 28, "#fff0c0")
  end
end
