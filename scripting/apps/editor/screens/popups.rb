# A small scene over the editor. It ends with the work that the editor is to do, or with nothing.
class Popup < Scene
  include Look
  include Icons

  MARGIN = 8

  # @param _dt [Float]
  # @return [void]
  def update(_dt)
    close(:quit) if Wisp::Native.quit_requested?
  end

  private

  def close(work = nil)
    pop work unless @closed
    @closed = true
  end

  def answer(chosen, value) = close(-> { chosen.call(value) })

  # Beside the point, and a click elsewhere closes it.
  def sheet(point, **properties, &inside)
    block(fill: true) { on(:click) { close } }
    made = panel(align: :stretch, **properties) do
      on(:click, &:stop)
      inside.call
    end
    furthest = canvas_size - made.size - [MARGIN, MARGIN]
    made.at = point.to_a.zip(furthest.to_a).map { |wanted, most| wanted.clamp(0, [most, 0].max) }
    on(:press, :escape) { close }
  end

  def dialog(title, line, &inside)
    block fill: true, color: THEME[:backdrop]
    panel(anchor: :center, align: :stretch, padding: [24, 20], gap: 12, corner_radius: 8) do
      text title, size: 17, font: :bold, color: INK
      text line, size: SIZE, color: FAINT, wrap: 460, line_spacing: 1.2 if line
      inside.call
    end
  end
end

# A list to choose from.
class Options < Popup
  # @param at [Vec2]
  # @param options [Hash{String => Object}] by their words. After a tab comes the key that does the same
  # @param chosen [Proc]
  # @return [void]
  def setup(at:, options:, chosen:)
    width = [*options.keys.map { |said| width_of(said.tr("\t", " ")) + 52 }, 150].max
    sheet(at, padding: 4) do
      scroll(max_height: 400, width: width) do
        menu(gap: 0) do
          options.each { |said, value| add_option(*said.split("\t")) { answer(chosen, value) } }
        end
      end
    end
  end

  private

  def add_option(said, shortcut = nil, &action)
    made = item(said, color: CLEAR, padding: [10, 4], &action)
    made.label.set(anchor: :left)
    made.add { aside shortcut, anchor: :right, color: DIM } if shortcut
  end
end

# A question with several answers.
class Question < Popup
  # @param title [String]
  # @param line [String]
  # @param answers [Hash{String => Proc, nil}] Esc gives the one that does nothing, if there is one
  # @return [void]
  def setup(title:, line:, answers:)
    dialog(title, line) do
      menu(layout: :row, gap: 8) do
        spring
        answers.each_with_index { |(said, work), index| item(said, color: index.zero? ? CHOSEN : nil) { close(work) } }
      end
    end
    on(:press, :escape) { close } if answers.value?(nil)
  end
end

# Asks for the name of something new.
class Naming < Popup
  # @param title [String]
  # @param example [String]
  # @param chosen [Proc]
  # @return [void]
  def setup(title:, example:, chosen:)
    dialog(title, nil) do
      field = entry(:name, "", 340, placeholder: example, focused: true, submit: ->(_name) { submit(chosen) })
      row do
        spring
        button("Create", color: CHOSEN, enabled: -> { !field.value.strip.empty? }) { submit(chosen) }
        button("Cancel") { close }
      end
    end
    on(:press, :escape) { close }
  end

  private

  def submit(chosen)
    name = self[:name].value.strip.gsub(/([a-z])([A-Z])/, "\\1_\\2").downcase.tr(" -", "__")
    answer(chosen, name) unless name.empty?
  end
end

# Waits for a key or a button.
class KeyCapture < Popup
  # @param action [String]
  # @param chosen [Proc]
  # @return [void]
  def setup(action:, chosen:)
    dialog("Press a key for #{action}", "A key, a gamepad's button, or the middle or right mouse button.") do
      row do
        spring
        button("Left mouse button") { answer(chosen, :mouse_left) }
        button("Cancel") { close }
      end
    end
    on(:press) { |event| answer(chosen, event.key) unless event.key == :mouse_left }
  end
end

# The game's pictures, to choose one from.
class PicturePicker < Popup
  include Cards

  COLUMNS = 6
  WIDTH = (COLUMNS * (Cards::WIDTH + 6)) + 10

  # @param title [String]
  # @param bench [Bench]
  # @param chosen [Proc]
  # @return [void]
  def setup(title:, bench:, chosen:)
    pictures = bench.pictures
    dialog(title, pictures.empty? ? Cards::NO_PICTURES : nil) do
      scroll(:cards, max_height: 380, width: WIDTH, layout: :grid, columns: COLUMNS, gap: 6)
      row do
        entry(:search, "", 200, placeholder: "Search", focused: true) { |said| show(bench, said, chosen) }
        spring
        button("Cancel") { close }
      end
    end
    show(bench, "", chosen)
    on(:press, :escape) { close }
  end

  private

  def show(bench, said, chosen)
    self[:cards].clear.add do
      matching(bench.pictures, said).each do |name|
        picture_card(bench.picture_path(name), name) { answer(chosen, name) }
      end
    end
  end
end

# Swatches, a slider for each part of a colour, and its code.
class ColorPicker < Popup
  PARTS = %w[Red Green Blue Alpha].freeze
  SWATCHES = %w[#ffffff #c3cad9 #8891a8 #4b5468 #232838 #000000 #7a4a2b #d9b38c
                #ff6b6b #ff9f43 #ffd151 #8bd450 #3ddbb4 #58b7ff #7d7aff #f06bd0
                #a32638 #b35a16 #a88413 #3e7d2c #147a66 #1d5f9e #3f3a9e #8f2a7d].freeze
  FULL = 255

  # @param parts [Array<Integer>] red, green, blue and alpha
  # @return [String]
  def self.code(parts) = "##{parts.first(parts.last == FULL ? 3 : 4).map { |part| format("%02x", part) }.join}"

  # @param at [Vec2]
  # @param color [Color, nil]
  # @param chosen [Proc]
  # @return [void]
  def setup(at:, color:, chosen:)
    @parts = Wisp::Native.color(color || :white).to_a.dup
    @parts = [FULL] * 4 if @parts.last.zero?
    sheet(at, gap: 4, padding: 12) do
      block(layout: :grid, columns: 8, gap: 4) { SWATCHES.each { |code| swatch(code) } }
      block height: 4
      PARTS.each_with_index { |said, index| part_slider(said, index) }
      closing_row(chosen)
    end
  end

  private

  def swatch(code)
    rect(code.to_sym, size: [27, 22], color: code, outline: "#ffffff28", corner_radius: 3) do
      on(:click) { @parts = Wisp::Native.color(code).to_a.dup }
    end
  end

  def part_slider(said, index)
    look = { field_width: 180, color: CLEAR, padding: [4, 3] }
    slider(said, range: 0..FULL, value: -> { @parts[index] }, **look) { |value| @parts[index] = value }
  end

  def closing_row(chosen)
    row(padding: [0, 4]) do
      rect size: [44, 24], color: -> { @parts }, outline: "#ffffff40", corner_radius: 4
      text -> { ColorPicker.code(@parts) }, font: :mono, size: SMALL, color: INK
      spring
      button("Apply", color: CHOSEN) { answer(chosen, ColorPicker.code(@parts)) }
    end
  end
end
