# The choices for a new run, beside a picture of the generator carving that very maze.
class Setup < Scene
  include Look

  SEEDS = 1..9999
  SEED_LETTERS = 8
  PREVIEW = Vec2[170, 134]
  CHOICES_WIDTH = 226
  # The carving gains a move a frame so often, since some generators wander for thousands of moves.
  HASTEN_SECONDS = 0.8
  USUAL = { generator: :backtracker, size: :medium, difficulty: :normal, solver: :own }.freeze

  transient :@builder

  # @return [void]
  def setup
    @choices = USUAL.merge(store.fetch(:choices, {}), { seed: rand(SEEDS) })
    start_carving
    image "assets/title.png"
    veil
    card t("menu.new_game") do
      block layout: :row, gap: 10, align: :center do
        block(:preview, size: PREVIEW, color: NIGHT) { on(:draw) { |canvas| draw_preview(canvas) } }
        menu(:menu, width: CHOICES_WIDTH) { add_choices }
      end
      label :hint, -> { hint }, color: DIM
    end
    on(:press, :cancel) { go :title }
  end

  # @param dt [Float]
  # @return [void]
  def update(dt)
    @carving += dt
    @builder.step((@carving / HASTEN_SECONDS).ceil)
  end

  private

  def add_choices
    item(:begin, t("setup.begin")) { begin_run }
    add_choice :generator, Maze.algorithms
    add_choice :size, Tuning::SIZES.keys
    add_choice :difficulty, Tuning::DIFFICULTIES.keys
    add_choice :solver, [:own] + SOLVERS
    text_input(:seed, t("setup.seed"), value: @choices[:seed].to_s, max_length: SEED_LETTERS) do |words|
      choose :seed, seed_from(words)
    end
    item(:back, t("menu.back")) { go :title }
  end

  def add_choice(name, options)
    names = options.to_h { |option| [option, t("#{name}.#{option}")] }
    choice(name, t("setup.#{name}"), of: names, value: @choices[name], field_width: 120) { |value| choose name, value }
  end

  def choose(name, value)
    @choices[name] = value
    start_carving unless [:difficulty, :solver].include?(name)
  end

  # A word makes as good a seed as a number.
  def seed_from(words)
    return words.to_i if words == words.to_i.to_s

    words.bytes.reduce(0) { |seed, byte| ((seed * 31) + byte) % (10**SEED_LETTERS) }
  end

  def begin_run
    store[:choices] = @choices.except(:seed)
    go :classic, **@choices
  end

  def hint
    case self[:menu].focused&.name
    when :size then t("hint.size", width: @builder.maze.width, height: @builder.maze.height)
    when :difficulty then difficulty_hint(Tuning::DIFFICULTIES[@choices[:difficulty]])
    when :solver then t("hint.solver")
    when :seed then t("hint.seed")
    else t("hint.#{@choices[:generator]}")
    end
  end

  def difficulty_hint(level)
    t("hint.difficulty", hearts: level[:health] / 2, seconds: (Tuning::FULL_TORCH / level[:burn]).round,
                         score: level[:score])
  end

  def start_carving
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
