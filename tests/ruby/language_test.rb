# The places where Wisp mends mruby (cmake/mruby/*.patch). Every expected value is what CRuby gives.

# What the tests call, kept apart from the names that games use.
module Language
  LIMIT = 3

  # A number with a unit, which takes part in arithmetic through `coerce`.
  class Metres
    include Comparable
    attr_reader :amount

    def initialize(amount)
      @amount = amount
    end

    def coerce(number) = [Metres.new(number), self]
    def <=>(other) = amount <=> other.amount

    [:+, :-, :*, :/, :%, :**].each do |operator|
      define_method(operator) { |other| amount.public_send(operator, other.amount) }
    end
  end

  class Parent
    def describe(*values, **options, &block) = [values, options, block&.call]
    def from_block(**options, &block) = [options, block&.call]
    def explicit(&block) = block&.call
    def inherited? = true
  end

  class Child < Parent
    def describe(name, size:, color: :red, **rest)
      size *= 2
      super
    end

    def from_block(size: 1) = [1].map { super }.first
    def explicit = [1].map { super() }.first
    def inherited? = defined?(super)
    def orphan? = defined?(super)
  end

  class Ghost
    def method_missing(name, *values, **options) = [name, values, options]
    def respond_to_missing?(*) = true
  end

  class << self
    def current_error = $!
    def raise_again = raise
    def yield_keywords(*values, **options) = yield(*values, size: 2, **options)
    def yield_only_keywords = yield(size: 2)
    def given_block = defined?(yield)
    def pair_with_block = [1, yield]
    def echo(value) = value
    def everything(a, b = 1, *c, d, e:, f: (g = 2) + g, h:, **i, &j) = [a, b, c, d, e, f, h, i, j] # rubocop:disable all

    def return_from_rescue
      raise "left behind"
    rescue RuntimeError
      :returned
    end
  end
end

test "a bare raise raises the rescued error again, with its backtrace" do
  original = nil
  backtrace = nil
  again = assert_raises(KeyError) do
    {}.fetch(:missing)
  rescue KeyError => e
    original = e
    backtrace = e.backtrace
    raise
  end
  assert original.equal?(again)
  assert_equal backtrace, again.backtrace
end

test "a bare raise works in a method or block that the rescue clause calls" do
  assert_raises(IndexError) do
    [].fetch(1)
  rescue IndexError
    [1].each { Language.raise_again }
  end
end

test "a bare raise with nothing rescued is a RuntimeError" do
  assert_raises(RuntimeError) { Language.raise_again }
end

test "$! is the error of the innermost rescue clause" do
  seen = []
  begin
    raise "outer"
  rescue RuntimeError
    begin
      raise "inner"
    rescue RuntimeError
      seen << $!.message
    end
    seen << Language.current_error.message
  end
  assert_equal ["inner", "outer"], seen
  assert_equal nil, $!
end

test "$! is cleared by return, next and retry" do
  assert_equal :returned, Language.return_from_rescue
  seen = [$!]
  2.times do
    seen << $!
    raise "skipped"
  rescue RuntimeError
    next
  end
  begin
    seen << $!
    raise "once more" if seen.size < 5
  rescue RuntimeError
    retry
  end
  assert_equal [nil] * 5, seen
end

test "$! is set in an ensure clause only while an error passes" do
  seen = []
  attempt = lambda do |message|
    raise message if message
  ensure
    seen << $!&.message
  end
  attempt.call(nil)
  assert_raises(RuntimeError) { attempt.call("passing") }
  assert_equal [nil, "passing"], seen
end

test "each fiber has its own $!" do
  fiber = Fiber.new do
    raise "in the fiber"
  rescue RuntimeError
    Fiber.yield
    $!.message
  end
  fiber.resume
  assert_equal nil, $!
  assert_equal "in the fiber", fiber.resume
end

test "yield passes keywords" do
  assert_equal(2, Language.yield_only_keywords { |size: 1| size })
  assert_equal([7, 2, 3], Language.yield_keywords(7, speed: 3) { |value, size:, speed: 0| [value, size, speed] })
  assert_equal({ size: 2 }, Language.yield_only_keywords { |hash| hash })
  assert_raises(ArgumentError) { Language.yield_only_keywords { |color: :red| color } }
end

test "instance_exec and class_exec pass keywords" do
  assert_equal(["WISP", 1, 2], "wisp".instance_exec(1, size: 2) { |value, size: 0| [upcase, value, size] })
  assert_equal([String, 2], String.class_exec(size: 2) { |size: 0| [self, size] })
  assert_equal([{ size: 2 }, 0], instance_exec({ size: 2 }) { |hash, size: 0| [hash, size] })
end

test "a bare super passes the keywords' current values" do
  result = Language::Child.new.describe("box", size: 2, solid: true) { :block }
  assert_equal [["box"], { size: 4, color: :red, solid: true }, :block], result
end

