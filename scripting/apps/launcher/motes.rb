# Specks of light that rise behind the launcher.
class Motes < Script
  Mote = Struct.new(:x, :y, :radius, :speed, :phase)

  COUNT = 36
  RADII = (1.0..2.6)
  SPEEDS = (5.0..16.0)
  SWAY = 14
  GLOW = [127, 227, 255].freeze
  FAINTEST = 18
  TWINKLE = 46

  # @return [void]
  def setup
    width, height = canvas_size
    @motes = Array.new(COUNT) { Mote.new(rand(width), rand(height), rand(RADII), rand(SPEEDS), rand(Math::PI)) }
  end

  # @param dt [Float]
  # @return [void]
  def update(dt)
    @motes.each do |mote|
      mote.y = (mote.y - (mote.speed * dt)) % canvas_size.y
      mote.phase += dt
    end
  end

  # @param canvas [Canvas]
  # @return [void]
  def draw(canvas)
    @motes.each do |mote|
      wave = Math.sin(mote.phase)
      canvas.circle [mote.x + (wave * SWAY), mote.y], mote.radius, color: GLOW + [FAINTEST + (TWINKLE * wave.abs)]
    end
  end
end
