# Asks for a name, a template and a folder, makes the game, and pops with [:made, its folder].
class NewProject < Scene
  include Cards

  WIDTH = 880
  FIELD = 740
  CARD = Shape.new(Vec2[280, 254], false, 18, 14, 3)

  # @return [void]
  def setup
    @parent = [Recent.recall(:projects_folder).to_s, Disk.home_folder].find { |folder| Disk.folder?(folder) }
    @template = Template.all.first
    @name = ""
    rect fill: true, color: THEME[:backdrop]
    panel anchor: :center, align: :stretch, gap: 16 do
      add_dialog_heading "A new game", "Each template is a small game that works, with a README and tests."
      add_templates
      add_fields
      add_buttons
    end
    on(:resume) { |answer| @parent, @problem = answer.last, nil if answer }
    on(:press, :cancel) { pop }
  end

  private

  def add_templates
    scroll width: WIDTH, max_height: CARD.box.y, layout: :grid, columns: 3, gap: 14, align: :start do
      Template.all.each do |template|
        card = add_card(CARD, title: template.title, line: template.description, cover: template.cover) do
          @template = template
        end
        card.set(color: -> { @template.name == template.name ? "#1d4a6e" : THEME[:button] })
        card.add { add_tick(template) }
      end
    end
  end

  def add_tick(template)
    block anchor: :top_right, at: [-16, 16], size: 30, corner_radius: 15, color: NIGHT, outline: GLOW,
          outline_width: 2, visible: -> { @template.name == template.name } do
      text "✓", anchor: :center, size: 19, font: :bold, color: GLOW
    end
  end

  def add_fields
    text_input "Name", placeholder: free_name, max_length: 60, field_width: FIELD, focused: true,
                       submit: ->(_name) { create } do |name|
      @name = name
      @problem = nil
    end
    button("", height: 40, padding: [14, 0]) { push :browser, wanted: :folder, folder: @parent }.add do
      text "Folder", anchor: :left, size: 18, color: INK
      text -> { shortened(Disk.abbreviated(target), FIELD - 110, 16, font: :mono, keep: :end) },
           anchor: :left, at: [WIDTH - FIELD - 22, 0], size: 16, font: :mono, color: FAINT
      text "Change…", anchor: :right, size: 16, color: GLOW
    end
  end

  def add_buttons
    block layout: :row, gap: 10, align: :center do
      block(grow: true) { text -> { wrapped(@problem.to_s, 620, 15, lines: 2) }, size: 15, color: WARNING }
      button("Cancel") { pop }
      add_main_button("Create") { create }
    end
  end

  # With it, someone who has only a gamepad need not spell anything.
  def free_name
    names = ["my_game"] + (2..99).map { |number| "my_game_#{number}" }
    @free_name ||= names.find { |name| Disk.kind(File.join(@parent, name)).nil? } || names.first
  end

  def target = File.join(@parent, @name.strip.empty? ? free_name : @name.strip)

  def create
    raise Refusal, "A name cannot hold a slash or begin with a dot." if @name.strip.match?(%r{/|\A\.})

    folder = @template.create(target)
    Recent.keep(:projects_folder, @parent)
    pop [:made, folder]
  rescue Refusal, Wisp::FileError => e
    @problem = e.message[0].upcase + e.message[1..]
  end
end