test "super inside a block passes the method's keywords and block" do
  assert_equal([{ size: 5 }, :block], Language::Child.new.from_block(size: 5) { :block })
  assert_equal(:block, Language::Child.new.explicit { :block })
end

test "an endless method without parentheses keeps its block" do
  assert_equal([1, 2], Language.pair_with_block { 2 })
end

test "an empty double splat passes nothing" do
  nothing = {}
  assert_equal 1, Language.echo(1, **nothing)
  assert_raises(ArgumentError) { Language.echo(**nothing) }
end

test "method_missing gets keywords" do
  values = [1, 2]
  assert_equal [:haunt, [], { size: 2 }], Language::Ghost.new.haunt(size: 2)
  assert_equal [:haunt, [1, 2], { size: 2 }], Language::Ghost.new.haunt(*values, size: 2)
end

test "public_send passes arguments, keywords and the block" do
  assert_equal([[1], { size: 2 }, 3], Language::Parent.new.public_send(:describe, 1, size: 2) { 3 })
  assert_raises(NoMethodError) { 1.public_send(:fly) }
end

test "parameters names every keyword" do
  expected = [[:req, :a], [:opt, :b], [:rest, :c], [:req, :d], [:keyreq, :e], [:keyreq, :h], [:key, :f],
              [:keyrest, :i], [:block, :j]]
  assert_equal expected, Language.method(:everything).parameters
  assert_equal [[:key, :size], [:block, :block]], ->(size: 1, &block) { block.call(size) }.parameters
end

test "parameters names the keywords of a block that became a method" do
  prefab = Class.new { define_method(:setup) { |value: 1, color: :gold| [value, color] } }
  assert_equal [[:key, :value], [:key, :color]], prefab.instance_method(:setup).parameters
end

test "Integer and Float operators call coerce" do
  two = Language::Metres.new(2)
  assert_equal [9, 5, 14, 3, 1, 49], [7 + two, 7 - two, 7 * two, 7 / two, 7 % two, 7**two]
  assert_equal [9.0, 5.0, 14.0, 3.5, 1.0, 49.0], [7.0 + two, 7.0 - two, 7.0 * two, 7.0 / two, 7.0 % two, 7.0**two]
  assert_equal [true, true, false, false, -1], [1 < two, 2.0 <= two, 1 > two, 1.5 >= two, 1 <=> two] # rubocop:disable Style/YodaCondition
end

test "an operand that cannot be coerced is a TypeError" do
  broken = Object.new
  assert_raises(TypeError) { 2 * broken }
  broken.define_singleton_method(:coerce) { |_number| :nonsense }
  assert_raises(TypeError) { 2 * broken }
end

test "large Integers sort exactly" do
  large = 2**60
  assert_equal [large, large + 1], [large + 1, large].sort
end

test "defined? names what exists" do
  local = 1
  @present = nil
  assert_equal "local-variable", defined?(local)
  assert_equal "instance-variable", defined?(@present)
  assert_equal "constant", defined?(Language::LIMIT)
  assert_equal "method", defined?(local.succ)
  assert_equal "expression", defined?([1, local])
  assert_equal "self", defined?(self)
  assert_equal("yield", Language.given_block { local })
  assert_equal "super", Language::Child.new.inherited?
end

test "defined? is nil for what does not exist" do
  answers = [defined?(absent), defined?(@absent), defined?(Absent), defined?(Language::Absent), defined?(Absent::LIMIT),
             defined?(1.absent), defined?(absent.succ), defined?(Language.echo(absent)), defined?([Absent]),
             Language.given_block, Language::Child.new.orphan?]
  assert_equal [nil], answers.uniq
end

test "defined? does not run its expression" do
  list = [1]
  assert_equal "method", defined?(list.clear)
  assert_equal "assignment", defined?(list = [])
  assert_equal [1], list
end

test "one block can have more than 65,535 live Procs" do
  procs = Array.new(70_000) { |index| -> { index } }
  assert_equal 69_999, procs.last.call
end

test "Floats are read exactly and printed in their shortest form" do
  assert_equal "0.30000000000000004", (0.1 + 0.2).to_s
  assert_equal ["1.0e+20", "1.0e-05", "100.0"], [1e20, 0.00001, 100.0].map(&:to_s)
  inexact = (1..999).reject { |count| format("0.%03d", count).to_f.to_s == (count / 1000.0).to_s }
  assert_equal [], inexact
end

test "Integers round to tens" do
  numbers = [25, 24, 20, -25, -20]
  assert_equal([30, 20, 20, -30, -20], numbers.map { |number| number.round(-1) })
  assert_equal([30, 30, 20, -20, -20], numbers.map { |number| number.ceil(-1) })
  assert_equal([20, 20, 20, -30, -20], numbers.map { |number| number.floor(-1) })
end

