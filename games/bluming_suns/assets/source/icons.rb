module SunsArt
  # The interface's icons, 48 pixels square. Each is a list of figures around (0, 0): a filled :shape, a :line,
  # a :disc or a :ring, in gold; or one of those :cut out in ink.
  module Icons
    extend self

    MIDDLE = Vec2[24, 24]
    INK = "#160e1a".freeze
    HEATER = [[-17, -19], [0, -22], [17, -19], [17, 2], [11, 14], [0, 22], [-11, 14], [-17, 2]].freeze
    CROWN = [[-20, -13], [-10, 0], [0, -18], [10, 0], [20, -13], [16, 16], [-16, 16]].freeze
    GROUND = [:line, [[-17, 18], [17, 18]], 5].freeze
    RING = (0..24).map { |step| (Vec2.from_angle(step * 15, 22) * [1, 0.32]).rotate(-20) }.freeze
    EYE = [[-21, 0], [-11, -10], [0, -13], [11, -10], [21, 0], [11, 10], [0, 13], [-11, 10]].freeze

    # @param points [Integer]
    # @param outer [Numeric]
    # @param inner [Numeric]
    # @return [Array<Vec2>]
    def star(points, outer, inner)
      Array.new(points * 2) { |index| Vec2.from_angle((index * 180.0 / points) - 90, index.even? ? outer : inner) }
    end

    # @param degrees [Range]
    # @param radius [Numeric]
    # @param at [Array(Numeric, Numeric)]
    # @return [Array<Vec2>]
    def arc(degrees, radius, at = [0, 0]) = degrees.step(15).map { |angle| Vec2.from_angle(angle, radius) + at }

    FIGURES = {
      crest0: [[:shape, HEATER], [:cut, :line, [[-10, -1], [10, -1]], 6]],
      crest3: [[:shape, HEATER], [:cut, :shape, star(8, 14, 7)]],
      crest2: [[:shape, HEATER], [:cut, :disc, [0, -1], 12], [:disc, [5, -4], 10]],
      crest4: [[:shape, HEATER], [:cut, :line, [[-11, 0], [0, -11], [11, 0]], 5],
               [:cut, :line, [[-9, 11], [0, 1], [9, 11]], 5]],
      crest1: [[:shape, HEATER], [:cut, :line, [[0, -15], [0, 15]], 6], [:cut, :line, [[-12, -4], [12, -4]], 6]],
      crest5: [[:shape, HEATER], [:cut, :shape, CROWN.map { |x, y| [x * 0.6, (y * 0.6) - 2] }]],
      crown: [[:shape, CROWN], [:cut, :line, [[-15, 9], [15, 9]], 2]],
      heart: [[:disc, [-9, -7], 11], [:disc, [9, -7], 11], [:shape, [[-17.5, 0], [0, -6], [17.5, 0], [0, 20]]]],
      space: [[:disc, [0, 0], 13], [:cut, :line, RING.first(13), 7], [:line, RING.first(16), 3],
              [:line, RING.last(4), 3]],
      launch: [[:shape, [[0, -21], [15, -3], [5, -3], [5, 10], [-5, 10], [-5, -3], [-15, -3]]], GROUND],
      land: [[:shape, [[0, 11], [15, -7], [5, -7], [5, -20], [-5, -20], [-5, -7], [-15, -7]]], GROUND],
      hold: [[:shape, [[0, -20], [19, -11], [19, 11], [0, 20], [-19, 11], [-19, -11]]],
             [:cut, :line, [[-19, -11], [0, -2], [19, -11]], 2.5], [:cut, :line, [[0, -2], [0, 20]], 2.5]],
      drop: [[:shape, [[-6, -4], [6, -4], [13, 14], [0, 21], [-13, 14]]], [:line, [[0, -21], [0, -10]], 3],
             [:line, [[-10, -17], [-10, -7]], 3], [:line, [[10, -17], [10, -7]], 3]],
      bombard: [[:shape, star(8, 16, 7).map { |point| point + [-4, 6] }], [:line, [[19, -20], [-2, 4]], 4]],
      gravity: [[:shape, [[-11, -7], [11, -7], [18, 19], [-18, 19]]], [:ring, [0, -13], 7, 4]],
      air: [[:disc, [-11, 5], 9], [:disc, [0, -3], 12], [:disc, [12, 5], 9], [:line, [[-11, 10], [12, 10]], 8]],
      credits: [[:disc, [0, 0], 19], [:cut, :ring, [0, 0], 15, 1.5], [:cut, :shape, star(4, 11, 4)]],
      turn: [[:shape, star(12, 22, 14)], [:cut, :ring, [0, 0], 11, 2]],
      attack: [[:shape, [[19, -19], [17, -9], [-6, 12], [-12, 6], [9, -17]]], [:line, [[-16, 1], [-1, 16]], 4],
               [:line, [[-9, 9], [-18, 18]], 5]],
      armour: [[:shape, HEATER], [:cut, :shape, [[0, -17], [13, -15], [13, 1], [8, 11], [0, 17]]]],
      move: [[:shape, [[-20, -6], [2, -6], [2, -17], [21, 0], [2, 17], [2, 6], [-20, 6]]]],
      scan: [[:shape, EYE], [:cut, :disc, [0, 0], 9], [:disc, [0, 0], 4]],
      stealth: [[:shape, EYE], [:cut, :disc, [0, 0], 8], [:cut, :line, [[-16, 16], [16, -16]], 9],
                [:line, [[-16, 16], [16, -16]], 4]],
      build: [[:line, [[-16, 17], [7, -6]], 6], [:shape, [[-6, -13], [3, -21], [21, -3], [13, 6]]]],
      power: [[:line, [[-13, 18], [-13, 2]], 9], [:line, [[0, 18], [0, -19]], 9], [:line, [[13, 18], [13, -7]], 9]],
      replay: [[:line, arc(-120..150, 15), 5], [:shape, [[-18, -6], [-13, -23], [-1, -7]]]],
      help: [[:line, arc(-180..60, 10, [0, -9]) + [[0, 4], [0, 8]], 6], [:disc, [0, 17], 4]],
      menu: [-12, 0, 12].map { |y| [:line, [[-17, y], [17, y]], 6] },
      next: [[:shape, [[-17, -16], [7, 0], [-17, 16]]], [:line, [[13, -16], [13, 16]], 6]],
      sentry: [[:shape, [[-15, -19], [-8, -19], [-8, -13], [-4, -13], [-4, -19], [4, -19], [4, -13], [8, -13],
                         [8, -19], [15, -19],
                         [15, -6], [10, -2], [13, 20], [-13, 20], [-10, -2], [-15, -6]]],
               [:cut, :line, [[0, 7], [0, 20]], 7]],
      halt: [[:shape, star(4, 20, 20).map { |point| point.rotate(22.5) }], [:cut, :line, [[-11, 0], [11, 0]], 6]],
      disband: [[:line, [[-14, -14], [14, 14]], 7], [:line, [[14, -14], [-14, 14]], 7]],
      health: [[:line, [[0, -17], [0, 17]], 11], [:line, [[-17, 0], [17, 0]], 11]],
      agility: [[:shape, [[6, -22], [-14, 4], [-2, 4], [-6, 22], [14, -5], [2, -5]]]]
    }.freeze

    # @return [Image] in the order of Look::ICONS. Crests are white, to be tinted
    def sheet
      frames = Look::ICONS.map do |name|
        Image.new(48, 48).paint do |canvas|
          figures = FIGURES.fetch(name)
          figures.each { |figure| draw(canvas, figure, INK, 3) unless figure.first == :cut }
          metal = name.to_s.start_with?("crest") ? "#ffffff" : Palette::GOLDS[3]
          figures.each do |figure|
            figure.first == :cut ? draw(canvas, figure.drop(1), INK, 0) : draw(canvas, figure, metal, 0)
          end
        end
      end
      SunsArt.sheet(frames, 8)
    end

    private

    def draw(canvas, (kind, where, size, width), color, swell)
      case kind
      when :shape then canvas.polygon(moved(where), color: color, outline: color, outline_width: swell)
      when :line then canvas.lines(moved(where), color: color, width: size + swell)
      when :disc then canvas.circle(MIDDLE + where, size + (swell / 2.0), color: color)
      when :ring then canvas.circle(MIDDLE + where, size, outline: color, outline_width: width)
      end
    end

    def moved(points) = points.map { |point| MIDDLE + point }
  end
end
