# Draws on the ground what the player is planning: the way of the creeps, the free cells, and a tower's range.
class Markings < Entity
  include Palette
  include SheetSprite

  ARROW_GAP = 60
  ARROW_SPEED = 22
  CORNERS = [[-1, -1], [1, -1], [1, 1], [-1, 1]].freeze

  # @return [Array<Tower>] those whose range is shown
  attr_writer :ranges
  # @return [Array<Array(Integer, Integer)>] the cells that are framed
  attr_writer :framed
  # @return [Array<Tower>] those that are ringed, as places for a gem
  attr_writer :beckoning

  # @param defence [Defence]
  # @return [void]
  def setup(defence:)
    self.z = -1
    @defence = defence
    @ranges = []
    @framed = []
    @beckoning = []
    @ghost = wear(:towers, frames: 0...(TOWERS.size * Sheets::TOWER_FRAMES), fps: 0, z: 4, alpha: 0.75, visible: false)
  end

  # @param tower [Tower, nil] one that is not built yet
  # @param allowed [Boolean]
  # @return [void]
  def plan(tower, allowed: true)
    @free = tower && (@free || free_cells)
    @planned = tower
    @allowed = allowed
    @ghost.visible = !tower.nil?
    return unless tower

    @ghost.index = TOWERS.keys.index(tower.kind) * Sheets::TOWER_FRAMES
    @ghost.offset = Sheets::CUTS[:towers].lift + [tower.x, tower.y + TowerView::DROP]
    @ghost.tint = allowed ? :white : "#ff6060"
  end

  # @param canvas [Canvas]
  # @return [void]
  def draw(canvas)
    draw_arrows(canvas) if @defence.phase == :buy
    draw_plan(canvas) if @planned
    @ranges.each { |tower| draw_range(canvas, tower, "#ffffff") }
    swell = Math.sin(scene.time * 6)
    @beckoning.each do |tower|
      canvas.circle [tower.x, tower.y + 8], Vec2[24, 14] * (1 + (swell * 0.08)), outline: GOLD, outline_width: 3.5
    end
    @framed.each { |cell| draw_frame(canvas, Vec2.from(Mission.center(cell)), 20 + swell) }
  end

  private

  def free_cells
    cells = @defence.mission.cells(:grass, :rune) + @defence.cleared - @defence.towers.map(&:cell)
    cells.map { |cell| (Vec2.from(cell) * Tuning::CELL) + [2, 2] }
  end

  def draw_arrows(canvas)
    road = @defence.mission.road
    color = sheer(shade(LANDS[@defence.mission.land][:road], -0.5), 0.55)
    (scene.time * ARROW_SPEED % ARROW_GAP).step(road.length - 8, ARROW_GAP) do |distance|
      tail, tip = [distance, distance + 6].map { |along| Vec2.from(road.point(along)) }
      aside = (tip - tail).rotate(90)
      canvas.lines [tail + aside, tip, tail - aside], color: color, width: 3
    end
  end

  def draw_plan(canvas)
    color = @defence.mission.land == :snow ? "#3f7fe024" : "#ffffff24"
    @free.each { |corner| canvas.rect corner, Tuning::CELL - 4, color: color }
    draw_range(canvas, @planned, @allowed ? "#ffffff" : RED)
  end

  def draw_range(canvas, tower, color)
    return if tower.range.zero?

    center = [tower.x, tower.y]
    canvas.circle center, tower.range + 1.5, outline: sheer(INK, 0.45), outline_width: 5
    canvas.circle center, tower.range, color: sheer(color, 0.16), outline: sheer(color, 0.95), outline_width: 2
  end

  def draw_frame(canvas, center, half)
    CORNERS.each do |across, down|
      corner = center + [across * half, down * half]
      points = [corner - [across * 9, 0], corner, corner - [0, down * 9]]
      canvas.lines points, color: sheer(INK, 0.6), width: 5
      canvas.lines points, color: :white, width: 2.5
    end
  end
end
