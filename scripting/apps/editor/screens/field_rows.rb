# The rows of the inspector: a widget for each type of Field.
module FieldRows
  LABEL = 88
  VALUE = 168
  # A text field and what to do with its words. They are taken on Enter, or when the focus leaves it.
  Typing = Struct.new(:widget, :taken, :commit)

  private

  def add_field_row(field, name)
    row(height: 28, padding: [12, 0], gap: 4) do
      block(width: LABEL, tooltip: field.hint) do
        text shortened(field.label.tr("_", " "), LABEL, Look::SMALL), anchor: :left, size: Look::SMALL,
                                                                      color: field.written ? Look::INK : Look::FAINT
      end
      field.lock ? add_locked(field, name) : send(:"add_#{field.shape}_field", field, name)
      add_reset(field, name) if field.removable && !field.lock
    end
  end

  def write(field, value) = @bench.edit("Change #{field.label}", field.write.call(value))

  def add_reset(field, name)
    quiet_button(:"#{name}_reset", "×", padding: [4, 2], tooltip: "Take it out of the source") do
      act { write(field, Edits::UNSET) }
    end
  end

  def add_locked(field, name)
    said = field.code || (field.value.nil? ? "" : Literal.write(field.value))
    row(name, size: [VALUE, Look::ROW], padding: [6, 0], gap: 5, corner_radius: 4, outline: Look::EDGE,
              tooltip: "#{field.lock} Click to open it.") do
      line = field.lock[/:(\d+)/, 1]
      icon :lock, color: Look::WARNING, alpha: 0.8
      text shortened(said, VALUE - 68, 11, :mono), font: :mono, size: 11, color: Look::FAINT, grow: true
      text ":#{line}", size: 11, color: Look::WARNING
      on(:click) { act { open_source(field.lock[/(\S+):\d+/, 1], line.to_i) } }
    end
  end

  def typed(name, value, width = VALUE, &commit)
    widget = entry(name, value, width, submit: ->(_words) { wisp_stage.interface.focus.give(nil) })
    @typings << Typing.new(widget, widget.value, commit)
  end

  def number_from(words)
    value = Literal.parse(words.strip.sub(/\A(-?)\./) { "#{Regexp.last_match(1)}0." })
    value.is_a?(Numeric) && value.to_f.finite? ? value : raise(Refusal, "#{words.inspect} is not a number.")
  end

  def add_number_field(field, name)
    typed(name, field.value ? Literal.write(field.value) : "") { |words| write(field, number_from(words)) }
  end

  def add_pair_field(field, name)
    parts = field.value.is_a?(Array) ? field.value : [field.value] * 2
    [:x, :y].each_with_index do |axis, index|
      typed(:"#{name}_#{axis}", parts[index] ? Literal.write(parts[index]) : "", (VALUE - 4) / 2) do |words|
        number = number_from(words)
        write(field, parts.each_with_index.map { |part, each| each == index ? number : part || number })
      end
    end
  end

  def add_text_field(field, name)
    return add_code_field(field, name) if field.value&.include?("\n") || field.value.to_s.size > 500

    typed(name, field.value.to_s) { |words| write(field, words) }
  end

  def add_code_field(field, name)
    typed(name, field.value.nil? ? "" : Literal.write(field.value)) do |words|
      value = words.strip.empty? ? Edits::UNSET : Literal.parse(words)
      raise Refusal, "Type a number, a :symbol, a \"string\", a range or an array." if Literal.computed?(value)

      write(field, value)
    end
  end

  def add_flag_field(field, name)
    block(width: VALUE) do
      rect(name, size: 18, corner_radius: 4, color: field.value ? Look::CHOSEN : Look::NIGHT, outline: "#3b465e") do
        icon :check, anchor: :center, color: Look::INK if field.value
        on(:click) { act { write(field, !field.value) } }
      end
    end
  end

  def opener(name, said, width = VALUE)
    made = button(name, shortened(said, width - 34), size: [width, Look::ROW], padding: [7, 0]) { yield below(made) }
    made.label.set(anchor: :left)
    made.add { icon :open, anchor: :right, color: Look::FAINT }
  end

  def add_choice_field(field, name)
    opener(name, (field.value || "none").to_s.tr("_", " ")) do |point|
      options = field.choices.to_h { |choice| [choice.to_s.tr("_", " "), choice] }
      push :options, at: point, options: options, chosen: ->(value) { write(field, value) }
    end
  end

  def add_picture_field(field, name)
    opener(name, field.value.to_s) { pick_picture("Choose a picture") { |picture| write(field, picture) } }
  end

  def add_color_field(field, name)
    parts = color_parts(field.value)
    rect(:"#{name}_swatch", size: [32, Look::ROW - 2], color: parts, outline: "#ffffff40", corner_radius: 4) do |made|
      on(:click) { push :color_picker, at: below(made), color: parts, chosen: ->(color) { write(field, color) } }
    end
    said = field.value.is_a?(Array) ? parts && ColorPicker.code(parts) : field.value
    typed(name, said.to_s, VALUE - 36) do |words|
      code = words.strip
      write(field, code.match?(/\A[a-z_]+\z/) ? code.to_sym : (code unless code.empty?))
    end
  end

  def color_parts(value)
    parts = value && Wisp::Native.color(value).to_a
    parts unless parts&.last&.zero?
  rescue ArgumentError, TypeError
    nil
  end

  def add_keys_field(field, name)
    opener(name, field.value.join(", ")) do |point|
      removals = field.value.to_h { |key| ["Remove #{key}", key] }
      push :options, at: point, options: { "Add a key…" => nil }.merge(removals), chosen: ->(key) { rebind(field, key) }
    end
  end

  def rebind(field, removed)
    return write(field, field.value - [removed]) if removed

    push :key_capture, action: field.label, chosen: ->(key) { write(field, field.value | [key]) }
  end

  def typing = @typings.find { |each| each.widget.alive? && each.widget.focused? }

  def commit_typing(even_if_focused: false)
    done = @typings.find { |each| each.widget.value != each.taken && (even_if_focused || !each.widget.focused?) }
    return unless done

    done.taken = done.widget.value
    act { done.commit.call(done.taken) }
  end

  def stop_typing
    typing.widget.value = typing.taken if typing
    wisp_stage.interface.focus.give(nil)
  end
end
