module SunsArt
  # Small things that are drawn over the map.
  module Marks
    extend self

    INK = "#160e1a".freeze
    MIDDLE = Vec2[32, 32]
    SIDES = (0..5).map { |side| (side * 60) - 90 }.freeze # in degrees, clockwise from the north

    # @return [Image] white, to be tinted: Look::MARKS, and then a chevron for each side
    def orders
      cross = [[[-13, -13], [13, 13]], [[13, -13], [-13, 13]]]
      chevrons = SIDES.map do |angle|
        stroked([-10, 6].map { |x| [[x - 7, -15], [x + 8, 0], [x - 7, 15]].map { |point| Vec2[*point].rotate(angle) } })
      end
      dot = frame { |canvas| canvas.circle MIDDLE, 10, color: :white, outline: INK, outline_width: 3.5 }
      SunsArt.sheet([dot, stroked(cross), soft("#ffffff", 31, 31), puff, *chevrons])
    end

    # @return [Image] white, to be tinted: the outline of a hex
    def cursor
      corners = (0..5).map { |corner| Vec2[64, 55.5] + Vec2.from_angle(corner * 60, 59) }
      Image.new(128, 128).paint do |canvas|
        canvas.polygon corners, outline: "#160e1a90", outline_width: 8
        canvas.polygon corners, outline: :white, outline_width: 4
      end
    end

    # @return [Image] a breaking wave for each side of a sea hex
    def surf
      frames = SIDES.map do |angle|
        frame do |canvas|
          [[0, 26, 2.2, "#ffffff"], [-7, 17, 1.6, "#ffffff90"]].each do |back, half, width, color|
            crest = (-6..6).map { |n| Vec2[back + 4 - (n * n * 0.13) + (Math.sin(n * 1.6) * 1.1), n * half / 6.0] }
            canvas.lines crest.map { |point| MIDDLE + point.rotate(angle) }, color: color, width: width
          end
        end
      end
      SunsArt.sheet(frames)
    end

    # @return [Image] a row of dabs for each of Look::BRUSHES
    def brushes
      dabs = Look::BRUSHES.values.flat_map do |layers|
        layers.each_with_index.map do |(color, radius), layer|
          soft(color, radius, layer.zero? ? 6 : 1.5).crop([16, 16, 32, 32])
        end
      end
      SunsArt.sheet(dabs, 3)
    end

    private

    def frame(&drawing) = Image.new(64, 64).paint(&drawing)

    def stroked(lines)
      frame do |canvas|
        [[INK, 13], [:white, 6.5]].product(lines).each do |(color, width), line|
          points = line.map { |point| MIDDLE + point }
          canvas.lines points, color: color, width: width
          points.each { |point| canvas.circle point, width / 2.0, color: color }
        end
      end
    end

    def soft(color, radius, feather)
      strength = (Palette.rgb(color)[3] || 255) / 255.0
      image = Image.new(64, 64)
      (0...64).to_a.repeated_permutation(2) do |x, y|
        inside = ((radius - MIDDLE.distance_to([x + 0.5, y + 0.5])) / feather).clamp(0, 1)
        image[x, y] = Palette.fade(color, inside * inside * strength) if inside > 0
      end
      image
    end

    def puff
      frame do |canvas|
        [["#9a9aa4", 2], ["#ffffff", -1]].product((0..6).to_a).each do |(color, shift), lobe|
          canvas.circle MIDDLE + Vec2.from_angle(lobe * 51, 13) + [shift, shift], 12 + (lobe % 3) - shift.abs,
                        color: color
        end
      end
    end
  end
end
