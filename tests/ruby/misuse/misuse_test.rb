# Calls every bound method with what it does not expect. Each call must give a result or a Ruby error, and the game
# must be able to go on: a crash ends the whole run, and a hang is stopped by the watchdog.
require_relative "specimens"

game("Misuse") { canvas 32, 32 }

# The library's verbs hand their keywords straight to these, which get fit values for what they need.
VERBS = { sprite: { frame: 4 }, body: { circle: 3 }, light: {}, tilemap: {} }.freeze
# The quick run gives each method these, and a sample of the rest.
ALWAYS = [nil, "", Float::NAN, Float::INFINITY, -1, 1e300, [1e9, 1e9]].freeze
SAMPLE = 10

class Misuser
  attr_reader :results, :errors

  def initialize(test, thorough)
    @test = test
    @thorough = thorough
    @results = @errors = 0
    @all_unfit = Specimens.unfit
    @random = Random.new(1)
    @ended = fresh_specimens + [Entity, Image, Grid, Wisp::Text, Wisp::World].map(&:allocate)
  end

  def misuse_class(bound)
    owner = bound[:owner]
    bound[:methods].each do |method|
      next if owner == Wisp::Native && !VERBS.key?(method[:name])

      @unfit = @thorough ? @all_unfit : ALWAYS + @all_unfit.sample(SAMPLE, random: @random)
      @living = fresh_specimens
      receivers(owner, method).each { |receiver| misuse(receiver, method) }
      go_on(draw: true)
    end
  end

  private

  def fresh_specimens = Specimens.values + Specimens.parts(@test.start(:empty))

  def receivers(owner, method)
    return [owner] if method[:on_class] || owner == Wisp::Native
    return [Object.new] unless owner.is_a?(Class)

    living = @living.grep(owner)
    (@thorough || owner == Entity ? living : living.first(1)) + @ended.grep(owner).first(1) + blank(owner)
  end

  def blank(owner)
    [owner.allocate]
  rescue TypeError, NoMethodError
    []
  end

  def misuse(receiver, method)
    fit = fit_arguments(receiver, method)
    attempt(receiver, method, fit)
    method[:parameters].each do |parameter|
      unfit_for(receiver).each { |value| attempt(receiver, method, fit.merge(parameter[:name] => value)) }
    end
    @unfit.each { |value| attempt(receiver, method, method[:parameters].to_h { |each| [each[:name], value] }) }
  end

  # A receiver that is gone refuses before it looks at its arguments.
  def unfit_for(receiver)
    return @unfit + @ended + @living if @thorough

    @ended.any? { |each| each.equal?(receiver) } ? [nil] : @unfit + @ended.grep(Entity)
  end

  def fit_arguments(receiver, method)
    needed = method[:parameters].reject { |parameter| parameter[:optional] && parameter[:keyword] }
    fit = needed.to_h { |parameter| [parameter[:name], Specimens.fit(parameter, @living)] }
    return fit unless receiver.equal?(Wisp::Native)

    map = { world: @test.world, source: Grid.new(2, 2), tiles: { 0 => @living.grep(Wisp::Tile).first } }
    fit.merge(method[:name] == :tilemap ? map : VERBS[method[:name]])
  end

  def attempt(receiver, method, arguments)
    keywords = arguments.select { |name, _value| method[:parameters].none? { _1[:name] == name && !_1[:keyword] } }
    Wisp::Native.feed_watchdog
    receiver = receiver.class.allocate if method[:name] == :initialize
    receiver.__send__(method[:name], *arguments.except(*keywords.keys).values, **keywords)
  rescue StandardError, ScriptError => e
    @errors += 1
    @test.refute e.message.empty?, "#{method[:name]} raised without a word"
  else
    @results += 1
    go_on(draw: @thorough) unless arguments.empty?
  end

  # At the very edge of the largest world, a frame may refuse too.
  def go_on(draw:)
    @test.step
    @test.screenshot if draw
  rescue ArgumentError, Wisp::LimitError
    @errors += 1
  end
end

scene(:empty) { nil }

def misuse_everything(thorough:)
  misuser = Misuser.new(self, thorough)
  Wisp::Native.api.each { |bound| misuser.misuse_class(bound) }
  assert misuser.results > 2000, "only #{misuser.results} calls got as far as the engine"
  assert misuser.errors > 10_000
end

test("no argument crashes a bound method") { misuse_everything(thorough: false) }
test("nor does drawing after each, or any other receiver", long: true) { misuse_everything(thorough: true) }

test "nor a canvas, while it draws" do
  methods = Wisp::Native.api.find { |bound| bound[:owner] == Canvas }[:methods]
  living = Specimens.values
  drawn = 0
  draw = nil
  start { on(:draw) { |canvas| draw.call(canvas) } }
  methods.product(Specimens.unfit) do |method, value|
    fit = method[:parameters].reject { _1[:keyword] }.to_h { |each| [each[:name], Specimens.fit(each, living)] }
    draw = lambda do |canvas|
      method[:parameters].each do |parameter|
        change = { parameter[:name] => value }
        places, keywords = parameter[:keyword] ? [fit, change] : [fit.merge(change), {}]
        canvas.send(method[:name], *places.values, **keywords)
        drawn += 1
      rescue StandardError
        next
      end
    end
    screenshot
  end
  assert drawn > 50
end
