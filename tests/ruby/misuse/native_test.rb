# Wisp::Native is for the library, but any script can call it. That may confuse the library, so here a later frame may
# raise. It still must not crash.
require_relative "misuser"

game("Misuse") { canvas 32, 32 }
scene(:empty) { nil }

FUNCTIONS = Wisp::Native.api.find { |bound| bound[:owner] == Wisp::Native }[:methods]
                        .reject { |method| LEFT_ALONE.include?(method[:name]) }

def strangers = ALWAYS + [Object, Entity, Scene, Kernel, :name, [], {}, [[1]], [nil], Object.new, -> {}]

def try_native(method, arguments)
  keywords = method[:parameters].select { |each| each[:keyword] }.map { |each| each[:name] }
  Wisp::Native.feed_watchdog
  Wisp::Native.send(method[:name], *arguments.except(*keywords).values, **arguments.slice(*keywords), &@block)
  step
  Wisp.draw
rescue StandardError, ScriptError => e
  @block = -> {} if e.message.include?("needs a block")
end

def misuse_function(method, values)
  living = Specimens.values + Specimens.parts(start(:empty))
  fit = method[:parameters].to_h { |parameter| [parameter[:name], Specimens.fit(parameter, living)] }
  @block = nil
  2.times { try_native(method, fit) }
  (values + living).each do |value|
    fit.each_key { |name| try_native(method, fit.merge(name => value)) }
    try_native(method, fit.transform_values { value }) if fit.size > 1
  end
end

# Each has a game of its own, since it may leave that in any state.
FUNCTIONS.each do |method|
  [false, true].each do |long|
    test "no argument crashes #{method[:name]}", long: long do
      misuse_function(method, long ? strangers + Specimens.unfit : strangers)
      GC.start
      assert_equal canvas_size.x, Wisp::Native.capture.width
    end
  end
end

test "a shape that holds itself is refused" do
  shape = [].tap { |array| array << array }
  assert_raises(Wisp::LimitError, "64 deep") { Wisp::Native.fits?(shape, shape) }
end
