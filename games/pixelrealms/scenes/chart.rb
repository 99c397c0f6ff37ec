# A map of the explored screens around the hero, with their landmarks. The HUD has a small one, and the atlas a large.
class Chart
  MARK_SIZE = 9
  # The frames of interface/marks.png.
  MARKS = [:home, :campfire, :wizard, :knight, :ruins, :cottage, :stones, :spring, :windmill, :shrine, :castle,
           :hero].freeze
  UNKNOWN = "#eed9ab".freeze
  HAZE = "#eed9ab80".freeze
  RULING = "#e3c896".freeze

  attr_reader :picture

  # @param landmark [Landmark]
  # @return [Symbol] one of MARKS
  def self.mark_of(landmark) = landmark.facts[:gem] ? :shrine : landmark.kind

  # @param run [Run]
  # @param reach [Array<Integer>] how many screens it shows to each side of the middle one, and above and below
  # @param side [Integer] the pixels of a screen
  def initialize(run, reach:, side:)
    @run = run
    @reach = reach
    @side = side
    @picture = Image.new(*reach.map { |screens| ((screens * 2) + 1) * side })
    @marks = Image.load("interface/marks.png")
    @haze = Image.new(side, side, HAZE)
    @sketches = Cache.new(200) { |place| GroundPainter.new(run.realm.terrain, place).sketch(side) }
  end

  # @param middle [Array<Integer>] a place
  # @yieldparam landmark [Landmark] one on an explored screen; gives whether to mark it
  # @return [void]
  def redraw(middle, &wanted)
    @first = Cells.difference(middle, @reach)
    explored = places.select { |place| @run.explored.include?(place) }
    @picture.fill(RULING)
    places.each { |place| draw_screen(place) }
    landmarks = explored.flat_map { |place| @run.realm.landmarks(place) }
    (landmarks.select(&wanted) | @run.goals).each { |landmark| mark(landmark) }
  end

  # @param cell [Array<Integer>]
  # @return [Vec2] where it is on the picture
  def point_of(cell) = ((Vec2.from(cell) - Cells.corner_of(@first) + [0.5, 0.5]) * @side / Cells::ACROSS).floor

  private

  def places = Cells.block(Cells.sum(@first, @reach), *@reach)

  # A screen that was only glimpsed from the next one is faint.
  def draw_screen(place)
    corner = corner_of(place)
    glimpsed = Cells.around(place).any? { |each| @run.explored.include?(each) }
    return @picture.fill(UNKNOWN, [*corner, @side - 1, @side - 1]) unless glimpsed

    @picture.draw(@sketches[place], at: corner)
    @picture.draw(@haze, at: corner) unless @run.explored.include?(place)
  end

  def corner_of(place) = Cells.difference(place, @first).map { |part| part * @side }

  def mark(landmark)
    index = MARKS.index(Chart.mark_of(landmark))
    corner = point_of(landmark.cell) - [MARK_SIZE / 2, MARK_SIZE / 2]
    @picture.draw(@marks.crop([index * MARK_SIZE, 0, MARK_SIZE, MARK_SIZE]), at: corner.to_a.map(&:to_i))
  end
end
