SIDE = 1000

Maze.algorithms.each do |algorithm|
  test "a large maze by #{algorithm}" do
    mazes = Array.new(3) do |seed|
      measure("#{SIDE}x#{SIDE} by #{algorithm}") { Maze.generate(SIDE, SIDE, algorithm: algorithm, seed: seed) }
    end
    assert(mazes.all? { |maze| maze.links([0, 0]).any? })
  end
end
