# The pictures, drawn by code so that the example needs no files. A game would paint the same sheets as PNGs.
module Art
  extend self

  SIDE = 16
  PALETTE = { "." => "#00000000", "_" => "#17332b55", "k" => "#1d2b35", "d" => "#1f5738", "g" => "#2f7a45",
              "l" => "#4f9e52", "b" => "#6b4329", "r" => "#e8503f", "s" => "#f4c9a0", "w" => "#fff3c4" }.freeze
  # Clockwise from the north, as the bits of an autotile's mask are.
  NEIGHBORS = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]].freeze
  # The 47 tiles of a blob, in order: the masks in which each corner comes with both of its sides.
  BLOBS = (0..255).select do |mask|
    corners = [1, 3, 5, 7].select { |corner| (mask >> corner).odd? }
    corners.flat_map { |corner| [corner - 1, (corner + 1) % 8] }.all? { |side| (mask >> side).odd? }
  end

  # @return [Image]
  def water
    image = Image.new(SIDE * 3, SIDE, "#3a78b5")
    [[19, 5, 4, 1], [23, 6, 3, 1], [38, 11, 3, 1], [41, 10, 4, 1]].each { |ripple| image.fill("#7dbbe0", ripple) }
    image
  end

  # @return [Image]
  def bridge
    image = Image.new(SIDE, SIDE, "#6b4329")
    4.times { |plank| image.fill(plank.even? ? "#b07a48" : "#a26d3f", [0, plank * 4, SIDE, 3]) }
    image
  end

  # The second variant has flowers.
  # @return [Image]
  def grass
    plain = blobs([nil, "#4f8f45", "#6aa84f"])
    both = Image.new(plain.width, SIDE * 2)
    [0, SIDE].each { |y| both.draw(plain, at: [0, y]) }
    flowers = picture(["w.....", "g...r.", "....g.", ".l.l..", "..l..."])
    BLOBS.each_index { |index| both.draw(flowers, at: [(index * SIDE) + 5, SIDE + 5]) }
    both
  end

  # @param rows [Array<String>]
  # @return [Image]
  def picture(rows)
    Grid.parse(rows.join("\n"), PALETTE.keys.each_with_index.to_h).to_image((0...PALETTE.size).zip(PALETTE.values).to_h)
  end

  TREE = picture(%w[....dddddd.... ..ddllllggdd.. .dllllglggggd. .dllglgggggdd. dlllggggggggdd dlgglgggggdgdd
                    dgggggggdgggdd dggggdggggdddd .dgdgggdgdddd. .ddggdddddddd. ..dddddddddd.. ....ddbbdd....
                    ......bb...... ......bb...... ...__bbbb__... ....______....])
  BERRIES = picture(%w[..dddddd.. .dlrglggd. dlggggrgdd dgrglgggdd dggggrgdrd _dddddddd_ .________.])
  HERO = picture(%w[...kkkk... ..krrrrk.. .krrrrrrk. kkkkkkkkkk .kssksksk. .kssssssk. ..kwwwwk.. .kswwwwsk.
                    ..kbbbbk.. ..kbkkbk.. ._kk__kk_.])

  private

  # `rim` has a colour for each pixel inward from the edge, and the last fills the middle.
  def blobs(rim)
    image = Image.new(SIDE * BLOBS.size, SIDE)
    BLOBS.each_with_index do |mask, index|
      Grid.new(SIDE, SIDE).each_cell do |x, y|
        depth = depth_at(mask, x, y)
        color = rim[depth.floor.clamp(0, rim.size - 1)] if depth >= 0
        image[(index * SIDE) + x, y] = color if color
      end
    end
    image
  end

  def joined?(mask, step) = (mask >> NEIGHBORS.index(step)).odd?

  # How far a pixel is inside the blob. Only the three neighbours at its own corner matter.
  def depth_at(mask, x, y)
    across, down = [x, y].map { |at| at < SIDE / 2 ? -1 : 1 }
    gap = Vec2[[x, SIDE - 1 - x].min, [y, SIDE - 1 - y].min]
    beside, above, corner = [[across, 0], [0, down], [across, down]].map { |step| joined?(mask, step) }
    return corner ? SIDE : gap.length if beside && above
    return beside ? gap.y : gap.x if beside || above

    radius = (SIDE / 2) - 1
    radius - gap.distance_to([radius, radius]) + 0.5
  end

  SAND_SHEET = blobs(["#bfe6f0", "#c9b478", "#e6d49a"])
  GRASS_SHEET = grass
end
