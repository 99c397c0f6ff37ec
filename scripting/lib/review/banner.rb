module Wisp
  module Review
    # Shows warnings over the game, one at a time, for whoever has no terminal. It only reads the game.
    # @api private
    module Banner
      extend self

      KEY = :f2
      PAPER = "#2b2108f0".freeze
      AMBER = "#ffcc55".freeze
      # In smooth mode, the letters are this part of the canvas's width.
      LETTERS_ACROSS = 64.0
      PIXEL_PADDING = 3

      @waiting = []

      # @param findings [Array<Finding>] in place of those that it has
      # @return [void]
      def show(findings)
        return if findings.empty? && @waiting.empty?

        @waiting = findings.dup
        Wisp.director.overlay(findings.empty? ? nil : scene_class, :warnings)
      end

      # Goes on to the next when its key is pressed.
      # @return [void]
      def tick
        Review.dismiss(@waiting.first) if !@waiting.empty? && Wisp.input.pressed?(KEY)
      end

      # @param scene [Scene]
      # @return [void]
      def build(scene)
        finding = @waiting.first
        style = Native.pixel_perfect? ? {} : { size: canvas_size.x / LETTERS_ACROSS }
        padding = style.fetch(:size, PIXEL_PADDING)
        style[:wrap] = canvas_size.x - (2 * padding)
        key = @waiting.size > 1 ? "F2: #{@waiting.size - 1} more" : "F2: close"
        scene.block anchor: :bottom, color: PAPER, padding: padding, layout: :column, width: canvas_size.x do
          scene.text "Warning in #{finding.file}, line #{finding.line}   (#{key})", color: AMBER, **style
          scene.text finding.message, **style
        end
      end

      private

      def scene_class = @scene_class ||= Class.new(Scene) { define_method(:setup) { Banner.build(self) } }
    end
  end
end
