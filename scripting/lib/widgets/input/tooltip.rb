module Wisp
  # Shows the `tooltip:` of the component that the pointer, or the focus, has rested on.
  # @api private
  class Tooltip
    DELAY_FRAMES = 24
    # The widest that it gets, in multiples of the font's size.
    WIDEST = 20

    attr_writer :wanted

    # @param stage [Stage]
    def initialize(stage)
      @stage = stage
      @frames = 0
    end

    # @return [void]
    def tick
      return unless @wanted

      subject = find_subject
      hide unless subject.equal?(@subject)
      @subject = subject
      @frames += 1
    end

    # @return [void]
    def hide
      @panel&.remove
      @panel = @subject = nil
      @frames = 0
    end

    # @return [void]
    def settle
      return unless @subject
      return hide unless @subject.alive? && @subject.shown? && @subject.tooltip
      return if @frames < DELAY_FRAMES

      build unless @panel&.alive?
      @words.text = @subject.tooltip
      place
    end

    private

    def find_subject
      return if @stage.interface.drag.item

      input = Wisp.input
      pointed = input.device == :mouse ? @stage.pointer.chain_at(input.mouse).map(&:owner) : []
      focused = input.device == :mouse ? nil : @stage.interface.focus.widget
      [*pointed, focused].grep(Component).find(&:tooltip)
    end

    def build
      theme = Wisp.theme
      @panel = @stage.root.wisp_part(:panel, z: Interface::FRONT)
      @panel.padding = theme[:small_padding] unless theme[:panel_picture]
      widest = [theme[:small_size] * WIDEST, canvas_size.x - (@panel.padding.x * 2)].min
      @words = @panel.wisp_part(:text, "", markup: true, wrap: [widest, 1].max, **theme.lettering(:small_size))
    end

    # Below its subject, or above where there is no room, and always on the canvas.
    def place
      x, y, width, height = @subject.bounds
      size = @panel.size
      gap = Wisp.theme[:small_gap]
      free = canvas_size - size
      top = y + height + gap <= free.y ? y + height + gap : y - gap - size.y
      @panel.at = [[[x + ((width - size.x) / 2), free.x].min, 0].max.floor, [top, 0].max.floor]
    end
  end

  # The keyword.
  class Component
    # @return [String, nil] shown beside it once the pointer or the focus has rested on it. It may have colour spans
    attr_reader :tooltip

    # @param words [#to_s, nil]
    # @return [void]
    def tooltip=(words)
      wisp_notice_pointer
      wisp_interface.tooltip.wanted = true
      @tooltip = words&.to_s
    end
  end
end
