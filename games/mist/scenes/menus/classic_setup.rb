# Classic's choices, beside the generator carving that very maze.
class ClassicSetup < Setup
  # The carving gains a move a frame so often, since some generators wander for thousands of moves.
  HASTEN_SECONDS = 0.8

  # @param dt [Float]
  # @return [void]
  def update(dt)
    @carving += dt
    @builder.step((@carving / HASTEN_SECONDS).ceil)
  end

  private

  def mode = :classic
  def usual = { generator: :backtracker, size: :medium, difficulty: :normal, solver: :own }
  def build_preview = on(:draw) { |canvas| draw_preview(canvas) }

  def add_choices
    add_choice :generator, Maze.algorithms
    add_choice :size, Tuning::SIZES.keys
  end

  def maze_hint(focus)
    return t("hint.#{@choices[:generator]}") unless focus == :size

    t("hint.size", width: @builder.maze.width, height: @builder.maze.height)
  end

  def show_maze
    @carving = 0.0
    @builder = Maze.builder(*Tuning::SIZES[@choices[:size]], algorithm: @choices[:generator], seed: @choices[:seed],
                                                             braid: Tuning::BRAID)
  end

  def draw_preview(canvas)
    maze = @builder.maze
    (0...maze.width).to_a.product((0...maze.height).to_a).each do |cell|
      maze.links(cell).each { |other| paint(canvas, maze, cell, other, "#6080ac") if (cell <=> other) < 0 }
    end
    return if @builder.done?

    @builder.frontier.each { |cell| paint(canvas, maze, cell, cell, "#41bcba") }
    paint(canvas, maze, @builder.current, @builder.current, GOLD) if @builder.current
  end

  # Fills the floor from one cell to another, which is the same one or lies to its right or below it.
  def paint(canvas, maze, from, to, color)
    pitch = (PREVIEW.x / maze.width).floor
    wall = pitch / 3
    corner = ((PREVIEW - (Vec2[maze.width, maze.height] * pitch) + [wall, wall]) / 2).round
    canvas.rect corner + (Vec2.from(from) * pitch), ((Vec2.from(to) - from + [1, 1]) * pitch) - [wall, wall],
                color: color
  end
end
