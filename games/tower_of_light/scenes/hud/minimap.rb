# The floor from above, with its name, its beacons and the strength of its enemies.
module Minimap
  DOT = 2
  COLORS = { Terrain::GROUND => "#8f84b0", Terrain::WALL => "#352c4d", Terrain::POOL => "#24406e",
             Terrain::PROP => "#5e5670", Terrain::UNKNOWN => Look::NIGHT }.freeze
  LIT_GROUND = "#d9ae52".freeze

  private

  def minimap
    @chart = Image.new(*Architect::SIZE)
    size = Vec2[*Architect::SIZE] * DOT
    panel(:minimap, anchor: :top_right, at: [-2, 2], padding: 0, gap: 1, tooltip: -> { map_tip }) do |frame|
      frame.padding = [6, 5]
      label t("hud.floor", number: floor.number, of: Tuning::FLOORS), color: Look::GOLD
      block(size: size) do
        on(:draw) { |canvas| draw_minimap(canvas, size) }
        on(:click) { overview true }
      end
      row(gap: 0) do
        Tuning::BEACONS.times { |index| icon :beacon, tint: -> { index < floor.beacons.size ? :white : "#40385a" } }
        spacer
        icon :skull
        label -> { " #{(floor.power * 100).round}%" }
      end
    end
  end

  def map_tip = t("tips.map", name: Words.floor(floor), enemies: @run.horde.enemies.size, key: Words.key(:overview))

  def refresh_minimap
    @chart.draw(floor.chart.to_image(floor.lit? ? COLORS.merge(Terrain::GROUND => LIT_GROUND) : COLORS))
    return if floor.lit? || floor.beacons.empty?

    @sunny = sunny_cells if @sunny_for != floor.beacons.size
    @sunny.each { |x, y| @chart[x, y] = LIT_GROUND if floor.chart[x, y] == Terrain::GROUND }
  end

  def sunny_cells
    @sunny_for = floor.beacons.size
    floor.grid.cells(Terrain::GROUND).select { |cell| floor.too_close_by(cell) > 0 }
  end

  def draw_minimap(canvas, size)
    canvas.image @chart, size: size
    marks = floor.beacons.map { |cell| [cell, :beacon] } << [floor.portal, :portal]
    marks << [floor.shrine, :relic] if floor.shrine
    marks.each do |cell, name|
      canvas.image "icons.png", at: on_map(cell) - [5, 5], frame: [11, 11], index: Look::ICONS.index(name)
    end
    @in_sight.each { |enemy| canvas.rect on_map(enemy.cell) - [1, 1], 3, color: "#ff4a40" }
    canvas.rect on_map(hero.cell) - [2, 2], 5, color: :white, outline: Look::INK
  end

  def on_map(cell) = Vec2[*cell] * DOT
end
