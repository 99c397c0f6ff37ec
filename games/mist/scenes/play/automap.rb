# The map of what has been seen, beside a key to its marks. It lies over the maze, which stands still.
class Automap < Scene
  include Look

  LEGEND_WIDTH = 112
  # What the panel and the legend need around the picture.
  FRAME = Vec2[LEGEND_WIDTH + 36, 26]
  MOST_ZOOM = 6
  COLORS = { Chart::WALL => "#34426f", Chart::FLOOR => "#b89c7c" }.freeze
  WALL_FACE = "#1d2548".freeze
  SHADE = "#94795f".freeze
  PADLOCK = [20, 10, 8, 9].freeze
  # What is marked. If the legend has no room for them all, it leaves out the last.
  KINDS = [:start, :exit, :key, :iron_key, :door, :oil, :potion, *PEOPLE, *LANDMARKS, :brazier, *WEAPONS.keys].freeze
  LEGEND_ROWS = 10
  ROW_HEIGHT = 15

  # @param maze [Expedition]
  # @return [void]
  def setup(maze:)
    @maze = maze
    @chart = maze.chart
    @tiles = labyrinth.tiles
    @zoom = [room.x / @tiles.width, room.y / @tiles.height].min.floor.clamp(maze.map_zoom, MOST_ZOOM)
    @picture = drawing
    play Sounds[:move]
    veil
    panel anchor: :center, layout: :row, gap: 8, padding: [12, 11] do
      block(size: window, clip: true) { image(:picture, @picture, at: shift) { add_marks } }
      block(width: LEGEND_WIDTH, layout: :column) { build_legend }
    end
    on(:press, :map, :pause, :cancel, :confirm, once: true) { close }
  end

  private

  # A picture that has been shown is otherwise kept for good.
  def close
    self[:picture].remove
    @picture.release
    pop
  end

  def labyrinth = @maze.labyrinth
  def room = canvas_size - FRAME
  def window = Vec2[[@picture.width, room.x].min, [@picture.height, room.y].min]

  # A map that is too large for the window slides, to keep the hero in the middle.
  def shift
    wanted = ((window / 2) - place_of(@maze.hero)[:at]).round
    [wanted.x.clamp(window.x - @picture.width, 0), wanted.y.clamp(window.y - @picture.height, 0)]
  end

  def drawing
    picture = Image.new(@tiles.width * @zoom, @tiles.height * @zoom, NIGHT)
    COLORS.each do |value, color|
      @chart.squares.cells(value).each { |square| picture.fill(color, area_of(square)) }
    end
    @chart.squares.cells(Chart::FLOOR).each do |x, y|
      raise_wall(picture, [x, y]) if @chart.squares[x, y - 1] == Chart::WALL
    end
    picture
  end

  def area_of(square) = labyrinth.tiles_of(square).map { |tiles| tiles * @zoom }

  # The wall to the north of a square shows its face, and shades the floor.
  def raise_wall(picture, square)
    left, top, width, = area_of(square)
    picture.fill WALL_FACE, [left, top - @zoom, width, @zoom]
    picture.fill SHADE, [left, top, width, (@zoom + 1) / 2]
  end

  # Each is a kind, and the object that it stands for.
  def marks
    @marks ||= begin
      seen = @maze.world.all(:brazier, :pickup, :door, :landmark, :person).select { |thing| seen?(thing) }
      found = seen.map { |thing| [kind_of(thing), thing] }.select { |kind, _| KINDS.include?(kind) }
      @maze.gate ? found << [:exit, @maze.gate] : found
    end
  end

  def kind_of(thing)
    case thing
    when Brazier then :brazier if thing.lit?
    when Landmark then thing.kind unless thing.spent?
    when Door then :door
    else thing.kind
    end
  end

  def seen?(thing) = @chart.seen?(labyrinth.square_at(thing.position))
  def place_of(thing) = { at: ((thing.position - labyrinth.origin) * @zoom / Labyrinth::TILE).round, origin: :center }

  def add_marks
    marks.each { |kind, thing| mark(kind, **place_of(thing)) }
    # It blinks, so that it catches the eye and the junctions under it can be read.
    mark :start, visible: -> { (time * 3).floor % 3 != 2 }, **place_of(@maze.hero)
  end

  def mark(kind, **properties)
    case kind
    when :brazier then icon(:flame, **properties)
    when :door then image("assets/door_across.png", area: PADLOCK, **properties)
    else token(kind, **properties)
    end
  end

  def build_legend
    label t("actions.map"), size: 16, color: GOLD
    label @maze.map_caption, color: DIM, wrap: LEGEND_WIDTH
    (KINDS & [:start, *marks.map(&:first)]).first(LEGEND_ROWS).each do |kind|
      block layout: :row, align: :center, gap: 3, height: ROW_HEIGHT do
        block(size: [16, ROW_HEIGHT]) { mark kind, anchor: :center }
        label t(kind == :start ? "map.you" : "thing.#{kind}")
      end
    end
  end
end
