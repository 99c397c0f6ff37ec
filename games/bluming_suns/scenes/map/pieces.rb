# Draws what stands on the map. `at` is where a thing stands on the canvas, and `size` the side of its frame there.
module Pieces
  extend self

  # Each type has its own sheets, so that only those that are seen take memory.
  SHEETS = UnitType::ALL.keys.to_h { |type| [type, "units/#{type}.png"] }.freeze
  SMALL_SHEETS = UnitType::ALL.keys.to_h { |type| [type, "units/#{type}_small.png"] }.freeze
  UNIT_FOOT = Vec2[0.49, 0.73]
  FRAMES_PER_FACING = 3
  FIRST_LIVERY_FRAME = FRAMES_PER_FACING * 2
  # Below this size the half-size sheet is the sharper.
  SMALL_BELOW = 72
  BUILDING_FOOT = Vec2[0.46, 0.7]
  HEALTH_COLORS = [Look::BAD, "#ffd050", Look::GOOD].freeze
  INK = "#140c16".freeze

  # @param canvas [Canvas]
  # @param type [Symbol]
  # @param owner [Integer]
  # @param at [Vec2]
  # @param size [Numeric]
  # @param pose [Integer] 0 at rest, and 1 or 2 on the move
  # @param left [Boolean] which way it faces
  # @param tint [Color, nil] in place of its colours: for wrecks and flashes
  # @return [void]
  def unit(canvas, type, owner, at, size, pose: 0, left: false, tint: nil)
    small = size < SMALL_BELOW
    sheet = small ? SMALL_SHEETS[type] : SHEETS[type]
    frame = small ? 64 : 128
    corner = at - (UNIT_FOOT * size)
    index = left ? FRAMES_PER_FACING + pose : pose
    canvas.image sheet, at: corner, size: size, frame: frame, index: index, tint: tint
    return if tint

    canvas.image sheet, at: corner, size: size, frame: frame, index: FIRST_LIVERY_FRAME + index,
                        tint: Look::HOUSE_COLORS[owner]
  end

  # @param canvas [Canvas]
  # @param type [Symbol]
  # @param owner [Integer]
  # @param at [Vec2]
  # @param size [Numeric]
  # @param shield [Numeric, nil] how brightly its shield shines, from 0 to 1
  # @return [void]
  def building(canvas, type, owner, at, size, shield: nil)
    place = { at: at - (BUILDING_FOOT * size), size: size, frame: 160, index: Tuning::BUILDINGS.keys.index(type) }
    canvas.image "buildings.png", **place
    canvas.image "buildings_livery.png", tint: Look::HOUSE_COLORS[owner], **place
    canvas.image "shield.png", at: at - [size / 2, size * 0.7], size: size, tint: white(shield) if shield
  end

  # @param canvas [Canvas]
  # @param name [Symbol] of Look::ICONS
  # @param at [Vec2] its middle
  # @param size [Numeric]
  # @param tint [Color, nil]
  # @return [void]
  def icon(canvas, name, at, size, tint: nil)
    canvas.image "icons.png", at: at - [size / 2, size / 2], size: size, frame: 48, index: Look::ICONS.index(name),
                              tint: tint
  end

  # @param canvas [Canvas]
  # @param owner [Integer]
  # @param at [Vec2] its middle
  # @param size [Numeric]
  # @return [void]
  def crest(canvas, owner, at, size) = icon(canvas, Look::ICONS[owner], at, size, tint: Look::HOUSE_COLORS[owner])

  # @param canvas [Canvas]
  # @param index [Integer] of marks.png
  # @param at [Vec2] its middle
  # @param size [Numeric]
  # @param tint [Color]
  # @return [void]
  def mark(canvas, index, at, size, tint)
    canvas.image "marks.png", at: at - [size / 2, size / 2], size: size, frame: 64, index: index, tint: tint
  end

  # @param canvas [Canvas]
  # @param share [Numeric] from 0 to 1
  # @param at [Vec2] its top left
  # @param width [Numeric]
  # @return [void]
  def health_bar(canvas, share, at, width)
    color = HEALTH_COLORS[(share * HEALTH_COLORS.size).ceil - 1]
    canvas.rect at, [width, 6], color: INK
    canvas.rect at + [1, 1], [(width - 2) * share, 4], color: color
  end

  # @param opacity [Numeric] from 0 to 1
  # @return [Color]
  def white(opacity) = [255, 255, 255, (opacity * 255).round.clamp(0, 255)]
end
