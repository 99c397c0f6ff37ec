# Paints the map. The cursor follows the mouse or steps with the directions, and all that is painted between a press
# and its release is one step to undo.
module Brush
  PAINT = [:mouse_left, :confirm].freeze
  RUB_OUT = [:mouse_right, :delete, :pad_x].freeze
  STEPS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] }.freeze
  # These paint every square that they are dragged over. The others put down one thing.
  SMEARING = [:wall, :floor, :erase, :rub_out].freeze

  private

  def take_brush
    @tool = :wall
    @speech = ""
    @cursor = scenario.ends.first
    on(:press, *PAINT) { |press| begin_stroke(@tool, press.key) }
    on(:press, *RUB_OUT) { |press| begin_stroke(:rub_out, press.key) }
    on_hold { |way| step_cursor(way) }
  end

  def pointed_square = (world.mouse / Board::SQUARE).to_a.map(&:floor)

  def over_map?
    left, top, width, height = world.bounds
    within = input.mouse.x.between?(left, left + width) && input.mouse.y.between?(top, top + height)
    within && scenario.plan.include?(pointed_square)
  end

  # How far across and down the board the player is pointing, from 0 to 1.
  def pointer_share
    return Vec2[@cursor.first / (shown_size.x - 1), @cursor.last / (shown_size.y - 1)] unless @by_mouse

    left, top, width, height = world.bounds
    Vec2[((input.mouse.x - left) / width).clamp(0, 1), ((input.mouse.y - top) / height).clamp(0, 1)]
  end

  def step_cursor(way)
    @by_mouse = false
    move_cursor (Vec2.from(@cursor) + STEPS[way]).to_a.map(&:to_i)
  end

  def move_brush
    @by_mouse = true if input.mouse_moved?
    move_cursor(@by_mouse && over_map? ? pointed_square : @cursor)
    end_stroke if @stroke && !input.down?(@stroke[:button])
  end

  # A fast drag skips squares, so those between are painted too.
  def move_cursor(square)
    goal = [square.first.clamp(0, scenario.plan.width - 1), square.last.clamp(0, scenario.plan.height - 1)]
    until @cursor == goal
      axis = (goal.first - @cursor.first).abs >= (goal.last - @cursor.last).abs ? 0 : 1
      @cursor = @cursor.dup
      @cursor[axis] += goal[axis] <=> @cursor[axis]
      dab if @stroke && SMEARING.include?(@stroke[:tool])
    end
  end

  def begin_stroke(tool, button)
    by_mouse = button.start_with?("mouse")
    return if @stroke || (by_mouse && !over_map?)
    return finish_carving if carving?

    @cursor = pointed_square if by_mouse
    @stroke = { tool: tool, button: button, from: @cursor }
    dab unless tool == :room
  end

  def dab
    tool = @stroke[:tool]
    tool = scenario.things.key?(@cursor) ? :erase : :floor if tool == :rub_out
    refusal = scenario.paint(@cursor, tool, @speech)
    return tell(t("editor.#{refusal}")) if refusal

    @news_until = 0
    play Sounds[SMEARING.include?(tool) ? :step : :flask]
    world.burst middle_of(@cursor), count: 5, color: Look::PAPER, speed: 20..50, life: 0.25, size: 1
    show_scenario
  end

  def end_stroke
    open_room if @stroke[:tool] == :room
    @stroke = nil
    commit
  end

  # A click without a drag makes the smallest room.
  def room_corners
    return [-1, 1].map { |way| @cursor.map { |part| part + way } } if @stroke[:from] == @cursor

    @stroke[:from].zip(@cursor).map(&:minmax).transpose
  end

  def open_room
    (left, top), (right, bottom) = room_corners
    (left..right).to_a.product((top..bottom).to_a).each { |square| scenario.paint(square, :floor) }
    play Sounds[:crack]
  end

  def draw_brush(canvas)
    return frame_squares(canvas, *room_corners, Look::GOLD) if @stroke && @stroke[:tool] == :room

    side = Board::SQUARE * camera.zoom
    unless SMEARING.include?(@tool) || scenario.things.key?(@cursor)
      canvas.image "assets/tokens.png", frame: [16, 16], index: Look::TOKENS.index(@tool), size: side,
                                        at: mark_point(@cursor) - [side / 2, side / 2], tint: "#ffffffa0"
    end
    frame_squares canvas, @cursor, @cursor, Look::GOLD
  end
end
