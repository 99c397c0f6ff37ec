require_relative "specimens"

# The library's verbs hand their keywords straight to these, which get fit values for what they need.
VERBS = { sprite: { frame: 4 }, body: { circle: 3 }, light: {}, tilemap: {} }.freeze
# The quick run gives each method these, and a sample of the rest.
ALWAYS = [nil, "", Float::NAN, Float::INFINITY, -1, 1e300, [1e9, 1e9]].freeze
SAMPLE = 10
# What reaches beyond the game is tried in tests/cli/sandbox_test.rb, on files and servers made for it.
# The last three would only end the test, or fill its output.
LEFT_ALONE = [:allow_network, :connect, :listen_on_port, :make_folders, :copy_file, :make_runnable, :move_file,
              :remove_all, :run_program, :real_path, :kind_of_file, :file_digest, :launch,
              :launch_editor, :open_guest, :file_stamp, :watchdog, :write, :write_error].freeze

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
