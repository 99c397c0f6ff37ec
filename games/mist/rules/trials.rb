# Measures generators and solvers, for the editor to show.
module Trials
  extend self

  # @param builder [Wisp::MazeBuilder]
  # @return [Hash{Symbol => Integer}] its moves so far, its dead ends and forks, and the way from corner to corner
  def of_generator(builder)
    maze = builder.maze
    cells = (0...maze.width).to_a.product((0...maze.height).to_a)
    plan = maze.to_grid
    way = plan.path([1, plan.height - 2], [plan.width - 2, 1])
    { moves: builder.steps, dead_ends: maze.dead_ends.size, forks: cells.count { |cell| maze.links(cell).size > 2 },
      way: way&.cost&.round }
  end

  # @param search [Wisp::PathSearch]
  # @return [Hash{Symbol => Integer}] its moves so far, the squares that it has tried, and the way that it found
  def of_solver(search) = { moves: search.steps, tried: search.visited.size, way: search.path&.cost&.round }

  # @param recipe [Hash] :generator, :width, :height, :loops and :seed
  # @return [Wisp::MazeBuilder]
  def builder(recipe)
    Maze.builder(recipe[:width], recipe[:height], algorithm: recipe[:generator], seed: recipe[:seed],
                                                  braid: recipe[:loops] / 100.0)
  end

  # @param scenario [Scenario]
  # @param solver [Symbol]
  # @return [Wisp::PathSearch] from the start to the exit
  def search(scenario, solver) = scenario.plan.search(*scenario.ends, algorithm: solver)

  # @param recipe [Hash]
  # @return [Hash{Symbol => Hash}] the figures of every generator, at the same size and seed
  def all_generators(recipe)
    Maze.algorithms.to_h { |name| [name, of_generator(builder(recipe.merge(generator: name)).tap(&:finish))] }
  end

  # @param scenario [Scenario]
  # @return [Hash{Symbol => Hash}] the figures of every solver, on the same map
  def all_solvers(scenario) = Grid.algorithms.to_h { |name| [name, of_solver(search(scenario, name).tap(&:finish))] }
end
