module SunsArt
  # Photographs a model from above and in front, lit from the upper left, with its shadow and an ink outline.
  class Studio
    Paint = Struct.new(:lit, :shaded, :alpha, :livery)

    SAMPLES = 2 # across each pixel
    ELEVATION = 36 * Math::PI / 180
    RISE = Math.sin(ELEVATION)
    LEVEL = Math.cos(ELEVATION)
    SUN = Model.unit([-0.5, -0.48, 0.74])
    GLINT = Model.unit([SUN[0], SUN[1] - LEVEL, SUN[2] + RISE])
    SHADOW = 0.4
    # Shadows are shorter than that sun would cast, so that they stay on their hex.
    CAST = [0.3, 0.14].freeze
    SHADOW_BIAS = 2.5
    # A step in depth of this much is drawn as a line.
    CREASE = 5
    OUTLINE = [[2, 0], [-2, 0], [0, 2], [0, -2], [2, 2], [-1, -1], [1, -1], [-1, 1], [0, 3]].freeze

    # @param model [Model]
    # @param size [Array(Integer, Integer)]
    # @param foot [Array(Integer, Integer)] the pixel where the model's origin stands
    # @param turn [Numeric] degrees
    # @param scale [Numeric]
    # @param outline [Numeric] its opacity
    def initialize(model, size:, foot:, turn: -32, scale: 1, outline: 0.9)
      @size = size
      @width, @height = size.map { |side| side * SAMPLES }
      @foot = foot.map { |part| part * SAMPLES }
      @outline = outline
      @eye = DepthMap.new(@width, @height)
      @sun = DepthMap.new(@width, @height)
      model.faces.each { |face| draw(face, turn, scale) }
    end

    # @return [Array(Image, Image)] the picture, and the parts of it that take a house's colour
    def pictures
      whole, livery = Array.new(2) { Image.new(@width, @height) }
      rims = rim_pixels
      @height.times do |y|
        @width.times do |x|
          paint = @eye.owners[(y * @width) + x]
          color = paint ? surface(paint, x, y) : backdrop(x, y, rims)
          whole[x, y] = color if color
          livery[x, y] = color if paint&.livery
        end
      end
      [SunsArt.halved(whole), SunsArt.halved(livery)]
    end

    # @return [Image]
    def picture = pictures.first

    private

    def draw(face, turn, scale)
      points = face.points.map { |x, y, z| [*(Vec2[x, y].rotate(turn) * scale).to_a, z * scale] }
      @eye.draw(points.map { |x, y, z| [*on_screen(x, y, z), (y * LEVEL) - (z * RISE)] }, paint_for(face, points))
      @sun.draw(points.map { |x, y, z| [*shadow_of(x, y, z), -z] }, true)
    end

    def on_screen(x, y, z) = [@foot[0] + (x * SAMPLES), @foot[1] - (((y * RISE) + (z * LEVEL)) * SAMPLES)]
    def shadow_of(x, y, z) = on_screen(x + (z * CAST[0]), y + (z * CAST[1]), 0)
    def dot(a, b) = (a[0] * b[0]) + (a[1] * b[1]) + (a[2] * b[2])

    def normal_of(points)
      half = points.size / 2
      diagonals = [[0, half], [1, (half + 1) % points.size]].map do |a, b|
        points[a].zip(points[b]).map { |p, q| p - q }
      end
      normal = Model.unit(Model.cross(*diagonals))
      dot(normal, [0, -LEVEL, RISE]) < 0 ? normal.map(&:-@) : normal
    end

    def paint_for(face, points)
      material = face.material
      color = Palette.rgb(Palette::MATERIALS.fetch(material, material))
      return Paint.new(color, color, 255, false) if Palette::GLOWING.include?(material)

      normal = normal_of(points)
      glint = material.is_a?(Symbol) ? ([dot(normal, GLINT), 0].max**14) * 46 : 0
      sky = 0.92 + (normal[2] * 0.2)
      Paint.new(lighted(color, sky, [dot(normal, SUN), 0].max, glint), lighted(color, sky, 0.08, 0), color[3] || 255,
                material == :livery)
    end

    def lighted(color, sky, sun, glint)
      (0..2).map { |part| (color[part] * ((Palette::SHADE[part] * sky) + (Palette::SUNLIGHT[part] * sun))) + glint }
    end

    def surface(paint, x, y)
      depth = @eye.depths[(y * @width) + x]
      color = shadowed?(x, y, depth) ? paint.shaded : paint.lit
      dim = creased?(x, y, depth) ? 1 - (@outline * 0.45) : 1
      [(color[0] * dim).to_i.clamp(0, 255), (color[1] * dim).to_i.clamp(0, 255), (color[2] * dim).to_i.clamp(0, 255),
       paint.alpha.to_i]
    end

    def shadowed?(x, y, depth)
      up = (@foot[1] - y).fdiv(SAMPLES)
      z = (up * LEVEL) - (depth * RISE)
      @sun.depth_at(*shadow_of((x - @foot[0]).fdiv(SAMPLES), (up * RISE) + (depth * LEVEL), z)) < -z - SHADOW_BIAS
    end

    def creased?(x, y, depth)
      nearer = depth - CREASE
      @eye.depth_at(x, y + 1) < nearer || @eye.depth_at(x - 1, y) < nearer || @eye.depth_at(x + 1, y) < nearer
    end

    def rim_pixels
      rims = {}
      owners = @eye.owners
      owners.each_index do |index|
        next if owners[index].nil? || [1, -1, @width, -@width].all? { |step| owners[index + step] }

        OUTLINE.each { |x, y| rims[index + (y * @width) + x] = true }
      end
      @outline > 0 ? rims : {}
    end

    def backdrop(x, y, rims)
      index = (y * @width) + x
      return Palette.fade(Palette::INK, @outline) if rims[index]

      height = -@sun.depths[index]
      Palette.fade(Palette::INK, @outline.zero? ? [height / 60, SHADOW].min : SHADOW) if height > 0
    end
  end
end
