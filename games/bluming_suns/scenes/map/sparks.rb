# Fire, smoke and dust, for the map and the battle view. They have dice of their own, apart from the rules'.
class Sparks
  Mote = Struct.new(:at, :velocity, :width, :color, :mark, :life, :age)

  GLOW = Look::MARKS.index(:glow)
  PUFF = Look::MARKS.index(:puff)
  FLAMES = [[255, 236, 160], [255, 160, 50], [240, 90, 30]].freeze
  SMOKE = [70, 62, 70].freeze
  DUST = [200, 180, 140].freeze
  BEAM = [190, 240, 255].freeze
  DRAG = 0.92

  def initialize
    @motes = []
    @random = Random.new(0)
  end

  # @param at [Vec2]
  # @param force [Numeric] 1 for a hit, and more for a wreck
  # @return [void]
  def blast(at, force)
    (3 * force).ceil.times { add(at, 60 * force, 20 * force, SMOKE, life: 0.9) }
    (4 * force).ceil.times { add(at, 70 * force, 15 * force, FLAMES.sample(random: @random), life: 0.4) }
    add(at, 0, 90 * force, FLAMES.first, life: 0.25, mark: GLOW)
  end

  # @param at [Vec2]
  # @return [void]
  def dust(at) = 3.times { add(at, 50, 16, DUST, life: 0.5) }

  # @param at [Vec2]
  # @return [void]
  def glitter(at) = 22.times { add(at, 380, 30, FLAMES.first, life: 0.9, mark: GLOW) }

  # @param at [Vec2] under a ship's engines
  # @return [void]
  def exhaust(at)
    add(at + [0, 16], 30, 70, FLAMES[1], life: 0.3, mark: GLOW)
    add(at + [0, 24], 40, 26, DUST, life: 0.8)
  end

  # @param at [Vec2] where a beam from orbit strikes
  # @return [void]
  def lance(at)
    40.times { |step| add(at + [step * 4, step * -16], 0, 56, BEAM, life: 0.3, mark: GLOW) }
    blast(at, 2.5)
  end

  # @return [Boolean] whether all have died away
  def none? = @motes.empty?

  # @param seconds [Float]
  # @return [void]
  def update(seconds)
    @motes.each do |mote|
      mote.age += seconds / mote.life
      mote.at += (mote.velocity - [0, 14]) * seconds
      mote.velocity *= DRAG
    end
    @motes.reject! { |mote| mote.age >= 1 }
  end

  # @param canvas [Canvas]
  # @param lens [Lens, Telescope, nil] if their places are on a planet, or in the sky
  # @return [void]
  def draw(canvas, lens = nil)
    @motes.each do |mote|
      size = mote.width * (1 + mote.age) * (lens ? lens.zoom : 1)
      Pieces.mark(canvas, mote.mark, lens ? lens.project(mote.at) : mote.at, size,
                  [*mote.color, ((1 - (mote.age**2)) * 220).round])
    end
  end

  private

  def add(at, speed, size, color, life:, mark: PUFF)
    velocity = Vec2.from_angle(@random.rand(360), speed * @random.rand(0.3..1.0))
    @motes << Mote.new(at, velocity, size, color, mark, life * @random.rand(0.7..1.2), 0)
  end
end
