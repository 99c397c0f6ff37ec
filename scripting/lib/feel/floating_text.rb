module Wisp
  # A number or a word that rises and fades. It is a component, so it is never lit, zoomed or saved.
  # @api private
  class FloatingText
    # With more than this in a scene or a world, the oldest gives way.
    MOST = 100
    # The share of its time after which it starts to fade.
    FADES_FROM = 0.6
    # By default it rises this many times its own height.
    USUAL_RISE = 2
    USUAL_OUTLINE = "#000000d0".freeze

    attr_reader :progress, :label

    # @param holder [Component] a scene's root, or a world
    # @param words [#to_s]
    # @param point [Vec2] of the canvas, or of that world
    # @param seconds [Numeric]
    # @param rise [Numeric, nil]
    # @param properties [Hash{Symbol => Object}]
    def initialize(holder, words, point, seconds: 0.9, rise: nil, **properties)
      Mistakes.seconds("float_text: seconds", seconds)
      Jolt.check_number("float_text: rise", rise) if rise
      @holder = holder
      @point = point
      @corner = Vec2.from(holder.bounds.first(2))
      look = Wisp.theme.lettering.merge(outline: USUAL_OUTLINE, align: :center, z: Interface::FRONT - 1)
      @label = holder.wisp_part(:text, words.to_s, anchor: :top_left, origin: :center, **look.merge(properties))
      @rise = rise || (@label.size * USUAL_RISE)
      self.progress = 0.0
      @label.tween(self, seconds, progress: 1.0) { @label.remove }
      holder.wisp_keep_floating(@label)
    end

    # @param progress [Float] from 0 to 1
    # @return [void]
    def progress=(progress)
      @progress = progress
      start = @holder.is_a?(World) ? @holder.camera.to_screen(@point) - @corner : @point
      @label.at = start - [0, @rise * (1 - ((1 - progress)**3))]
      @label.alpha = (1 - progress) / (1 - FADES_FROM)
    end
  end

  # Keeps the floating texts few.
  class Component
    # @api private
    # @param label [Text]
    # @return [void]
    def wisp_keep_floating(label)
      @wisp_floating = (@wisp_floating || []).select(&:alive?) << label
      @wisp_floating.shift.remove if @wisp_floating.size > FloatingText::MOST
    end
  end

  # The verb for a world.
  class World
    # Shows a number or a word that rises and fades, over the world's darkness and under the interface.
    # @param words [#to_s]
    # @param at [Vec2, Entity] where in the world its middle starts
    # @param options [Hash] `seconds:`, `rise:` in pixels, and the properties of a `text`, such as `color:`
    # @return [Text]
    def float_text(words, at:, **options)
      FloatingText.new(self, words, at.is_a?(Entity) ? at.wisp_position : Vec2.from(at), **options).label
    end
  end
end

# The verb for a scene.
class Scene
  # Shows a number or a word that rises and fades, over the interface.
  # @param words [#to_s]
  # @param at [Vec2, Wisp::Component, Entity] where its middle starts. An object's text is shown in its world
  # @param options [Hash] `seconds:`, `rise:` in pixels, and the properties of a `text`, such as `color:`
  # @return [Wisp::Text]
  def float_text(words, at:, **options)
    return at.wisp_world.float_text(words, at: at, **options) if at.is_a?(Entity)

    if at.is_a?(Wisp::Component)
      left, top, width, height = at.bounds
      at = [left + (width / 2), top + (height / 2)]
    end
    Wisp::FloatingText.new(@wisp_stage.root, words, Vec2.from(at), **options).label
  end
end
