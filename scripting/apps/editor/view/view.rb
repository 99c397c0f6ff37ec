require_relative "viewport"
require_relative "gestures"
require_relative "handles"
require_relative "overlay"
require_relative "view_drawing"

# The live picture of the scene, and what the mouse does in it.
class View
  include ViewDrawing

  # In the view's pixels: how near a handle counts, and how far a press must go to be a drag.
  REACH = 6
  SLOP = 3
  # What covers this much of the canvas is a backdrop: a drag that starts on it selects, unless it is selected itself.
  BACKDROP = 0.8

  attr_reader :viewport, :lights
  # `tool` is :select or one of Stroke's, and `letter` is the tile that it paints.
  attr_accessor :grid, :snap, :grid_size, :tool, :letter
  # @return [Guest, nil] the game that is being played in the view
  attr_reader :playing
  # @return [Array<Splice>] what the drag that is going on would do to the source
  attr_reader :pending

  # @param bench [Bench]
  def initialize(bench)
    @bench = bench
    @viewport = Viewport.new
    @grid, @snap, @lights = true, false, true
    @grid_size = 8
    @tool = :select
    @pending = []
  end

  # @param on [Boolean]
  # @return [void]
  def lights=(on)
    @lights = on
    @version = nil
    @bench.preview.guest.ask("Survey.light", on) if @bench.preview.ready?
  end

  # @param guest [Guest, nil]
  # @return [void]
  def playing=(guest)
    @playing&.close
    @playing = guest
    @version = @trouble = nil
  end

  # @return [void]
  def fit = @viewport.fit(@bench.preview.canvas, @bench.preview.pixel_perfect?)

  # Brings the selection into the middle if none of it can be seen.
  # @return [void]
  def reveal
    thing = @bench.selection.first
    @viewport.reveal(thing.corners) if thing && !thing.world? && !busy?
  end

  # @return [Numeric] what places are multiples of
  def step = @snap ? @grid_size : 1

  # @return [Boolean] whether a drag is going on
  def busy? = !@press.nil?

  # @return [LetterMap, nil] of the selection, if it can be painted
  def tiles = @bench.selection.one? ? @bench.letter_map(@bench.selection.first) : nil

  # Drops a drag that is going on.
  # @return [void]
  def cancel
    @bench.refresh if @gesture
    end_gesture
  end

  # @param mouse [Vec2] in the view's pixels
  # @param inside [Boolean] whether the pointer is over the view
  # @param pressed [Vec2, nil] where in the view the left button has just gone down
  # @return [void]
  def tick(mouse, inside, pressed)
    follow_preview
    @pointer = inside || pressed || busy? ? @viewport.to_canvas(mouse) : nil
    zoom_by_wheel(mouse, inside)
    return if pan(mouse, inside) || !@bench.preview.ready?

    press(@viewport.to_canvas(pressed)) if pressed
    return unless @press

    drag(@pointer) if input.mouse_moved?
    release unless input.down?(:mouse_left)
  end

  # Selects what is under the pointer, unless that is a part of the selection already.
  # @return [void]
  def select_pointed
    top = @pointer && @bench.preview.ready? ? thing_at(@pointer) : nil
    @bench.selection = [top].compact unless top && selection_at?(@pointer, top)
  end

  # @param mouse [Vec2] in the view's pixels
  # @return [void]
  def tick_game(mouse)
    raise Guest::Failure, @trouble if @trouble

    @stage = Viewport.new
    @stage.size = @viewport.size
    @game_canvas = Vec2.from(@playing.ask("size"))
    @stage.fit(@game_canvas, @bench.preview.pixel_perfect?, 0)
    @playing.tick(@stage.to_canvas(mouse))
    @version = nil
  end

  # @return [Vec2, nil] where the pointer is: in the world if there is one, or else on the canvas
  def pointer_place
    world = @bench.preview.world
    @pointer && world ? (@pointer - world[:center]) / world[:zoom] : @pointer
  end

  # Takes in the Bench's latest scene. When an edit moves the camera, the world stays still in the view, and the
  # canvas's frame moves instead.
  # @return [void]
  def follow_preview
    preview = @bench.preview
    return if preview.equal?(@preview)

    if @framed != [preview.scene, preview.canvas] then fit
    elsif preview.world && @world_center then @viewport.pan += Vec2.from(preview.world[:center]) - @world_center
    end
    @preview, @framed, @world_center = preview, [preview.scene, preview.canvas], preview.world&.[](:center)
    @trouble = nil
    self.lights = false unless @lights
  end

  private

  def handles = Handles.new(@bench, @viewport.zoom, step)
  def painting? = @tool != :select && !tiles.nil?
  def adding? = Wisp::Native.held?(:shift) || Wisp::Native.held?(:ctrl)

  # A touchpad gives the wheel in fractions.
  def zoom_by_wheel(mouse, inside)
    @wheel = inside ? (@wheel || 0) + input.wheel.y : 0
    return if @wheel.abs < 1

    @viewport.step_zoom(@wheel < 0 ? 1 : -1, mouse)
    @wheel = 0
  end

  def panning?
    input.down?(:mouse_middle) || input.down?(:mouse_right) || (input.down?(:space) && input.down?(:mouse_left))
  end

  def pan(mouse, inside)
    @viewport.pan -= (mouse - @held_at) / @viewport.zoom if @held_at && panning?
    @held_at = panning? && !busy? && (inside || @held_at) ? mouse : nil
  end

  def press(point)
    @press = point
    return @gesture = touched(Stroke.new(@bench, @tool, @letter, point)) if painting?

    @handle = handles.all.min_by { |handle| handle.point.distance_to(point) }
    @handle = nil if @handle && @handle.point.distance_to(point) * @viewport.zoom > REACH
  end

  def drag(point)
    return if @gesture.nil? && point.distance_to(@press) * @viewport.zoom < SLOP

    @gesture ||= @handle ? @handle.start.call(@press) : drag_from(@press)
    touched(@gesture).drag(point)
    @pending = @gesture.splices
  rescue Refusal, Guest::Failure
    cancel
    raise
  end

  def end_gesture
    @press = @gesture = nil
    @pending = []
  end

  def touched(gesture)
    @version = nil
    gesture
  end

  def drag_from(point)
    top = thing_at(point)
    top = nil if top && backdrop?(top)
    return handles.move(point) if selection_at?(point, top)
    return Marquee.new(@bench, point, adding? ? @bench.selection : []) unless top

    @bench.selection = [group_of(top)]
    handles.move(point)
  end

  # To drag an item of a menu is to mean the menu, unless the item has been selected first.
  def group_of(thing)
    line = [thing, *thing.ancestors]
    groups = line.first(line.index { |each| !each.laid_out? } + 1)
    groups.reverse.find { |each| !backdrop?(each) && !@bench.placement(each).lock(:at) } || thing
  end

  def selection_at?(point, top)
    return false if top && ([top, *top.ancestors] & @bench.selection).empty?

    @bench.selection.any? { |thing| !thing.world? && thing.kind != :tilemap && under?(thing, point) }
  end

  def release
    gesture, point = @gesture, @press
    end_gesture
    return gesture.finish if gesture

    picked = [thing_at(point)].compact
    @bench.selection = adding? ? (@bench.selection | picked) - (@bench.selection & picked) : picked
  end

  def under?(thing, point) = thing.covers?(point, 2.0 / @viewport.zoom)
  def area_of(thing) = thing.extent.x * thing.extent.y
  def backdrop?(thing) = thing.kind == :tilemap || area_of(thing) >= @bench.preview.canvas.to_a.reduce(:*) * BACKDROP

  # The smallest, since what is large is mostly behind or around what is meant.
  def thing_at(point)
    hits = @bench.things.select { |thing| thing[:shown] && !thing.world? && under?(thing, point) }
    hits.reverse.min_by { |thing| thing.kind == :tilemap ? 0.9 * area_of(thing) : area_of(thing) }
  end
end