test "numbers have CRuby's everyday methods" do
  assert_equal [true, false, true, 3], [4.even?, 4.odd?, -3.odd?, 4.pred]
  assert_equal [6, 36, 0, 3.5], [12.gcd(-18), 12.lcm(18), 0.lcm(0), 7.fdiv(2)]
  assert_equal [8, 0, 8, 1, 0], [255.bit_length, 0.bit_length, -256.bit_length, 5[2], 5[1]]
  assert_equal [true, false, [2.5, 1.0]], [1.integer?, 1.0.integer?, 1.coerce(2.5)]
end

test "ranges step" do
  assert_equal [1, 4, 7, 10], (1..10).step(3).to_a
  assert_equal [1, 4, 7], (1...10).step(3).to_a
  assert_equal [0.0, 0.1, 0.2, 0.3], (0.0..0.3).step(0.1).to_a
  assert_equal [5, 10], (5..).step(5).first(2)
  assert_equal ["a", "c"], ("a".."d").step(2).to_a
  assert_raises(ArgumentError) { (1..2).step(0).to_a }
end

test "arrays have CRuby's everyday methods" do
  numbers = [4, 1, 2, 9]
  assert_equal [1, 9, [1, 2], [9, 4], nil], [numbers.min, numbers.max, numbers.min(2), numbers.max(2), [].max]
  assert_equal(1, numbers.max { |a, b| b <=> a })
  assert_raises(ArgumentError) { [1, "one"].max }
  assert_equal [[4], [1, 2], [9]], numbers.chunk_while { |a, b| b == a + 1 }.to_a
  numbers.sort_by!(&:-@)
  assert_equal [9, 4, 2, 1], numbers
end

test "symbols answer questions about their text" do
  assert_equal [true, false, "fire"], [:fire_ball.start_with?("fire"), :fire_ball.end_with?("fire"), :fire_ball[0, 4]]
end

test "an object with to_ary can be taken apart" do
  x, y = Vec2[1, 2]
  first, *rest = Vec2[3, 4]
  assert_equal [1, 2, 3, [4]], [x, y, first, rest]
  assert_equal([11], [Vec2[5, 6]].map { |across, down| across + down })
  assert_equal([Vec2[5, 6]], [Vec2[5, 6]].map { |point| point })
end

test "an assignment to an outer variable has a value" do
  last = nil
  assert_equal(["7"], [7].map { |item| (last = item).to_s })
  assert_equal([[8, 8]], [8].map { |item| [last = item, last] })
end

def box(width:, height: width, area: [width, height].map { |side| side * height }) = [width, height, area]

test "a keyword's default sees the keywords before it" do
  assert_equal [[2, 2, [4, 4]], [2, 3, [6, 9]]], [box(width: 2), box(width: 2, height: 3)]
  assert_equal [1, 0], ->(first: 1, second: first - 1) { [first, second] }.call
  assert_equal [[:keyreq, :width], [:key, :height], [:key, :area]], method(:box).parameters
  assert_raises(SyntaxError) { eval("def twice(side:, side:) = side", nil, __FILE__, __LINE__) }
end

module Weather
  SKY = :grey
end

class Picnic
  class << self
    def const_missing(_name) = @guesses = (@guesses || 0) + 1
  end

  def sky = SKY
end

test "a constant that has been looked up is found anew after any change" do
  picnic = Picnic.new
  seen = [picnic.sky, picnic.sky]
  Picnic.include(Weather)
  seen << picnic.sky << picnic.sky
  Picnic.const_set(:SKY, :blue)
  seen << picnic.sky
  Picnic.send(:remove_const, :SKY)
  assert_equal [1, 2, :grey, :grey, :blue, :grey], seen << picnic.sky
end

class Counter
  attr_reader :count

  def initialize = @count = 0
  def add(step) = @count += step
end

test "a method that has run many times still checks all that it should" do
  counter = Counter.new
  3.times { counter.add(counter.count + 1) }
  assert_raises(ArgumentError) { counter.add }
  assert_raises(ArgumentError) { counter.count(1) }
  assert_raises(RangeError) { counter.add(0x7fff_ffff_ffff_ffff) }
  assert_raises(FrozenError) { counter.dup.freeze.add(1) }
  counter.define_singleton_method(:count) { :replaced }
  assert_equal [:replaced, 7.5], [counter.count, counter.add(0.5)]
end

test "each of many symbols is found again by its name" do
  names = Array.new(20_000) { |number| "a long name, number #{number}" }
  symbols = names.map(&:to_sym)
  assert_equal [symbols, names, names.size], [names.map(&:to_sym), symbols.map(&:to_s), symbols.uniq.size]
end

test "a hash agrees with a list of pairs through any setting, deleting and shifting" do
  random = Random.new(1)
  [10, 40, 90, 400].each do |keys|
    hash = {}
    pairs = []
    4000.times do |turn|
      key = random.rand(keys)
      case random.rand(10)
      when 0 then assert_equal pairs.shift, hash.shift
      when 1..3 then assert_equal pairs.delete(pairs.assoc(key))&.last, hash.delete(key)
      else (pairs.assoc(key) || pairs.push([key]).last)[1] = hash[key] = turn
      end
    end
    assert_equal pairs, hash.to_a
  end
end
