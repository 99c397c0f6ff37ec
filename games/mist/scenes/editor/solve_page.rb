# Runs a solver from the start to the exit, a square at a time.
module SolvePage
  # A run gains a move a frame after so many.
  HASTEN_MOVES = 120

  private

  def solve_page
    @solver = :a_star
    wide_choice(:solver, names_of(:solver, [:a_star] | Grid.algorithms)) do |name|
      @solver = name
      @search = nil
    end
    block(height: 50) { label -> { t("solve.#{@solver}") }, wrap: Editor::PAGE_WIDTH - 16, color: Look::DIM, y: 2 }
    transport :solve, running: -> { @solving }, run: -> { @solving = !@solving && !fresh_search.nil? },
                      step: -> { solve_by_hand }, finish: -> { fresh_search.finish }
    figures -> { @search && Trials.of_solver(@search) }, [:moves, :tried, :way]
    small_button(:compare_solvers, t("trial.compare"), grow: false) do
      push :comparison, group: :solver, figures: Trials.all_solvers(scenario)
    end
  end

  # The search that is under way, or else a new one.
  def fresh_search
    @search = Trials.search(scenario, @solver) if @search.nil? || @search.done?
    @search
  end

  def solve_by_hand
    @solving = false
    fresh_search.step
  end

  def solve
    @search = nil unless page == :solve
    @solving &&= !@search.nil? && @search.step(1 + (@search.steps / HASTEN_MOVES))
  end

  def draw_search(canvas)
    return unless @search

    @search.visited.each { |square| dot canvas, square, "#267c90b0", 0.75 }
    @search.frontier.each { |square| dot canvas, square, Look::SPIRIT, 0.375 }
    return dot(canvas, @search.current || scenario.ends.first, Look::GOLD) unless @search.path

    points = @search.path.cells.map { |square| mark_point(square) }
    canvas.lines points, color: Look::INK, width: 4
    canvas.lines points, color: Look::GOLD, width: 2
  end
end
