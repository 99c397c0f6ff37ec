module SunsArt
  # Pieces that several models share. A `stride` is 0 at rest, and 1 or -1 in the two frames of moving.
  class Model
    # @param stride [Integer]
    # @param suit [Symbol]
    # @param bulk [Numeric]
    # @return [void]
    def soldier(stride, suit, bulk = 1)
      both do |side|
        foot = [((stride * 6) + 2) * side, side * 4.5]
        rod suit, [0, side * 3.5, 18], [*foot, 3], 3.4 * bulk, 2.6 * bulk
        box :black, [*foot, 0], [8, 5, 4]
        ball :livery, [0, side * 7.5 * bulk, 31], 3.8 * bulk * bulk
        rod suit, [0, side * 7.5, 29], [7 + (side * 4), side * 2, 25], 2.4
      end
      lathe :livery, [0, 0, 13], [[7.5 * bulk, 0], [5 * bulk, 7], [7 * bulk, 16], [4, 20]]
      lathe :brass, [0, 0, 19], [[5.8 * bulk, 0], [5.8 * bulk, 2]]
    end

    # @param spots [Array<Array(Numeric, Numeric)>]
    # @param scale [Numeric]
    # @param man [Proc]
    # @return [void]
    def squad(spots, scale, &man) = spots.each { |x, y| place([x, y, 0], scale: scale, &man) }

    # @param length [Numeric]
    # @param apart [Numeric] from the middle to each
    # @param stride [Integer]
    # @return [void]
    def tracks(length, apart, stride)
      both do |side|
        box :black, [0, side * apart, 0], [length - 12, 11, 6], taper: 1.18
        box :black, [0, side * apart, 6], [length, 12, 7], taper: 0.94
        (-2..2).each do |index|
          x = (index * length / 6.0) + (stride * 1.5)
          rod :steel, [x, side * apart, 6], [x, side * (apart + 7), 6], 4.2
        end
      end
    end

    # @param places [Array<Numeric>] of the axles
    # @param apart [Numeric]
    # @param radius [Numeric]
    # @param stride [Integer]
    # @return [void]
    def wheels(places, apart, radius, stride)
      places.product([1, -1]).each do |x, side|
        rod :black, [x, side * (apart - 3), radius], [x, side * (apart + 3), radius], radius
        rod :brass, [x, side * apart, radius], [x, side * (apart + 3.6), radius], radius * 0.4
        spoke = Vec2.from_angle(stride * 60, radius * 0.8)
        y = side * (apart + 3)
        rod :steel, [x - spoke.x, y, radius - spoke.y], [x + spoke.x, y, radius + spoke.y], 1.1
      end
    end

    # @param from [Array<Numeric>]
    # @param to [Array<Numeric>]
    # @param radius [Numeric]
    # @return [void]
    def cannon(from, to, radius)
      rod :steel, from, to, radius * 1.3, radius, radius * 0.9
      rod :brass, from.zip(to).map { |a, b| a + ((b - a) * 0.88) }, to, radius * 1.4
    end

    # @param at [Array<Numeric>]
    # @param height [Numeric]
    # @param length [Numeric] of the cloth
    # @return [void]
    def banner(at, height, length = 18)
      place(at) do
        rod :brass, [0, 0, 0], [0, 0, height], 0.9
        ball :brass, [0, 0, height + 1], 1.8
        folds = [0, 0.35, 0.7, 1].zip([0, 2.5, -1.5, 2]).map do |along, out|
          [-along * length, out, length * (0.3 - (along * 0.12))]
        end
        folds.each_cons(2) do |(x, y, half), (next_x, next_y, next_half)|
          middle = height - (length * 0.35)
          face [[x, y, middle + half], [next_x, next_y, middle + next_half], [next_x, next_y, middle - next_half],
                [x, y, middle - half]], :livery
        end
      end
    end

    # @param length [Numeric]
    # @param beam [Numeric]
    # @param stride [Integer]
    # @return [void]
    def hull(length, beam, stride)
      outline = [[0.5, 0], [0.25, 0.5], [-0.35, 0.5], [-0.5, 0.3], [-0.5, -0.3], [-0.35, -0.5], [0.25, -0.5]]
      sized = ->(grow) { outline.map { |x, y| [x * (length + grow), y * (beam + grow)] } }
      slab :smoke, sized.call(1 + (stride.abs * 3) + stride), [0, 0.5]
      slab :iron, sized.call(-6), [0, 7], taper: 1.06
      slab :livery, sized.call(0), [7, 11]
      slab :wood, sized.call(-5), [11, 11.6]
    end

    # @param at [Array<Numeric>]
    # @param size [Numeric]
    # @param stride [Integer]
    # @return [void]
    def exhaust(at, size, stride)
      rod :fire, at, [at[0] - (size * (2.5 + stride.abs + stride)), at[1], at[2]], size, 0.3
    end

    # @param at [Array<Numeric>]
    # @param radius [Numeric]
    # @param material [Symbol]
    # @return [void]
    def onion_dome(at, radius, material = :brass)
      profile = [[0.85, 0], [1.08, 0.35], [1.05, 0.7], [0.75, 1.1], [0.3, 1.45], [0.1, 1.8], [0.02, 2.5]]
      lathe(material, at, profile.map { |wide, high| [wide * radius, high * radius] })
    end
  end
end
