# Redraws the launcher's will-o'-the-wisp, and Wisp's icon:  wisp eval assets/art/launcher_mark.rb
require_relative "toolkit"

# A smooth picture, so it adds up light where pixel art would choose inks.
module LauncherMark
  extend self

  Noise = Art::Noise

  SIZE = 160
  HEART = [78, 98].freeze
  HALO_REACH = 59
  # From the faintest light to the brightest.
  COLORS = [[30, 90, 210], [44, 160, 232], [104, 222, 244], [196, 250, 252], [255, 255, 255]].freeze
  # Each tongue of flame is [the points of its curve, its radii along the way, its brightness].
  TONGUES = [[[HEART, [66, 58], [112, 56], [90, 12]], [29, 19, 7, 0.4], 0.6],
             [[[70, 102], [44, 80], [68, 66], [57, 42]], [19, 9, 4, 0.4], 0.36],
             [[[88, 104], [112, 88], [102, 76], [116, 58]], [17, 8, 3, 0.4], 0.36],
             [[[78, 103], [72, 80], [90, 72], [89, 50]], [20, 13, 4, 0.4], 0.62]].freeze
  # Each mote is [x, y, radius].
  MOTES = [[40, 66, 2.2], [122, 38, 1.8], [68, 24, 1.5], [126, 104, 1.4], [32, 104, 1.1]].freeze
  BEADS = 90
  ICON_SIZE = 128

  # @return [Image]
  def image
    tongues = TONGUES.map { |points, radii, strength| [beads(points, radii), strength] }
    image = Image.new(SIZE, SIZE)
    SIZE.times { |y| SIZE.times { |x| image[x, y] = color(light(tongues, x, y)) } }
    image
  end

  # On a dark tile, so that it shows on any desktop.
  # @param mark [Image]
  # @return [Image]
  def icon(mark)
    Image.new(ICON_SIZE, ICON_SIZE).paint do |canvas|
      canvas.rect [4, 4], ICON_SIZE - 8, color: "#111a36", outline: "#2d3f73", outline_width: 2, corner_radius: 26
      canvas.image mark, at: [8, 4], size: 114
    end
  end

  # @param points [Array<Array<Numeric>>]
  # @param radii [Array<Numeric>]
  # @return [Array<Array<Float>>] circles along the curve, as x, y and radius
  def beads(points, radii)
    (0..BEADS).map { |step| (points.transpose + [radii]).map { |values| Noise.bezier(values, step.to_f / BEADS) } }
  end

  # @param tongues [Array<Array>] circles and a brightness for each
  # @param x [Integer]
  # @param y [Integer]
  # @return [Float] from 0 to 1
  def light(tongues, x, y)
    distance = Math.hypot(x - HEART[0], y - HEART[1])
    lights = tongues.map { |circles, strength| shine(circles, x, y) * strength * (0.55 + (0.45 * y / HEART[1])) }
    lights << (Noise.ease(Noise.falloff(distance, HALO_REACH)) * 0.72) << Noise.ease(Noise.falloff(distance, 30))
    lights << (shine(MOTES, x, y) * 0.9)
    1 - lights.reduce(1) { |dark, amount| dark * (1 - amount) }
  end

  # @param circles [Array<Array<Numeric>>]
  # @param x [Integer]
  # @param y [Integer]
  # @return [Float] 1 inside the circles, with a soft edge and a faint glow beyond it
  def shine(circles, x, y)
    outside = circles.map { |across, down, radius| Math.hypot(x - across, y - down) - radius }.min
    (Noise.ease(((1.8 - outside) / 5).clamp(0, 1)) * 0.66) + ((Noise.falloff([outside, 0].max, 12)**2) * 0.34)
  end

  # @param light [Float]
  # @return [Array<Integer>]
  def color(light)
    place = (light**2.2) * (COLORS.size - 1)
    index = [place.floor, COLORS.size - 2].min
    rgb = COLORS[index].zip(COLORS[index + 1]).map { |from, to| Noise.mix(from, to, place - index).round }
    rgb + [([light * 1.25, 1].min * 255).round]
  end
end

mark = LauncherMark.image
mark.save("#{__dir__}/../launcher/wisp.png")
LauncherMark.icon(mark).save("#{__dir__}/../icon.png")
