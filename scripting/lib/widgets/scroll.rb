module Wisp
  # What `scroll` adds: a window on a column that may be taller than it. It follows the wheel, its bar and the focus.
  class Scroll < Widget
    # @api private
    LINES_A_NOTCH = 3

    # @return [Block] the column that holds what was added
    attr_reader :content
    # @return [Float] how far down it has been scrolled, in pixels
    attr_reader :offset
    # @return [Numeric, nil] with this, it is only as high as what it holds, up to so many pixels
    attr_reader :max_height
    # @return [Boolean] whether it moves by whole rows, and never shows a part of one
    attr_accessor :snap
    # Something that takes the width of the bar, while the bar is shown.
    # @api private
    attr_writer :wisp_spacer

    [:layout, :columns, :gap, :align].each do |name|
      alias_method :"wisp_own_#{name}=", :"#{name}="
      define_method(name) { @content.__send__(name) }
      define_method(:"#{name}=") { |value| @content.__send__(:"#{name}=", value) }
    end

    # @param offset [Numeric] at the end of the frame it is kept within what there is to see
    # @return [void]
    def offset=(offset)
      Mistakes.wrong_type("scroll: offset", "a number", offset) unless offset.is_a?(Numeric) && !offset.to_f.nan?
      @offset = offset.to_f
    end

    # @param height [Numeric]
    # @return [void]
    def max_height=(height)
      self.height = height
      @max_height = height
    end

    # Scrolls just far enough to show something that it holds.
    # @param component [Component]
    # @return [void]
    def reveal(component)
      Mistakes.wrong_type("reveal: the thing to show", "a component", component) unless component.is_a?(Component)
      @wanted = component
    end

    # (see Component#add)
    def add(&block) = tap { @content.add(&block) }

    # (see Component#clear)
    def clear = tap { @content.clear }

    # @api private
    # @return [void]
    def wisp_begin
      super(nil)
      theme = Wisp.theme
      @offset = @hidden = 0.0
      set(wisp_own_layout: :row, wisp_own_gap: theme[:small_gap], clip: true)
      round = theme[:corner_radius].zero? ? 0 : theme[:bar] / 2
      @window = wisp_part(:block, layout: :column, align: :stretch, grow: true, clip: true)
      @content = @window.wisp_part(:block, layout: :column, align: :stretch, gap: theme[:small_gap])
      @bar = wisp_part(:block, width: theme[:bar], color: theme[:field], corner_radius: round, visible: false)
      @thumb = @bar.wisp_part(:block, anchor: :top_left, width: theme[:bar], corner_radius: round)
    end

    # It takes the focus only where no widget inside could.
    # @api private
    # @return [Boolean]
    def wisp_focusable? = @hidden > 0 && super && descendants.grep(Widget).none?(&:wisp_focusable?)

    # (see Widget#wisp_key)
    # @api private
    def wisp_key(stroke)
      way = { up: -1, down: 1 }[stroke.meaning]
      !way.nil? && wisp_turn_wheel(way)
    end

    # @api private
    # @param notches [Numeric]
    # @return [Boolean] whether it moved
    def wisp_turn_wheel(notches)
      before = @offset
      @offset = (@offset + (notches * LINES_A_NOTCH * Wisp.theme[:size])).clamp(0.0, @hidden)
      @offset != before
    end

    # (see Widget#wisp_grab)
    # @api private
    def wisp_grab(point)
      return false unless @bar.visible && Native.to_local(@bar, point).x >= -Wisp.theme[:small_gap]

      held = Native.to_local(@thumb, point).y
      @held_at = held.between?(0, @thumb.height) ? held : @thumb.height / 2
      true
    end

    # @api private
    # @param point [Vec2]
    # @return [void]
    def wisp_slide(point)
      @offset = (Native.to_local(@bar, point).y - @held_at) / [@bar.height - @thumb.height, 1].max * @hidden
    end

    # Places the content and the bar, once the sizes are known.
    # @api private
    # @return [Boolean] whether anything moved
    def wisp_fit
      tall = Native.laid_out_size(@content).y
      self.height = [tall + (padding.y * 2), @max_height].min if @max_height
      room = [(@max_height ? height : Native.laid_out_size(self).y) - (padding.y * 2), 0].max
      wisp_follow(room) if @wanted
      @hidden = [tall - room, 0.0].max.round.to_f
      @offset = @offset.clamp(0.0, @hidden)
      return false if @fit == [tall, room, @offset]

      @fit = [tall, room, @offset]
      wisp_place_content(room)
      wisp_place_bar(tall, room)
      true
    end

    private

    def wisp_click(_point) = nil

    def wisp_paint(state)
      self.wisp_color = @own_color
      @thumb.color = Wisp.theme[focused? || state == :pressed ? :accent : :disabled_text]
    end

    def wisp_follow(room)
      if @wanted.alive?
        x, y, _width, height = @wanted.bounds
        top = Native.to_local(@content, [x, y]).y
        @offset = [[-@content.y, top + height - room].max, top].min
      end
      @wanted = nil
    end

    def wisp_place_content(room)
      spans = @snap && @hidden > 0 ? wisp_row_spans : []
      top = wisp_snapped_top(spans, room)
      @content.y = -(top || @offset.round)
      @window.height = top && (spans.map(&:last).select { |bottom| bottom <= top + room + 1 }.max - top)
    end

    # A row that is taller than the room can be read only without snapping.
    def wisp_snapped_top(spans, room)
      spans.map(&:first).find { |top| top >= @offset - 1 } if spans.all? { |top, bottom| bottom - top <= room }
    end

    # The top and the bottom of each row, from the top of the content.
    def wisp_row_spans
      origin = Native.to_local(@content, [0, 0]).y
      rows = @content.children.flat_map { |child| child.is_a?(List) ? child.children : [child] }
      rows.select(&:visible).map do |row|
        top = origin - Native.to_local(row, [0, 0]).y
        [top, top + Native.laid_out_size(row).y]
      end
    end

    def wisp_place_bar(tall, room)
      @bar.visible = @hidden > 0
      @wisp_spacer&.visible = @bar.visible
      return unless @bar.visible

      length = [[(room * room / tall).round, Wisp.theme[:bar] * 3].max, room].min
      @bar.height = room
      @thumb.set(height: length, y: ((room - length) * @offset / @hidden).round)
    end
  end

  # The verb.
  module Builders
    # A column that scrolls. Give it `height:`, `max_height:`, or `grow: true` in a column that has a height.
    # @param name [Symbol, nil]
    # @param properties [Hash{Symbol => Object}]
    # @yieldparam scroll [Scroll]
    # @return [Scroll]
    def scroll(name = nil, **properties, &inside)
      made = wisp_build(Scroll, :scroll, name, properties, nil, &:wisp_begin)
      wisp_stage.nest(made.content) { inside.call(made) } if inside
      made
    end
  end
end
