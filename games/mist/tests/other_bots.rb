# Does what the tutorial's tooltip says, with the key that the game has for it.
class Pupil < Bot
  def initialize = super(mode: :tutorial)

  private

  def drink = []
  def draw_sword = nil

  def explore
    action = Lessons::ALL[scene.lesson][:press]
    subject = scene.subject
    return [:d] if action == :move
    return tap_key(input.buttons(action).first) if action && (subject.nil? || hero.distance_to(subject) < 24)

    walk_to(scene.destination)
  end
end

# Makes for the far side of the endless maze, a few chunks at a time.
class Wanderer < Bot
  # @return [Integer] how many times it has walked from one cell of the maze into another
  attr_reader :cells

  def initialize(**options)
    super(mode: :infinite, **options)
    @cells = 0
  end

  private

  def done? = runs.any?

  # Only the crossings count, so pacing about in a doorway adds nothing.
  def play_maze
    maze = scene.labyrinth
    square = maze.square_at(hero.position)
    cell = maze.point_of(square)
    if square.all?(&:odd?) && cell != @cell
      @cells += 1
      @cell = cell
    end
    super
  end

  def goal
    maze = scene.labyrinth
    unless @goal && maze.plan.include?(maze.square_at(@goal)) && hero.distance_to(@goal) > Wilds::PIXELS / 4
      corners = [1, maze.plan.width - 1].repeated_permutation(2).map { |square| maze.point_of(square) }
      @goal = corners.max_by { |corner| corner.distance_to(Wilds::START) }
    end
    @goal
  end
end

# Fetches an iron key before it tries the bars.
class Burglar < Bot
  private

  def goal
    iron_key = scene.world.all(:pickup).find { |pickup| pickup.kind == :iron_key }
    iron_key ? iron_key.position : super
  end
end

# A stranger who stands and thinks for three seconds in every five, unless a foe is near. The torch burns on.
class Dawdler < Bot
  def initialize = super(stranger: true)

  private

  def explore = @frame % 300 < 180 ? [] : super
end
