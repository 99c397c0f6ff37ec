# Moves the lens by keys, dragging and the wheel, and follows the pointer over the map.
module Steering
  PAN_SPEED = 900
  ZOOM_STEP = 1.2
  # A press that moves farther than this is a drag, and not a click.
  DRAG_START = 8

  private

  def build_steering
    on(:click) { |event| click_map(event.position) unless @dragged }
    on(:click, :right) { |event| click_map(event.position, aiming: true) }
  end

  def click_map(point, aiming: false)
    aloft? ? click_sky(@orrery.thing_at(on_map(point)), aiming: aiming) : click_hex(cell_under(point), aiming: aiming)
  end

  def build_lens_keys
    # Listening for the directions keeps them from moving the focus onto the buttons.
    on(:press, :left, :right, :up, :down) { nil }
    on(:press, :zoom_in, repeat: true) { lens.zoom_by(ZOOM_STEP) }
    on(:press, :zoom_out, repeat: true) { lens.zoom_by(1 / ZOOM_STEP) }
    on(:press, :focus) { centre }
    on(:press, :spaceside) { switch_view }
  end

  def on_map(point) = point - [0, Planetside::BAR_HEIGHT]
  def cell_under(point) = @map.lens.cell_at(on_map(point))

  def steer(seconds)
    over_map = self[:map].hovered?
    lens.pan(input.direction * PAN_SPEED * seconds) unless input.direction.zero?
    lens.zoom_by(ZOOM_STEP**-input.wheel.y, about: on_map(input.mouse)) if over_map && input.wheel.y != 0
    look_at_minimap(input.mouse) if self[:minimap].hovered? && input.down?(:mouse_left) && !@grip
    drag_map(over_map)
    hover(over_map ? input.mouse : nil)
  end

  def hover(point)
    aloft? ? hover_sky(point && @orrery.thing_at(on_map(point))) : hover_hex(point && cell_under(point))
  end

  def hover_sky(thing)
    return if thing == @orrery.hovered

    @orrery.hovered = thing
    describe_sky(thing)
    show_voyage if ready?
  end

  def drag_map(over_map)
    held = input.down?(:mouse_left) || input.down?(:mouse_middle)
    return @grip = @dragged = nil unless held

    @grip ||= input.mouse if over_map
    return unless @grip && (@dragged ||= @grip.distance_to(input.mouse) > DRAG_START)

    lens.pan(@grip - input.mouse)
    @grip = input.mouse
  end

  def hover_hex(cell)
    return if cell == @map.hovered

    @map.hovered = cell
    describe_hex(cell)
    return unless ready?

    @aim ? refresh : show_plan
  end
end
