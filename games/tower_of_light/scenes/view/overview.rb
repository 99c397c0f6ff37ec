# The part of the Climb that draws the camera back to show the whole floor, with its landmarks named by icons.
module Overview
  ZOOM = 0.5
  NARROW_ZOOM = 0.375
  # A view narrower than this would cut off the outer rooms.
  NARROW_BELOW = 440
  ICON_MIDDLE = Vec2[5, 5]

  private

  def overview(wanted, seconds: 0.25)
    [@zooming, @homecoming].each { |timer| timer&.cancel }
    return if wanted == @overview && @world.camera.zoom == 1

    @overview = wanted
    wanted ? draw_back(seconds) : close_in(seconds)
    [:minimap, :log, :underfoot].each { |name| self[name].visible = !wanted }
  end

  def draw_back(seconds)
    @world.camera.follow nil
    zoom = @world.size.x < NARROW_BELOW ? NARROW_ZOOM : ZOOM
    @zooming = tween(@world.camera, seconds, ease: :in_out_quad, zoom: zoom, position: Board::SIZE / 2)
  end

  def close_in(seconds)
    @world.camera.follow @figure, **Stage::FOLLOWING
    @zooming = tween(@world.camera, seconds, ease: :in_out_quad, zoom: 1)
  end

  # The flood of light uses the same view, and is better without them.
  def overview_marks
    block(:marks, fill: true, visible: -> { @overview && @dawn.wave.zero? }) do
      on(:draw) { |canvas| draw_marks(canvas) }
      row(anchor: :bottom, at: [0, -3], color: Look::VEIL, padding: [6, 2]) do
        figure :portal, t("overview.portal")
        figure :relic, t("overview.relic")
        note -> { t("overview.hint", key: Words.key(:overview)) }
      end
    end
  end

  def draw_marks(canvas)
    { portal: floor.portal, relic: floor.shrine }.compact.each do |name, cell|
      canvas.circle in_view(cell), 8, color: Look::INK, outline: Look::GOLD
      canvas.image "icons.png", at: in_view(cell) - ICON_MIDDLE, frame: [11, 11], index: Look::ICONS.index(name)
    end
    canvas.circle in_view(hero.cell) - [0, 3], 11 + Math.sin(time * 5), color: "#00000000", outline: :white
  end

  def in_view(cell) = (@world.camera.to_screen(Board.center(cell)) - [Climb::SIDEBAR, 0]).round
end
