module RealmArt
  # The interface's nine-slices: parchment in a wooden frame, and buttons like painted tiles.
  module Frames
    extend self

    # The top left quarter of the panel.
    PANEL = <<~ART.freeze
      .kkkkkk.....
      kzyyyxkkkkkk
      kyxxxwpppppp
      kyxyxwoooooo
      kyxxwvmmmmmm
      kxwwvXYYYYYY
      kkonmYZZZZZZ
      .konmYZZZZZZ
      .konmYZZZZZZ
      .konmYZZZZZZ
      .konmYZZZZZZ
      .konmYZZZZZZ
    ART
    PLATE = "..kkkk .kKKKK kKZZZZ kZZZZZ kZZZZZ kZZZZZ".freeze
    # The edge, the top, the face and the underside of a button in each state.
    BUTTONS = { button: "mKYX", button_focused: "qzyw", button_pressed: "qwxx" }.freeze

    # @return [Canvas]
    def panel = whole(Canvas.parse(PANEL))

    # @return [Canvas] a plain label
    def plate = whole(Canvas.parse(PLATE)).map { |ink, _, y| y > 8 && ink != INK ? "Y" : ink }

    # @param name [Symbol] a key of BUTTONS
    # @return [Canvas]
    def button(name)
      edge, top, face, under = BUTTONS.fetch(name).chars
      shape = whole(Canvas.parse("...... ..xxxx .xxxxx .xxxxx .xxxxx .xxxxx"))
      shape.map { |_, _, y| { 1 => top, 9 => under, 10 => under }.fetch(y, face) }.outlined(edge)
    end

    # @return [Canvas] the frames of a sword's arc
    def slash
      frames = [[-70, -10], [-60, 50], [0, 75], [50, 80]].map do |from, to|
        points = [from, (from + to) / 2, to].zip([26, 34, 26]).map { |turn, far| Vec2.from_angle(turn, far) + [16, 32] }
        Canvas.new(56, 64).curve(points.map(&:to_a), WHITE, radii: [0.4, 7, 0.4]).outlined("y")
      end
      Canvas.sheet(frames)
    end

    private

    def whole(quarter)
      half = quarter.mirrored
      Canvas.new(half.width, half.height * 2) { |x, y| half[x, [y, (half.height * 2) - 1 - y].min] }
    end
  end
end
