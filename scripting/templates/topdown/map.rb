# The glade. Each letter is a cell of 16 by 16 pixels: draw your own, and keep the rows equally long.
module Map
  TILE = 16
  LETTERS = <<~MAP.freeze
    T.T.T.T.T.T.T.T.T.T.T.T.T.T.T.T.
    .T...T...T.....T...T...T...T...T
    T...........................b...
    ..g..b.....T....~~~~~.....s..gb.
    T...s..........~~~~~~~......bbbT
    ...........::..~~~~~~~~.........
    T..T..o....::...~~~~~~~..T.....T
    ...........::.b...~~~~.....o....
    T....:::::::::::...............T
    ...b.:::@:::::::..g...::::::....
    T....::.......::::::::::::::...T
    .....::..o....::::::::::..::....
    T....::........b....s.....::.s.T
    ..~~~......T..........T...::....
    T~~~~~~..........bb............T
    .~~~~~~..s......b..b..o....T....
    T.~~~~.g....T...b.gb.....s...g.T
    .................bb.............
    T..T...T...T..T.......T..T..T..T
    .T...T...T...T.b.b..b..T...T..T.
  MAP

  GROUND = { "." => 0, ":" => 1, "~" => 2 }.freeze # grass, path and water
  THINGS = { "@" => :hero, "T" => :tree, "b" => :bush, "o" => :rock, "s" => :slime, "g" => :gem }.freeze

  # @return [Grid] a number for each cell's kind of ground
  def self.grid
    under_things = THINGS.transform_values { GROUND["."] }.merge("@" => GROUND[":"])
    Grid.parse(LETTERS, GROUND.merge(under_things))
  end

  # An autotile picks the picture that fits its neighbours, which gives paths and ponds their edges.
  # @return [Hash] what each of those numbers looks like
  def self.tiles
    grass = tile("grass.png", 0..6, size: TILE, weights: [30, 8, 5, 5, 2, 2, 1])
    path = autotile("path.png", size: TILE, variants: 2)
    water = autotile("water.png", size: TILE, variants: 4, fps: 3, solid: true)
    { 0 => grass, 1 => [grass, path], 2 => [grass, water] }
  end

  # @yield [prefab, cell] for each thing on the map
  # @return [void]
  def self.each_thing
    LETTERS.lines.each_with_index do |line, row|
      line.chars.each_with_index { |letter, column| yield THINGS[letter], [column, row] if THINGS[letter] }
    end
  end
end
