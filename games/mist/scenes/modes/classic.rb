# Classic: one maze, one key, one gate.
class Classic < Expedition
  include Keeping

  # The seed makes it again.
  transient :@labyrinth

  # @param seed [Integer]
  # @param generator [Symbol] one of Maze.algorithms
  # @param size [Symbol] a key of Tuning::SIZES
  # @param difficulty [Symbol] a key of Tuning::DIFFICULTIES
  # @param solver [Symbol] one of SOLVERS for every foe, or :own
  # @return [void]
  def setup(seed: 1, generator: :backtracker, size: :medium, difficulty: :normal, solver: :own)
    @run = Run.new({ seed: seed, generator: generator, size: size, difficulty: difficulty, solver: solver })
    @labyrinth = Labyrinth.new(Tuning::SIZES.fetch(size), generator, seed)
    set_out do
      lay_scenery(labyrinth.tiles, Random.new(seed))
      spawn :hero, at: labyrinth.center_of(labyrinth.start)
      Furnisher.new(labyrinth, run.difficulty, seed).things.each { |thing| place thing }
    end
    keep_saving
    announce t("notice.begin")
  end

  # @return [Hash{Symbol => Object}]
  def tally = super.merge(seed: run.choices[:seed], score: run.score)
end
