module Wisp
  # A sheet that is drawn over a scene, or away from it, bit by bit.
  # @api private
  class Curtain
    KINDS = [:fade, :wipe, :shutter].freeze
    Style = Struct.new(:kind, :frames, :color)

    # @param stage [Stage]
    # @param style [Style]
    # @param action [Proc, nil] with one, the curtain closes and then runs it; without, it opens
    def initialize(stage, style, action)
      @style = style
      @action = action
      @frame = 0
      @sheet = stage.root.wisp_part(:block, fill: true, z: Interface::FRONT + 1)
      @halves = [:top_left, :bottom_right].map { |corner| @sheet.wisp_part(:block, anchor: corner, color: style.color) }
      stage.interface.curtain = self
      paint
    end

    # @return [Boolean] whether the scene under it should get no input
    def closing? = !@action.nil? && @sheet.alive?

    # @return [void]
    def remove = @sheet.remove

    # @return [void]
    def tick
      return unless @sheet.alive?

      @frame += 1
      paint
      finish if @frame >= @style.frames
    end

    private

    def finish
      remove
      return unless @action

      @action.call
      Wisp.director.later(:transition) { Curtain.new(Wisp.director.top, @style, nil) }
    end

    def paint
      done = @frame.to_f / @style.frames
      covered = @action ? done : 1 - done
      first, second = @halves
      case @style.kind
      when :fade then first.set(size: canvas_size, alpha: covered)
      when :wipe then (@action ? first : second).size = [(canvas_size.x * covered).ceil, canvas_size.y]
      else @halves.each { |half| half.size = [canvas_size.x, (canvas_size.y * covered / 2).ceil] }
      end
    end
  end
end

# The word for changing scenes gently.
module Kernel
  # Covers the screen, runs the block, and uncovers whichever scene is then on top: `transition { go :cave }`.
  # While one is covering the screen, others are ignored, and no press reaches a handler.
  # @param kind [Symbol] :fade, :wipe or :shutter
  # @param seconds [Numeric] for both halves together
  # @param color [Color]
  # @yield when the screen is covered
  # @return [nil]
  def transition(kind = :fade, seconds: 0.5, color: :black, &action)
    Wisp::Mistakes.unknown("transition", kind, Wisp::Curtain::KINDS) unless Wisp::Curtain::KINDS.include?(kind)
    raise ArgumentError, "transition needs a block, such as transition { go :cave }" unless action

    frames = [(Wisp::Mistakes.seconds("transition: seconds", seconds) * Wisp::FRAME_RATE / 2).ceil, 1].max
    style = Wisp::Curtain::Style.new(kind, frames, Wisp::Native.color(color))
    Wisp.director.later(:transition) do
      stage = Wisp.director.top
      Wisp::Curtain.new(stage, style, action) unless stage.interface.curtain&.closing?
    end
  end
end
