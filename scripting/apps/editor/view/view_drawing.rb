# How a View is drawn. The game is asked for a new picture only when something has changed.
module ViewDrawing
  LOCKED = "#ffb066".freeze

  # @return [String, nil] the error that the game raised while it was being drawn
  attr_reader :trouble

  # @param canvas [Canvas]
  # @return [void]
  def draw(canvas)
    return draw_play(canvas) if @playing
    return unless @bench.preview.ready? && @preview.equal?(@bench.preview)

    draw_picture(canvas, @preview.guest, @viewport, *@viewport.region)
    overlay = Overlay.new(canvas, @viewport)
    overlay.frame(@preview.canvas, @preview.world ? "#0d101780" : Overlay::BEYOND)
    draw_grid(overlay) if @grid
    painting? ? draw_brush(overlay) : draw_selection(overlay)
    @gesture&.draw(overlay)
  end

  private

  def draw_play(canvas)
    draw_picture(canvas, @playing, @stage, [0, 0], @game_canvas.to_a.map(&:to_i)) if @stage
  end

  def draw_picture(canvas, guest, viewport, corner, extent)
    version = [guest, corner, extent, viewport.zoom]
    retake(guest, corner, extent, viewport.zoom) unless version == @version
    @version = version
    at = viewport.to_view(corner).to_a.map(&:round)
    canvas.image @picture, at: at, size: (Vec2.from(extent) * viewport.zoom).to_a.map(&:round) if @picture
  end

  # A pixel-perfect canvas is drawn only at whole steps, so it is drawn larger and then shrunk.
  def retake(guest, corner, extent, zoom)
    @picture&.release
    @picture = nil
    scale = @bench.preview.pixel_perfect? ? zoom.ceil : zoom
    @picture = guest.picture(corner, extent, extent.map { |side| [(side * scale).round, 1].max })
  rescue Guest::Failure => e
    @trouble = e.message
  end

  def draw_grid(overlay)
    map, world = @bench.selection.first, @preview.world
    return overlay.grid(map.corners.first, Vec2.from(map[:cell])) if tiles

    step = Vec2[@grid_size, @grid_size]
    world ? overlay.grid(world[:center], step * world[:zoom]) : overlay.grid(Vec2::ZERO, step)
  end

  def draw_brush(overlay)
    map = @bench.selection.first
    overlay.outline(map, Look::ACCENT)
    return unless @pointer

    corner = map.corners.first + (Vec2.from(Stroke.cell_at(map, @pointer)) * map[:cell])
    overlay.band(corner, corner + map[:cell])
  end

  def draw_selection(overlay)
    pointed = @pointer && !busy? && thing_at(@pointer)
    overlay.outline(pointed, "#ffffff90") if pointed && !backdrop?(pointed)
    @bench.selection.each { |thing| overlay.outline(thing, @bench.placement(thing).lock(:at) ? LOCKED : Look::ACCENT) }
    draw_handles(overlay)
  end

  def draw_handles(overlay)
    current = handles
    current.reaches(@gesture.is_a?(Reshape) ? @gesture.changes : {}).each { |reach| overlay.reach(reach) }
    current.all.each { |handle| overlay.handle(handle, @bench.selection.first) } unless @gesture
  end
end
