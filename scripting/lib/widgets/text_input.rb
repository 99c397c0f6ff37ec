module Wisp
  # What `text_input` adds: one line that the player types, or spells out with a gamepad.
  class TextInput < Control
    # @api private
    LONGEST = 1000
    # What :up and :down go through on a gamepad.
    # @api private
    ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.# ".freeze
    # The keys that are left to the scene.
    # @api private
    PASSED_ON = [:up, :down, :tab, :escape, :page_up, :page_down, *(1..12).map { |number| :"f#{number}" }].freeze
    # @api private
    BLINK_FRAMES = 30
    # @api private
    SELECTION_ALPHA = 0.4

    # @return [String] shown while it is empty
    attr_accessor :placeholder
    # @return [Integer] the most characters that the player can put in
    attr_reader :max_length
    # @api private
    attr_writer :wisp_submit

    # @param length [Integer]
    # @return [void]
    def max_length=(length)
      unless length.is_a?(Integer) && length.between?(1, LONGEST)
        raise ArgumentError, "text_input: max_length must be from 1 to #{LONGEST}, not #{length.inspect}"
      end

      @max_length = length
    end

    # @param words [String]
    # @return [void]
    def value=(words)
      Mistakes.wrong_type("text_input: value", "a string", words) unless words.is_a?(String)
      return if words == @value

      @value = words.tr("\n", " ")[0, LONGEST]
      @line.text = @value unless @line.text == @value
    end

    # (see Widget#wisp_begin)
    # @api private
    def wisp_begin(action)
      super
      theme = Wisp.theme
      @line = LineEditor.new
      self.value = @placeholder = ""
      @max_length = LONGEST
      @idle = 0
      @field.set(color: theme[:field], corner_radius: theme[:corner_radius] / 2, clip: true)
      @marker = @field.wisp_part(:block, anchor: :left, color: theme[:accent], alpha: SELECTION_ALPHA)
      @readout = @field.wisp_part(:text, "", anchor: :left, **theme.lettering)
      @cursor = @field.wisp_part(:block, anchor: :bottom_left, color: theme[:accent])
    end

    # (see Widget#wisp_keeps_focus?)
    # @api private
    def wisp_keeps_focus? = true

    # @api private
    # @param typed [String] this frame's text
    # @return [void]
    def wisp_type(typed)
      @idle += 1
      return if typed.empty?

      @idle = 0
      @line.insert(typed.delete("\r").chomp.tr("\n\t", "  "), @max_length)
      wisp_change(@line.text)
    end

    # (see Widget#wisp_key)
    # @api private
    def wisp_key(stroke)
      @idle = 0
      return wisp_spell(stroke) if stroke.key.start_with?("pad_")

      @spelling = false
      wisp_edit(stroke)
      !PASSED_ON.include?(stroke.key)
    end

    # (see Widget#wisp_grab)
    # @api private
    def wisp_grab(point)
      focus
      @line.move_to(wisp_place_at(point), selecting: Native.held?(:shift))
      @idle = 0
      true
    end

    # @api private
    # @param point [Vec2] of the pointer, while its button is down
    # @return [void]
    def wisp_slide(point) = @line.move_to(wisp_place_at(point), selecting: true)

    private

    def wisp_click(_point) = nil
    def wisp_act = @wisp_submit&.call(@value)

    def wisp_content
      @spelling &&= focused?
      [@value, @placeholder, @line.caret, @line.selection, @spelling, focused? && @idle.div(BLINK_FRAMES).even?]
    end

    def wisp_edit(stroke)
      return stroke.repeat || activate if [:enter, :keypad_enter].include?(stroke.key)

      @line.press(stroke.key, shift: Native.held?(:shift), ctrl: Native.held?(:ctrl))
      wisp_change(@line.text)
    end

    # As on an arcade machine: up and down turn the last letter, right adds one, and left takes it away.
    def wisp_spell(stroke)
      return false unless @spelling || stroke.meaning == :confirm

      case stroke.meaning
      when :confirm then wisp_start_or_finish
      when :cancel then @spelling = false
      when :up, :down then wisp_turn_letter(stroke.meaning == :up ? -1 : 1)
      when :right then wisp_change(@value + ALPHABET[0]) if @value.size < @max_length
      when :left then wisp_change(@value.chop)
      end
      true
    end

    def wisp_start_or_finish
      @spelling = !@spelling
      activate unless @spelling
    end

    def wisp_turn_letter(way)
      index = @value.empty? ? nil : ALPHABET.index(@value[-1])
      wisp_change(@value.chop + ALPHABET[index ? (index + way) % ALPHABET.size : 0])
    end

    def wisp_place_at(point)
      x = Native.to_local(@readout, point).x
      places = (0...@value.size).to_a
      places.bsearch { |index| wisp_reach(index) + wisp_reach(index + 1) > x * 2 } || @value.size
    end

    # The width of the first so many characters. The bar makes spaces at the end count.
    def wisp_reach(count) = Wisp.theme.measure("#{@value[0, count]}|").x - Wisp.theme.measure("|").x

    def wisp_paint(state)
      super
      theme = Wisp.theme
      inset = theme[:small_gap]
      reach = wisp_reach(@spelling ? @value.size : @line.caret)
      start = inset + (focused? ? [@field.width - (inset * 2) - theme[:edge] - reach, 0].min : 0)
      @readout.set(x: start, text: @value.empty? ? @placeholder.to_s.dup : @value,
                   color: @value.empty? ? theme[:disabled_text] : wisp_ink)
      wisp_paint_cursor(start, reach, theme[:edge])
      wisp_paint_selection(start)
    end

    def wisp_paint_selection(start)
      left, right = [@line.selection.begin, @line.selection.end].map { |count| wisp_reach(count) }
      @marker.set(visible: focused? && right > left, x: start + left, size: [[right - left, 0].max, @line_height])
    end

    def wisp_paint_cursor(start, reach, edge)
      return @cursor.set(visible: @look.last.last, x: start + reach, size: [edge, @line_height]) unless @spelling

      before = wisp_reach([@value.size - 1, 0].max)
      @cursor.set(visible: true, x: start + before, size: [[reach - before, edge * 3].max, edge])
    end
  end

  # The verb.
  module Builders
    # A line of text for the player to fill in.
    # @param name_and_text [Array] its label, or a lambda; a name may come first
    # @param submit [Proc, nil] called with the text when the player presses Enter
    # @param properties [Hash{Symbol => Object}] `value:`, `placeholder:` and `max_length:` among them
    # @yieldparam value [String] whenever the player changes it
    # @return [TextInput]
    def text_input(*name_and_text, submit: nil, **properties, &action)
      Mistakes.wrong_type("text_input: submit", "a lambda", submit) unless submit.nil? || submit.is_a?(Proc)
      wisp_labelled(TextInput, :text_input, name_and_text, properties) do |made|
        made.wisp_begin(action)
        made.wisp_submit = submit
      end
    end
  end
end
