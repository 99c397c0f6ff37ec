module Wisp
  # The timer of `tween`.
  # @api private
  class Tween < Timer
    Change = Struct.new(:setter, :from, :to)
    BRIGHTEST = 255

    # @param life [Life]
    # @param target [Object]
    # @param seconds [Numeric]
    # @param curve [Proc]
    # @param goals [Hash{Symbol => Object}]
    # @yield when it has finished
    def initialize(life, target, seconds, curve, goals, &ending)
      life.check_open(:tween)
      raise ArgumentError, "tween needs something to change, such as x: 10" if goals.empty?
      raise ArgumentError, "tween needs something to change, but its target is nil" if target.nil?

      @frames = Mistakes.seconds("the time of a tween", seconds) * FRAME_RATE
      @target = target
      @changes = goals.map { |name, goal| change_of(name, goal) }
      @curve = curve
      @ending = ending
      super(life)
      @elapsed = 0
      wake_at(@clock.frame)
    end

    # @return [String] what a saved game files it under
    def label = "tween"

    # @return [Integer, false] frames since it began; false if it was cut short
    def phase = (@alive || over?) && @elapsed

    # A saved game does not keep a component's properties, so this sets them, also for a tween that was over.
    # @param elapsed [Integer]
    # @return [void]
    def resume_at(elapsed)
      @elapsed = elapsed
      return cancel if target_gone?
      return arrive if over?

      wake_at(@clock.frame) if revive
      show if elapsed > 0
    end

    # Jumps to its end.
    # @return [void]
    def finish = resume_at([@frames.ceil, 1].max)

    private

    def over? = @elapsed > 0 && @elapsed >= @frames - Clock::SLACK
    def target_gone? = @target.respond_to?(:wisp_gone?) && @target.wisp_gone?

    def change_of(name, goal)
      setter = Properties.setter_for(@target, name, :tween)
      from = @target.__send__(name)
      case from
      when Numeric
        Mistakes.wrong_type("tween: #{name}", "a number", goal) unless goal.is_a?(Numeric) && goal.to_f.finite?
        Change.new(setter, from, goal)
      when Vec2 then Change.new(setter, from, goal.is_a?(Numeric) ? Vec2[goal, goal] : Vec2.from(goal))
      when Array then Change.new(setter, from, from.size == 2 ? Vec2.from(goal).to_a : Native.color(goal))
      else Mistakes.wrong_type("tween: the present #{name}", "a number, a point or a colour", from)
      end
    end

    def advance
      return cancel if target_gone?

      @elapsed += 1
      if over?
        arrive
        @ending&.call
      else
        wake_at(@clock.frame)
        show
      end
    end

    def show
      way = @curve.call(@elapsed.fdiv(@frames))
      @changes.each { |change| @target.__send__(change.setter, between(change.from, change.to, way)) }
    end

    def arrive
      cancel
      @changes.each { |change| @target.__send__(change.setter, change.to) }
    end

    def between(from, to, way)
      return from + ((to - from) * way) unless from.is_a?(Array)

      parts = from.zip(to).map { |start, goal| between(start, goal, way) }
      parts.size == 2 ? parts : parts.map { |channel| channel.clamp(0, BRIGHTEST) }
    end
  end

  # Tells a tween that its target has been removed. A game's own `alive?` may mean something else.
  # @api private
  module Mortal
    # @return [Boolean]
    def wisp_gone? = !wisp_alive?
  end
end

[Wisp::Component, Wisp::Visual, Wisp::Light].each { |kind| kind.include(Wisp::Mortal) }
