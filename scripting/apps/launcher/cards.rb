# A card is a button with a picture, a title and a line.
module Cards
  include Look

  COVER = Vec2[16, 9]
  INSET = 8
  RESTING = "#121a2cd0".freeze
  # `beside` puts the words next to the picture, and not under it.
  Shape = Struct.new(:box, :beside, :title_size, :line_size, :lines)

  private

  # @return [Wisp::Button]
  def add_card(shape, title:, line:, cover: nil, note: nil, sign: nil, &action)
    inner = shape.box - Vec2[INSET * 2, INSET * 2]
    picture = (COVER * (shape.beside ? inner.y / COVER.y : inner.x / COVER.x)).floor
    corner = shape.beside ? Vec2[INSET + picture.x + 18, 16] : Vec2[INSET + 6, INSET + picture.y + 9]
    button("", size: shape.box, padding: 0, color: RESTING, &action).add do
      block(at: [INSET, INSET], size: picture, color: NIGHT, corner_radius: 6) { add_cover(cover, picture, sign) }
      add_words(shape, corner, title, line, note)
    end
  end

  def add_cover(cover, room, sign)
    return add_sign(sign) if sign

    picture = image(cover || "launcher/wisp.png", anchor: :center)
    whole = Vec2.from(picture.bounds.last(2))
    picture.size = whole * [room.x / whole.x, room.y / whole.y].min
  rescue Wisp::FileError, RangeError, ArgumentError
    # A project's damaged picture must not stop the launcher.
    cover ? add_cover(nil, room, nil) : raise
  end

  # A plus or a folder, in a ring.
  def add_sign(sign)
    block anchor: :center, size: 84, corner_radius: 42, color: "#7fe3ff18", outline: GLOW, outline_width: 2 do
      next add_folder_icon(GLOW, anchor: :center, scale: 1.7) if sign == :folder

      [[36, 4], [4, 36]].each { |size| rect anchor: :center, size: size, corner_radius: 2, color: GLOW }
    end
  end

  def add_words(shape, corner, title, line, note)
    width = shape.box.x - corner.x - INSET - 6
    lines = note ? shape.lines - 1 : shape.lines
    block at: corner, layout: :column, gap: shape.beside ? 8 : 4 do
      text shortened(title, width, shape.title_size, font: :bold), size: shape.title_size, font: :bold, color: INK
      text wrapped(line, width, shape.line_size, lines: lines), size: shape.line_size, color: FAINT, line_spacing: 1.1
    end
    return unless note

    text shortened(note, width, 13, font: :mono, keep: :end),
         anchor: :bottom_left, at: [corner.x, -10], size: 13, font: :mono, color: GLOW, alpha: 0.75
  end
end
