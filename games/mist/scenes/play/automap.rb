# The map of what has been seen. It lies over the maze, which stands still.
class Automap < Scene
  include Look

  # What the card needs around the picture.
  FRAME = Vec2[40, 70]
  MOST_ZOOM = 6
  PADLOCK = [20, 10, 8, 9].freeze
  COLORS = { Chart::WALL => "#2b3e6a", Chart::FLOOR => "#8d817d" }.freeze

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
    card t("actions.map") do
      block(size: window, clip: true) { image(:picture, @picture, at: shift) { add_marks } }
      label maze.map_caption, color: DIM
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
