module SunsArt
  # A miniature, put together from simple solids. x points forward, y to the left and z up; a unit is about a pixel.
  class Model
    Face = Struct.new(:points, :material)
    TURN = Math::PI * 2

    attr_reader :faces

    # In the block, `self` is the model.
    # @param arguments [Array<Object>] for the block
    # @param shape [Proc]
    def initialize(*arguments, &shape)
      @faces = []
      instance_exec(*arguments, &shape)
    end

    # @param points [Array<Array<Numeric>>] the corners of a convex face
    # @param material [Symbol, Array<Numeric>] a key of Palette::MATERIALS, or a colour
    # @return [void]
    def face(points, material) = @faces << Face.new(points, material)

    # Moves, scales and turns whatever the block adds.
    # @param at [Array<Numeric>]
    # @param scale [Numeric]
    # @param turn [Numeric] degrees about the upright
    # @return [void]
    def place(at, scale: 1, turn: 0)
      first = @faces.size
      yield
      @faces.drop(first).each do |face|
        face.points = face.points.map do |x, y, z|
          flat = Vec2[x, y].rotate(turn) * scale
          [flat.x + at[0], flat.y + at[1], (z * scale) + at[2]]
        end
      end
    end

    # @yieldparam side [Integer] 1 for the left, and -1 for the right
    # @return [void]
    def both(&side) = [1, -1].each(&side)

    # @param count [Integer]
    # @param radius [Numeric]
    # @param phase [Numeric] in steps
    # @return [Array<Array(Float, Float)>] points around a circle
    def around(count, radius, phase = 0.5)
      Array.new(count) { |index| Vec2.from_angle((index + phase) * 360.0 / count, radius).to_a }
    end

    # @param material [Symbol, Array<Numeric>]
    # @param at [Array<Numeric>] the middle of its underside
    # @param size [Array<Numeric>]
    # @param taper [Numeric] the size of its top, against its underside
    # @param lean [Numeric] how far forward its top is
    # @return [void]
    def box(material, at, size, taper: 1, lean: 0)
      rings = [[1, 0, 0], [taper, lean, size[2]]].map do |scale, shift, rise|
        [[-1, -1], [1, -1], [1, 1], [-1, 1]].map do |x, y|
          [at[0] + shift + (x * size[0] * scale / 2.0), at[1] + (y * size[1] * scale / 2.0), at[2] + rise]
        end
      end
      loft(material, rings)
    end

    # @param material [Symbol, Array<Numeric>]
    # @param outline [Array<Array(Numeric, Numeric)>] convex, as seen from above
    # @param heights [Array(Numeric, Numeric)] of its underside and its top
    # @param taper [Numeric]
    # @return [void]
    def slab(material, outline, heights, taper: 1)
      loft(material, [1, taper].zip(heights).map { |scale, z| outline.map { |x, y| [x * scale, y * scale, z] } })
    end

    # An upright solid of revolution: a tower, a dome, a cone.
    # @param material [Symbol, Array<Numeric>]
    # @param at [Array<Numeric>]
    # @param profile [Array<Array(Numeric, Numeric)>] radius and height, from the bottom
    # @param sides [Integer]
    # @return [void]
    def lathe(material, at, profile, sides: 14)
      loft(material, profile.map { |radius, z| around(sides, radius).map { |x, y| [at[0] + x, at[1] + y, at[2] + z] } })
    end

    # @param material [Symbol, Array<Numeric>]
    # @param at [Array<Numeric>] its centre
    # @param radius [Numeric]
    # @param tall [Numeric] its height, against its width
    # @return [void]
    def ball(material, at, radius, tall: 1)
      profile = (0..7).map { |step| [Math.sin(step * TURN / 14) * radius, -Math.cos(step * TURN / 14) * radius * tall] }
      lathe(material, at, profile, sides: 12)
    end

    # A round bar between two points, with its radii evenly spaced along it.
    # @param material [Symbol, Array<Numeric>]
    # @param from [Array<Numeric>]
    # @param to [Array<Numeric>]
    # @param radii [Array<Numeric>]
    # @return [void]
    def rod(material, from, to, *radii)
      radii *= 2 if radii.size == 1
      along = to.zip(from).map { |a, b| a - b }
      across, over = square_to(along)
      rings = radii.each_with_index.map do |radius, index|
        share = index / (radii.size - 1.0)
        around(radii.max > 4 ? 14 : 7, radius).map do |u, v|
          (0..2).map { |axis| from[axis] + (along[axis] * share) + (across[axis] * u) + (over[axis] * v) }
        end
      end
      loft(material, rings)
    end

    # @param a [Array<Numeric>]
    # @param b [Array<Numeric>]
    # @return [Array<Numeric>]
    def self.cross(a, b) = [(a[1] * b[2]) - (a[2] * b[1]), (a[2] * b[0]) - (a[0] * b[2]), (a[0] * b[1]) - (a[1] * b[0])]

    # @param vector [Array<Numeric>]
    # @return [Array<Float>] of length 1
    def self.unit(vector)
      length = [Math.sqrt(vector.sum { |part| part * part }), 1e-9].max
      vector.map { |part| part / length }
    end

    private

    def square_to(along)
      across = Model.unit(Model.cross(along, along[0].zero? && along[1].zero? ? [1, 0, 0] : [0, 0, 1]))
      [across, Model.unit(Model.cross(along, across))]
    end

    def loft(material, rings)
      face(rings.first, material)
      face(rings.last, material)
      rings.each_cons(2) do |lower, upper|
        lower.each_index { |index| face([lower[index - 1], lower[index], upper[index], upper[index - 1]], material) }
      end
    end
  end
end
