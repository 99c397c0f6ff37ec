def new_run(difficulty = :normal) = Run.new({ difficulty: difficulty })

test "a torch lasts 50 seconds on hard, twice that when hooded, and for ever beside a brazier" do
  run = new_run(:hard)
  run.pass(25)
  assert_equal 50, run.fuel
  run.pass(25, sheltered: true)
  assert_equal 50, run.fuel
  run.toggle_hood
  assert_equal :torch_low, run.pass(25)
  assert_equal :torch_out, run.pass(25)
  assert_equal Tuning::EMBER_REACH, run.torch_reach
end

test "without a flame the mist takes half a heart every three seconds" do
  run = new_run
  run.spend_fuel(100)
  29.times { run.pass(1) }
  assert_equal [1, nil], [run.health, run.outcome]
  run.pass(1)
  assert_equal :lost, run.outcome
end

test "a potion is never wasted, and the bag holds three" do
  run = new_run
  assert_equal :unhurt, run.drink
  run.hurt(5)
  assert_equal [:healed, :no_potion, 9], [run.drink, run.drink, run.health]
  assert_equal [true, true, true, false], Array.new(4) { run.take(:potion) }
end

test "the best six runs are kept, in order" do
  places = [3, 1, 5, 2, 8, 4, 6, 1].map do |kills|
    run = new_run(:easy)
    kills.times { run.count_kill }
    run.finish :slain
    Records.add(:classic, run)
  end
  assert_equal [1, 2, 1, 3, 1, 3, 2, nil], places
  assert_equal([320, 240, 200, 160, 120, 80], Records.all(:classic).map { |record| record[:score] })
end

test "with every vault shut, every key and the gate can still be reached" do
  Maze.algorithms.product(Tuning::SIZES.values).each_with_index do |(generator, size), seed|
    maze = Labyrinth.new(size, generator, seed)
    things = Furnisher.new(maze, Tuning::DIFFICULTIES[:hard], seed).things
    named = things.group_by { |thing| thing.options[:kind] || thing.prefab }
    doors = named.fetch(:door, [])
    doors.each { |door| maze.plan[*maze.square_at(door.at)] = Labyrinth::ROCK }
    walks = maze.plan.flow([maze.square_of(maze.start)])
    needed = named.values_at(:key, :gate, :iron_key).compact.flatten(1)
    assert_equal doors.size + 2, needed.size
    needed.each { |thing| assert walks.distance(maze.square_at(thing.at)), "#{generator} shuts in #{thing.inspect}" }
    assert_equal [1, 1, 1], named.values_at(*FINDS).map(&:size)
  end
end

test "a maze has loops to escape through, and its gems lie in dead ends" do
  Maze.algorithms.each_with_index do |generator, seed|
    labyrinth = Labyrinth.new(Tuning::SIZES[:large], generator, seed)
    passages = labyrinth.cells.sum { |cell| labyrinth.maze.links(cell).size } / 2
    assert passages >= labyrinth.cells.size + labyrinth.halls.size, generator
    things = Furnisher.new(labyrinth, Tuning::DIFFICULTIES[:normal], seed).things
    gems = things.select { |thing| thing.options[:kind] == :gem }.map { |gem| labyrinth.square_at(gem.at) }
    assert gems.any?, generator
    assert_equal [], gems - labyrinth.maze.dead_ends.map { |cell| labyrinth.square_of(cell) }
  end
end

test "Spanish has every phrase that English has" do
  english, spanish = %w[en es].map { |language| JSON.parse(File.read("locales/#{language}.json")) }
  assert_equal english.transform_values(&:keys), spanish.transform_values(&:keys)
end
