# Something of every bound class to call methods on, and a fit value for every type of parameter.
module Specimens
  extend self

  NUMBERS = [Float::NAN, Float::INFINITY, -Float::INFINITY, 0, -1, -0.5, 1e-300, 1e9, -1e12, 1e300,
             2**31, -2**62].freeze
  OTHERS = [nil, true, "", "\0", "x" * 5000, [255].pack("C"), :nonsense, [], [[]], [nil, nil], {}, { nil => nil }, 5..1,
            1.., Object.new, Object, -> {}].freeze
  # The start of a type's name, and what suits it.
  FIT = {
    "Numeric" => 2, "Integer" => 2, "Boolean" => true, "Color" => :red, "Vec2" => [3, 4], "#to_s" => "a", "Object" => 1,
    "Array(Integer, Integer)" => [1, 1], "Array(Integer, Integer, I" => [0, 0, 2, 2], "Array(Numeric" => [0, 0, 9, 9],
    "Array<Vec2>" => [[0, 0], [9, 0], [0, 9]], "Array<Array(Integer, Integer)>" => [[1, 1]], "Hash" => {},
    "Array<Hash>" => [{}], "Symbol, Vec2" => :center, "Symbol" => :confirm, "Array" => []
  }.freeze

  # @return [Array<Object>] numbers that are unfit, alone and inside points, rectangles and lists, and other things
  def unfit
    cycle = []
    cycle << cycle
    nested = NUMBERS.flat_map { |n| [[n, n], [n, n, n, n], [[0, 0], [n, 0], [0, n]], { n => n }] }
    NUMBERS + OTHERS + nested + [cycle, 0..1e300, 0..(2**40)]
  end

  # @return [Object] a value that the parameter takes
  def fit(parameter, living)
    type = parameter[:type]
    return parameter[:default] unless parameter[:default].nil?
    return type.split(",").first.delete_prefix(":").to_sym if type.start_with?(":")

    value = of_type(type, living) || "name"
    value.is_a?(Numeric) ? value.clamp(parameter[:least] || value, parameter[:most] || 99).ceil : value
  end

  def of_type(type, living)
    FIT.find { |start, _value| type.start_with?(start) }&.last ||
      living.find { |each| each.class.ancestors.map(&:name).intersect?(type.split(", ")) }
  end

  # @return [Array<Object>] things that need no scene
  def values
    grid = Grid.new(4, 4)
    sound = Sound.synth(duration: 0.01)
    [Vec2[1, 2], Random.new(1), Drawing.record { |canvas| canvas.circle [0, 0], 4 }, Image.new(8, 8), grid,
     grid.path([0, 0], [1, 1]), grid.search([0, 0], [3, 3]), grid.flow([[0, 0]]), Maze.generate(3, 3),
     Maze.builder(3, 3), Maze.endless(3, 3), sound, play(sound), input]
  end

  # @return [Array<Object>] things of the scene, which end with it
  def parts(scene)
    picture = Image.new(8, 8)
    world = scene.world(:side, gravity: 100)
    components = [:block, :circle, :line, :polygon, :text].map { |verb| scene.send(verb) } << scene.image(picture)
    tiles = { 0 => tile(picture), 1 => tile(picture, solid: true), 2 => nil }
    map = world.tilemap(Grid.new([[0, 0, 0], [0, 0, 0], [1, 1, 1]]), tiles: tiles)
    object_parts(world, picture) + components + [world, world.camera, world.effect(:fog), map, tiles[0]]
  end

  def object_parts(world, picture)
    object, other = Array.new(2) { |index| world.spawn(at: [index * 9, 4]) { body :dynamic, circle: 3 } }
    plain = world.spawn(parent: object) { render :rect }
    world.camera.follow(object)
    world.ambient = :gray
    shapes = [:rect, :circle, :line, :polygon, :text].map { |shape| object.render(shape) }
    [object, plain, world.spawn { render :rect }, object.body, object.sprite(picture), object.light(shadows: true),
     object.joint(:rod, other), object.emitter(rate: 9), world.fog_of_war, *shapes]
  end
end
