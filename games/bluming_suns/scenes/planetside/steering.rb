# Moves the lens by keys, dragging and the wheel, and follows the pointer over the map.
module Steering
  PAN_SPEED = 900
  ZOOM_STEP = 1.2
  # A press that moves farther than this is a drag, and not a click.
  DRAG_START = 8

  private

  def build_steering
    on(:click) { |event| click_hex(cell_under(event.position)) unless @dragged }
    on(:click, :right) { |event| click_hex(cell_under(event.position), aiming: true) }
  end

  def build_lens_keys
    # Listening for the directions keeps them from moving the focus onto the buttons.
    on(:press, :left, :right, :up, :down) { nil }
    on(:press, :zoom_in, repeat: true) { @map.lens.zoom_by(ZOOM_STEP) }
    on(:press, :zoom_out, repeat: true) { @map.lens.zoom_by(1 / ZOOM_STEP) }
    on(:press, :focus) { @map.lens.focus(Lens.place_of(cell_in_hand || home)) }
  end

  def on_map(point) = point - [0, Planetside::BAR_HEIGHT]
  def cell_under(point) = @map.lens.cell_at(on_map(point))

  def steer(seconds)
    over_map = self[:map].hovered?
    @map.lens.pan(input.direction * PAN_SPEED * seconds) unless input.direction.zero?
    @map.lens.zoom_by(ZOOM_STEP**-input.wheel.y, about: on_map(input.mouse)) if over_map && input.wheel.y != 0
    look_at_minimap(input.mouse) if self[:minimap].hovered? && input.down?(:mouse_left) && !@grip
    drag_map(over_map)
    hover_hex(over_map ? cell_under(input.mouse) : nil)
  end

  def drag_map(over_map)
    held = input.down?(:mouse_left) || input.down?(:mouse_middle)
    return @grip = @dragged = nil unless held

    @grip ||= input.mouse if over_map
    return unless @grip && (@dragged ||= @grip.distance_to(input.mouse) > DRAG_START)

    @map.lens.pan(@grip - input.mouse)
    @grip = input.mouse
  end

  def hover_hex(cell)
    return if cell == @map.hovered

    @map.hovered = cell
    describe_hex(cell)
    show_plan if ready?
  end
end
