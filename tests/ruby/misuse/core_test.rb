# Ruby's own classes, as mruby and the library supply them, must not crash either.
LEAST = -9_223_372_036_854_775_807 - 1
MOST = 9_223_372_036_854_775_807
UNFIT = [nil, Float::NAN, Float::INFINITY, -1, 0, LEAST, MOST, 1e300, "", "\xFF", "\x80", :a, [], {},
         Object.new].freeze
ARGUMENTS = [[]] + UNFIT.flat_map { |value| [[value], [value, value], [1, value], [value, 1], ["l", value]] }
Pair = Struct.new(:left, :right)
MAKERS = [
  -> { "héllo wörld" * 3 }, -> { [3, 1, 2] * 3 }, -> { { a: 1, 2 => "b" } }, -> { 7 }, -> { LEAST }, -> { 1.5 },
  -> { 1..5 }, -> { :name }, -> { Pair.new(1, 2) }, -> { Set[1, 2] }, -> { Time.at(5) }, -> { [1, 2].each },
  -> { proc { |value| value } }, -> { /(a)/ }, -> { "a".match(/(a)/) }, -> { Fiber.new { 1 } }, -> { Math },
  -> { "\x80é\xBF\xBFa \xE9\xFF\n\xF0\x9F" * 3 }
].freeze

def nested(depth, inner = nil) = depth.times.reduce(inner) { |value, _| yield value }

def refused?
  Wisp::Native.feed_watchdog
  yield
  false
rescue StandardError, ScriptError, NoMemoryError, SystemStackError
  true
end

test "no argument crashes a method of Ruby's" do
  refusals = MAKERS.flat_map do |make|
    names = make.call.methods - (make.call.is_a?(Module) ? Module.new : Object.new).methods
    names.grep_v(/\Awisp_/).product(ARGUMENTS).map { |name, arguments| refused? { make.call.send(name, *arguments) } }
  end
  assert refusals.count(true) > 10_000
  assert refusals.count(false) > 1000
end

test "nor does data that is nested deeper than the stack" do
  deep, twin = Array.new(2) { nested(200_000) { |inner| [inner] } }
  GC.start
  uses = [-> { deep.inspect }, -> { deep.hash }, -> { deep == twin }, -> { deep <=> twin }, -> { deep.join },
          -> { deep * "," }, -> { deep.flatten }, -> { JSON.generate(deep) }, -> { Grid.new(deep) }]
  uses.each_with_index { |use, index| assert refused?(&use), "use #{index}" }
end

test "nor source that is" do
  [["[", "]"], ["-> {", "}"], ["if 1 then ", " end"], ["1 + ", ""]].each do |before, after|
    assert(refused? { eval("#{before * 20_000}1#{after * 20_000}") }) # rubocop:disable Security/Eval, Style/EvalWithLocation
  end
end
