# Times many lines of sight on the CPU and on the graphics card: wisp eval docs/examples/physics/measure_sight.rb

CELL = 16
RUNS = 7

# @return [Float] the median of several runs of the block, in milliseconds
def milliseconds
  yield
  times = Array.new(RUNS) do
    began = Time.now
    yield
    (Time.now - began) * 1000
  end
  times.sort[RUNS / 2].round(2)
end

scene :arena do |side:, walls:|
  grid = Grid.new(Array.new(side) { Array.new(side) { rand < walls ? 1 : 0 } })
  world(:topdown) { tilemap grid, tiles: { 0 => nil, 1 => tile(Image.new(CELL, CELL), solid: true) } }
  floor = grid.cells(0)
  places = -> { (Vec2.from(floor.sample) * CELL) + [rand * CELL, rand * CELL] }

  [[100, 1], [1000, 1], [200, 200]].each do |counts|
    viewers, targets = counts.map { |count| Array.new(count) { places.call } }
    answers = [false, true].map { |gpu| world.lines_of_sight(viewers, targets, gpu: gpu) }
    raise "the two answers differ" unless answers.first == answers.last

    singly = milliseconds { viewers.each { |from| targets.each { |to| world.line_of_sight?(from, to) } } }
    cpu, gpu = [false, true].map { |on| milliseconds { world.lines_of_sight(viewers, targets, gpu: on) } }
    puts "#{side}×#{side} cells, #{counts.join(" × ")}: one by one #{singly} ms, CPU #{cpu} ms, GPU #{gpu} ms"
  end
end

[32, 128].each do |side|
  srand 1
  go :arena, side: side, walls: 0.05
end
