# The map of what has been seen. It lies over the maze, which stands still.
class Automap < Scene
  include Look

  # What the card needs around the picture.
  FRAME = Vec2[40, 70]
  PADLOCK = [20, 10, 8, 9].freeze
  COLORS = { Chart::WALL => "#2b3e6a", Chart::FLOOR => "#8d817d" }.freeze

  # @param maze [Expedition]
  # @return [void]
  def setup(maze:)
    @maze = maze
    @chart = maze.chart
    @tiles = labyrinth.tiles
    room = canvas_size - FRAME
    @zoom = [room.x / @tiles.width, room.y / @tiles.height].min.floor
    play Sounds[:move]
    veil
    card t("actions.map") do
      image(drawing) { add_marks }
      label maze.map_caption, color: DIM
    end
    on(:press, :map, :pause, :cancel, :confirm) { pop }
  end

  private

  def labyrinth = @maze.labyrinth

  def drawing
    picture = Image.new(@tiles.width * @zoom, @tiles.height * @zoom, NIGHT)
    COLORS.each do |value, color|
      @chart.squares.cells(value).each do |square|
        picture.fill(color, labyrinth.tiles_of(square).map { |tiles| tiles * @zoom })
      end
    end
    picture
  end

  def add_marks
    seen = @maze.world.all(:brazier, :pickup, :door, :landmark, :person).select { |thing| seen?(thing) }
    seen.each { |thing| mark(thing) }
    token :exit, **place_of(@maze.gate) if @maze.gate
    mark_hero
  end

  # A blinking dot, narrower than a corridor, so that the junctions around it can be read.
  def mark_hero
    circle radius: 4, color: -> { (time * 3).floor % 3 == 2 ? :white : :red }, outline: :black, **place_of(@maze.hero)
  end

  def seen?(thing) = @chart.seen?(labyrinth.square_at(thing.position))
  def place_of(thing) = { at: ((thing.position - labyrinth.origin) * @zoom / Labyrinth::TILE).round, origin: :center }

  def mark(thing)
    case thing
    when Brazier then icon(:flame, **place_of(thing)) if thing.lit?
    when Landmark, Person then token(thing.kind, **place_of(thing))
    when Door then image("assets/door_across.png", area: PADLOCK, **place_of(thing))
    else thing_picture(thing.kind, **place_of(thing)) unless thing.kind == :gem
    end
  end
end
