# Runs a generator over the map, a move at a time. The scenario takes the new walls once they are whole.
module GeneratePage
  SLIDERS = { width: 2..15, height: 2..12, loops: 0..100, seed: 1..99 }.freeze
  # A run gains a move a frame after so many moves, since some generators wander for thousands.
  HASTEN_MOVES = 60

  private

  def generate_page
    @recipe = { generator: :backtracker, width: 7, height: 5, loops: 0, seed: 1 }
    wide_choice(:generator, names_of(:generator, Maze.algorithms)) { |name| change_recipe :generator, name }
    SLIDERS.each do |part, range|
      narrow_slider(:"maze_#{part}", t("generate.#{part}"), range, -> { @recipe[part] },
                    step: part == :loops ? 10 : 1) { |value| change_recipe part, value }
    end
    transport :carve, running: -> { @carving }, run: -> { toggle_carving }, step: -> { carve_by_hand },
                      finish: -> { start_carving.then { finish_carving } }
    figures -> { @carved }, [:moves, :dead_ends, :forks, :way]
    small_button(:compare_generators, t("trial.compare"), grow: false) do
      push :comparison, group: :generator, figures: Trials.all_generators(@recipe)
    end
  end

  def carving? = !@builder.nil?

  def change_recipe(part, value)
    @recipe[part] = value
    @builder = @carved = nil
    @carving = false
    show_scenario
  end

  def start_carving
    @builder ||= Trials.builder(@recipe)
    show_things({})
  end

  def toggle_carving
    start_carving
    @carving = !@carving
  end

  def carve_by_hand
    start_carving
    @carving = false
    advance_builder 1
  end

  def carve
    return finish_carving unless page == :generate

    advance_builder 1 + (@builder.steps / HASTEN_MOVES) if @carving
  end

  def advance_builder(moves)
    return finish_carving unless @builder.step(moves)

    @carved = Trials.of_generator(@builder)
    show_plan @builder.maze.to_grid
  end

  def finish_carving
    return unless carving?

    scenario.rebuild(@builder.finish.to_grid)
    @carved = Trials.of_generator(@builder)
    @builder = nil
    @carving = false
    play Sounds[:learnt]
    commit
  end

  def draw_carving(canvas)
    return unless carving?

    @builder.frontier.each { |cell| dot canvas, cell.map { |part| (part * 2) + 1 }, "#41bcba" }
    dot canvas, @builder.current.map { |part| (part * 2) + 1 }, Look::GOLD, 0.75 if @builder.current
  end
end
