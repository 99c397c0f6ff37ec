module MistArt
  # Icons, gauges and frames for the HUD and the menus.
  module Hud
    extend self

    COMPASS = 24
    COMPASS_CENTER = [11.5, 11.5].freeze
    HEADINGS = 16

    HEART, FLAME, GEM, KEY = Canvas.parse_row(<<~GRID)
      .......... .....F.... .......... ..IIHH....
      .uut..tts. ....FG.... ..EEEDDC.. .IH..HG...
      uWWuttttts ....GGF... .EWEDDDCC. .HH..GG...
      uWutttttss .F.FGHG.F. DDEEEECBBB ..HHGF....
      uuttttttss .GFGHHGFG. .CCDDCBBA. ...IG.....
      .tttttssr. FGGHIHHGGF ..CDDCBA.. ...HG.....
      ..tttssr.. FGHIIIIHGF ...CDCA... ...HHHG...
      ...tssr... FGHIWWIHGF ....CB.... ...HG.....
      ....sr.... .FGHIIHGF. .......... ...HHHG...
      .......... ..FGGGGF.. .......... ...GF.F...
    GRID

    # The left end; the trough repeats its last column.
    BAR_END = Canvas.parse(<<~GRID)
      .kkk..
      kyyxkk
      kyxw54
      kyxkOO
      kHxkPP
      kyxkPP
      kxwkQQ
      kxww32
      kwwvkk
      .kkk..
    GRID
    BAR_WIDTH = 64
    TROUGH = [4, 3, 56, 4].freeze

    PANEL = 24
    # From the outside in, the inks of a frame's [top, sides, bottom]. The last ring fills the middle.
    PANEL_RINGS = ["kkk", "532", "321", "kkk", "QQQ", "PPP"].freeze
    PANEL_CORNER = Canvas.parse(<<~GRID)
      .kkkkkkk
      kyyyyyxk
      kyHxxwwk
      kyxwkkkk
      kyxk....
      kywk....
      kxwk....
      kkkk....
    GRID

    BUTTON = 16
    BUTTON_CORNER = Canvas.parse(<<~GRID)
      kkkkkk
      kWIIHk
      kIHGkk
      kIGk..
      kHk...
      kkk...
    GRID
    BUTTON_RINGS = {
      button: ["kkk", "421", "RQP", "QQQ"],
      button_focused: ["kkk", "IHF", "xwv", "wvv", "vvv"],
      button_pressed: ["kkk", "FFG", "kkv", "k00", "000"]
    }.freeze

    # @return [Art::Canvas]
    def icons
      empty = HEART.map { |_, x, y| Art::Effects::SIDES.all? { |dx, dy| HEART[x + dx, y + dy] } ? "0" : "3" }
      half = HEART.map { |ink, x, y| x < HEART.width / 2 ? ink : empty[x, y] }
      Canvas.sheet([HEART, half, empty, FLAME, GEM, KEY].map { |icon| MistArt.inked(icon) })
    end

    # @return [Art::Canvas] the empty frame, and under it the fuel to draw over it
    def fuel_bar
      half = Canvas.new(BAR_WIDTH / 2, BAR_END.height) { |x, y| BAR_END[[x, BAR_END.width - 1].min, y] }
      fuel = Canvas.new(BAR_WIDTH, BAR_END.height)
      fuel.rect(TROUGH.first(2), TROUGH.last(2)) { |_, y| "IHGF"[y - TROUGH[1]] }
      Canvas.sheet([half.mirrored, fuel], columns: 1)
    end

    # @return [Art::Canvas] the dial with its needle at each heading, clockwise from east
    def compass = Canvas.sheet(Array.new(HEADINGS) { |step| dial.stamp(arrow(step * TURN / HEADINGS)) }, columns: 8)

    # @return [Art::Canvas]
    def dial
      face = Canvas.new(COMPASS, COMPASS).ellipse(COMPASS_CENTER, [11, 11]) do |across, down|
        radius = Math.hypot(across, down)
        next "Hyxxw"[((across + down + 1.42) * 1.75).floor] if radius > 0.84
        next "O" if radius > 0.75

        radius > 0.6 && [across.abs, down.abs].min < 0.1 ? "V" : "P"
      end
      face.outlined(OUTLINE)
    end

    # @param angle [Float] in radians, clockwise from east
    # @return [Art::Canvas] a long bright point and a short dull tail
    def arrow(angle)
      Canvas.new(COMPASS, COMPASS) do |x, y|
        across, down = x - COMPASS_CENTER[0], y - COMPASS_CENTER[1]
        along = (across * Math.cos(angle)) + (down * Math.sin(angle))
        aside = (down * Math.cos(angle)) - (across * Math.sin(angle))
        next unless aside.abs < Noise.falloff(along, along > 0 ? 10 : 6.5) * 2.7

        (along > 0 ? "IG" : "43")[aside < 0 ? 0 : 1]
      end
    end

    # @return [Art::Canvas] the needle alone, pointing east
    def needle = arrow(0).outlined(OUTLINE)

    # @return [Art::Canvas]
    def panel = cornered(plaque(PANEL, PANEL_RINGS, 1), PANEL_CORNER, "Hyxw", "yxwv")

    # @param name [Symbol] a key of BUTTON_RINGS
    # @return [Art::Canvas] the chosen button has brackets in its corners, so that colour is not the only sign
    def button(name)
      plain = plaque(BUTTON, BUTTON_RINGS[name], 2)
      name == :button ? plain : cornered(plain, BUTTON_CORNER, "WIHG", "IHGF")
    end

    # @param canvas [Art::Canvas]
    # @param corner [Art::Canvas] for the top left
    # @param lit [String] inks of the upper corners
    # @param shaded [String] what they become in the lower corners
    # @return [Art::Canvas]
    def cornered(canvas, corner, lit, shaded)
      top = Canvas.new(canvas.width / 2, canvas.height).stamp(corner).mirrored
      bottom = Canvas.new(top.width, top.height) { |x, y| top[x, top.height - 1 - y] }
      canvas.stamp(top).stamp(bottom.recolored(lit, shaded))
    end

    # @param size [Integer]
    # @param rings [Array<String>]
    # @param chamfer [Integer] how much is cut from each corner
    # @return [Art::Canvas]
    def plaque(size, rings, chamfer)
      Canvas.new(size, size) do |x, y|
        across, down = [x, size - 1 - x].min, [y, size - 1 - y].min
        depth = [across, down, across + down - chamfer].min
        side = y < size / 2 ? 0 : 2
        rings.fetch(depth, rings.last)[across < down ? 1 : side] if depth >= 0
      end
    end
  end
end
