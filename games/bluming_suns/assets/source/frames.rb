module SunsArt
  # The interface's nine-slices and ornaments: black lacquer, wine-red silk and gilt scrollwork.
  module Frames
    extend self

    GOLDS = Palette::GOLDS
    LACQUER = "#1b1019".freeze
    # The top and the bottom of the silk, and the shade of the gilt.
    BUTTONS = {
      button: ["#43202e", "#25111c", 2], button_focused: ["#8a3040", "#4a1626", 4],
      button_pressed: ["#1c0c14", "#3a1824", 3]
    }.freeze

    # @param name [Symbol] a key of BUTTONS
    # @return [Image] with a border of 10
    def button(name)
      top, bottom, shade = BUTTONS[name]
      Image.new(48, 40).paint do |canvas|
        (2..37).each do |y|
          cut = [7 - y, y - 32, 2].max
          canvas.rect [cut, y], [48 - (cut * 2), 1], color: Palette.fade(Palette.mix(top, bottom, y / 36.0))
        end
        canvas.polygon chamfered(48, 40, 1.5, 6), outline: "#0c060c", outline_width: 3
        canvas.polygon chamfered(48, 40, 2, 6), outline: GOLDS[shade], outline_width: 1.4
        canvas.line [9, 4.5], [39, 4.5], color: "#ffffff20"
      end
    end

    # @return [Image] with a border of 12
    def panel
      Image.new(48, 48).paint do |canvas|
        canvas.rect [0, 0], 48, color: "#160c16f4", outline: "#0a050a", outline_width: 2
        canvas.rect [2, 2], 44, outline: GOLDS[2], outline_width: 1.4
        canvas.rect [5, 5], 38, outline: GOLDS[0], outline_width: 1
        corners(48) { |place| canvas.polygon [[1, 1], [11, 2], [5, 5], [2, 11]].map(&place), color: GOLDS[3] }
      end
    end

    # @return [Image] with a border of 72
    def window
      Image.new(160, 160).paint do |canvas|
        canvas.rect [6, 6], 148, color: LACQUER, outline: "#0a050a", outline_width: 3
        [[8, 0, 7], [9, 2, 4], [9, 4, 1], [17, 1, 1]].each do |inset, shade, width|
          canvas.rect [inset, inset], 160 - (inset * 2), outline: GOLDS[shade], outline_width: width
        end
        corners(160) { |place| corner_piece(canvas, place) }
      end
    end

    # @return [Image] a flourish to go under a heading
    def rule
      Image.new(280, 24).paint do |canvas|
        [1, -1].each do |side|
          place = ->(point) { Vec2[140 + (point[0] * side), 12 + point[1]] }
          gild(canvas, [[44, 0], [136, 0]].map(&place), 1.2)
          [1, -1].each { |up| gild(canvas, scroll([28, 5 * up], 5.5, -90 * up, -up).unshift([48, 0]).map(&place), 1.4) }
          gild(canvas, [[8, 0], [20, 0]].map(&place), 1.4)
        end
        jewel(canvas, Vec2[140, 12], 6)
      end
    end

    # @return [Image] wall silk, which repeats
    def damask
      Image.new(320, 240, "#1e101b").paint do |canvas|
        (0..8).to_a.product((0..4).to_a).each do |column, row|
          next if (column + row).odd?

          middle = Vec2[column * 40, row * 60]
          canvas.polygon Icons.star(4, 13, 4).map { |point| middle + (point * [0.8, 1.5]) }, color: "#2e1724"
          [[1, 1], [1, -1], [-1, 1], [-1, -1]].each do |flip|
            curl = scroll([17, 17], 10, 200, 1).unshift([0, 44], [4, 26])
            canvas.lines curl.map { |point| middle + (Vec2.from(point) * flip) }, color: "#2a1521", width: 2.4
          end
        end
      end
    end

    # @param at [Array(Numeric, Numeric)]
    # @param radius [Numeric]
    # @param angle [Numeric] where it starts
    # @param way [Integer] 1 winds clockwise
    # @return [Array<Vec2>] a spiral, from the outside in
    def scroll(at, radius, angle, way)
      (0..26).map { |step| Vec2.from_angle(angle + (step * 20 * way), radius * (1 - (step / 31.0))) + at }
    end

    # @param canvas [Canvas]
    # @param points [Array<Vec2>]
    # @param width [Numeric]
    # @return [void]
    def gild(canvas, points, width)
      canvas.lines points, color: "#0a050a", width: width + 2.4
      canvas.lines points, color: GOLDS[2], width: width
      canvas.lines points.map { |point| point - [0.4, 0.5] }, color: GOLDS[4], width: width * 0.4
    end

    # @param canvas [Canvas]
    # @param at [Vec2]
    # @param radius [Numeric]
    # @return [void]
    def jewel(canvas, at, radius)
      canvas.polygon Icons.star(8, radius * 1.9, radius).map { |point| at + point }, color: GOLDS[3], outline: GOLDS[0]
      canvas.circle at, radius * 0.85, color: "#c02838", outline: GOLDS[0]
      canvas.circle at - [radius * 0.25, radius * 0.3], radius * 0.25, color: "#ffc8b8"
    end

    private

    def chamfered(width, height, inset, cut)
      left, right, bottom = inset, width - inset, height - inset
      [[left + cut, inset], [right - cut, inset], [right, inset + cut], [right, bottom - cut], [right - cut, bottom],
       [left + cut, bottom], [left, bottom - cut], [left, inset + cut]]
    end

    def corners(side)
      [false, true].repeated_permutation(2) do |right, low|
        yield ->(point) { Vec2[right ? side - point[0] : point[0], low ? side - point[1] : point[1]] }
      end
    end

    def corner_piece(canvas, place)
      [place, ->(point) { place.call([point[1], point[0]]) }].each do |mirror|
        gild(canvas, scroll([38, 17], 11, 170, 1).unshift([20, 26]).map(&mirror), 2.8)
        gild(canvas, scroll([60, 13], 7.5, 150, -1).unshift([46, 8]).map(&mirror), 2)
      end
      jewel(canvas, place.call([16, 16]), 8)
    end
  end
end
