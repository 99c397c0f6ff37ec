# Infinite's choices, beside a flight eastward over that seed's maze.
class InfiniteSetup < Setup
  ZOOM = 4
  # In pixels a second.
  FLIGHT = 26
  ROWS = -2..2

  private

  def mode = :infinite
  def usual = { difficulty: :normal, solver: :own }
  def maze_hint(_focus) = t("hint.infinite")
  def flown = ((time - @took_off) * FLIGHT).floor % ((@strip.width * ZOOM) - PREVIEW.x)

  def build_preview
    block do
      on(:draw) { |canvas| canvas.image @strip, at: [-flown, -14], size: Vec2[@strip.width, @strip.height] * ZOOM }
    end
    block anchor: :bottom_right, padding: [4, 1], color: NIGHT do
      label -> { t("infinite.metres", metres: (flown * Wilds::TILES / Wilds::SQUARES / ZOOM).floor) }, color: GOLD
    end
  end

  def show_maze
    wilds = Wilds.new(@choices[:seed])
    columns = Wilds::RING * REGIONS.size
    @took_off = time
    @strip ||= Image.new(columns * Wilds::SQUARES, ROWS.size * Wilds::SQUARES)
    (0...columns).to_a.product(ROWS.to_a).each do |place|
      colors = { Wilds::FLOOR => REGIONS[Wilds.region_of(place)][:mist], Wilds::ROCK => NIGHT }
      corner = [place.first * Wilds::SQUARES, (place.last - ROWS.first) * Wilds::SQUARES]
      @strip.draw(wilds.squares_of(place).to_image(colors), at: corner)
    end
  end
end
