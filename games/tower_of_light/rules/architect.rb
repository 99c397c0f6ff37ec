# Builds a floor from its plan. A small maze says which of twelve rooms are joined, so all of them can be reached.
class Architect
  include Terrain

  ROOMS = [4, 3].freeze
  # The cells that each room has to itself.
  PLOT = [10, 9].freeze
  PLOT_MIDDLE = 5
  # The furthest that a room reaches from its centre.
  WIDEST = 4
  DEEPEST = 3
  SIZE = [(ROOMS[0] * PLOT[0]) + 1, (ROOMS[1] * PLOT[1]) + 1].freeze
  FIRST_ROOM = [0, 2].freeze
  LAST_ROOM = [3, 0].freeze
  RELIC_ROOMS = [[0, 0], [3, 2]].freeze

  # A room reaches so many cells from its centre, across and down.
  Room = Struct.new(:x, :y, :across, :down) do
    # @return [Array<Integer>]
    def center = [x, y]

    # @return [Array<Array<Integer>>] every step from its centre that stays inside its box
    def offsets = (-across..across).to_a.product((-down..down).to_a)
  end

  attr_reader :grid, :paving

  # @param plan [Floors::Plan]
  # @param random [Random]
  def initialize(plan, random)
    @plan = plan
    @random = random
    @grid = Grid.new(*SIZE, plan.outside == :pool ? POOL : WALL)
    # Where this is 1 the ground has a path or a carpet, and nothing is put in the way.
    @paving = Grid.new(*SIZE)
    @rooms = (0...ROOMS[0]).to_a.product((0...ROOMS[1]).to_a).to_h { |plot| [plot, dig_room(plot)] }
    dig_corridors
    @rooms.each_value { |room| furnish(room) }
    close_pockets
  end

  # @return [Array<Integer>] in the south-west
  def start = @rooms[FIRST_ROOM].center

  # @return [Array<Integer>] in the north-east
  def portal = @rooms[LAST_ROOM].center

  # @return [Array<Array<Integer>>] the two corners that are out of the way, in a random order
  def hiding_places = RELIC_ROOMS.shuffle(random: @random).map { |plot| @rooms[plot].center }

  private

  def dig_room(plot)
    shape = @plan.shapes.sample(random: @random)
    across = shape == :box ? @random.rand((WIDEST - 1)..WIDEST) : WIDEST
    down = shape == :box ? @random.rand((DEEPEST - 1)..DEEPEST) : DEEPEST
    slack = WIDEST - across
    x = (plot[0] * PLOT[0]) + PLOT_MIDDLE + @random.rand(-slack..slack)
    y = (plot[1] * PLOT[1]) + PLOT_MIDDLE - @random.rand(0..1)
    room = Room.new(x, y, across, down)
    room.offsets.each { |dx, dy| @grid[x + dx, y + dy] = GROUND if inside?(shape, room, dx, dy) }
    room
  end

  def inside?(shape, room, dx, dy)
    roundness = Math.hypot(dx / (room.across + 0.5), dy / (room.down + 0.5))
    case shape
    when :round then roundness <= 1
    when :cave then roundness <= 0.85 + (@random.rand * 0.3)
    when :cross then dx.abs < room.across - 1 || dy.abs < room.down
    else true
    end
  end

  def dig_corridors
    maze = Maze.generate(*ROOMS, algorithm: :wilson, braid: @plan.loops, seed: @random.rand(1_000_000))
    @rooms.each do |plot, room|
      onward = maze.links(plot).select { |other| other.sum > plot.sum }
      onward.each { |other| dig_corridor(room, @rooms[other], plot[1] == other[1]) }
    end
  end

  # It leaves each room straight, and makes up the difference half way.
  def dig_corridor(from, to, eastward)
    middle_x = (from.x + to.x) / 2
    middle_y = (from.y + to.y) / 2
    bends = eastward ? [[middle_x, from.y], [middle_x, to.y]] : [[from.x, middle_y], [to.x, middle_y]]
    [from.center, *bends, to.center].each_cons(2) do |one, other|
      left, right = [one[0], other[0]].minmax
      top, bottom = [one[1], other[1]].minmax
      area = [left, top, right - left + @plan.corridor, bottom - top + @plan.corridor]
      @grid.fill(GROUND, area)
      @paving.fill(1, area)
    end
  end

  def furnish(room)
    filling = @plan.fillings.sample(random: @random)
    pond = [[-2, 2].sample(random: @random), [-2, 2].sample(random: @random)]
    room.offsets.each do |dx, dy|
      x, y = room.x + dx, room.y + dy
      next if @grid[x, y] != GROUND || @paving[x, y] == 1 || (dx.abs <= 1 && dy.abs <= 1)

      @grid[x, y] = filling == :pond ? pond_at(pond, dx, dy) : furniture(filling, room, dx.abs, dy.abs) || GROUND
    end
  end

  def pond_at(pond, dx, dy) = distance(pond, [dx, dy]) < 2 ? POOL : GROUND

  def furniture(filling, room, across, down)
    case filling
    when :tombs, :colonnade then PROP if down == 2 && across.odd?
    when :corners then PROP if [across, down] == [room.across - 1, room.down - 1]
    when :grove then PROP if @random.rand < 0.1
    else fixture(filling, across, down)
    end
  end

  def fixture(filling, across, down)
    return WALL if filling == :shelves && down == 2 && across.between?(1, 3)

    POOL if filling == :channel && across.between?(2, 3)
  end

  # Furniture can shut off a cell or two.
  def close_pockets
    reach = @grid.flow([start])
    filler = @plan.outside == :pool ? POOL : WALL
    @grid.cells(GROUND).each { |x, y| @grid[x, y] = filler unless reach.distance([x, y]) }
  end
end
