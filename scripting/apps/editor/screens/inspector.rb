# The right panel: the properties of the selection, or of the project.
module Inspector
  include FieldRows

  WIDTH = 312
  ALIGNMENTS = [%w[left centre right], %w[top middle bottom]].freeze
  TIPS = [["Click", "select; Shift adds"], ["Drag", "move, or select many"], ["Right click", "copy, paste and more"],
          ["Right drag", "pan"], ["Wheel", "zoom"], ["Arrows", "nudge"], ["Esc", "select the parent"],
          ["Ctrl+D", "duplicate"], ["Ctrl+E", "open the source"], ["F", "fit the view"], ["F5", "play and stop"]].freeze

  private

  def build_inspector
    column(width: WIDTH, color: Look::PANEL) do
      row(height: 36, padding: [8, 0], gap: 2) do |tabs|
        @inspector_tabs = tabs
      end
      rule height: 1
      scroll(:inspector, grow: true, height: 1, gap: 0)
    end
  end

  def refresh_inspector
    focused = typing&.widget&.name
    subject = [@project_shown, @bench.selection.map(&:title)]
    self[:inspector].offset = 0 unless subject == @subject
    @typings = []
    @inspector_tabs.clear.add { add_inspector_tabs }
    self[:inspector].clear.add { @project_shown ? add_project : add_selection }
    @typings.find { |each| each.widget.name == focused }&.widget&.focus if subject == @subject
    @subject = subject
  end

  def add_inspector_tabs
    switch(:inspector_tab, "Inspector", !@project_shown) { act { @project_shown = false } }
    switch(:project_tab, "Project", @project_shown) { act { @project_shown = true } }
    spring
    return if @project_shown || @bench.selection.empty?

    switch(:everything, "All", @everything, tooltip: "Show every property") { act { @everything = !@everything } }
  end

  def add_selection
    things = @bench.selection
    return add_scene_summary if things.empty?

    things.one? ? add_title(icon_for(things.first), things.first.title) : add_title(:block, "#{things.size} selected")
    add_aligning unless things.one?
    PropertySheet.new(@bench, @everything).sections.each_with_index do |section, index|
      add_section(section, index.zero? ? nil : section.title[/\w+/])
    end
    add_actions(things.first) if things.one? && things.first.kind != :tilemap
  end

  def add_aligning
    ALIGNMENTS.each_with_index do |names, axis|
      row(padding: [12, 2], gap: 4) do
        block(width: FieldRows::LABEL) { aside "align" if axis.zero? }
        names.each_with_index do |name, place|
          button(:"align_#{name}", name, width: 62, padding: [2, 4]) { act { @bench.align(axis, place / 2.0) } }
        end
      end
    end
    block height: 10
  end

  def add_title(kind, title)
    row(height: 44, padding: [12, 0], gap: 8) do
      icon kind, 18
      text shortened(title, WIDTH - 70, 15, :bold), size: 15, font: :bold, color: Look::INK
    end
  end

  def add_section(section, prefix)
    row(height: 28, padding: [12, 0], gap: 2, color: Look::BAR) do
      text shortened(section.title, 130, Look::SMALL, :bold), size: Look::SMALL, font: :bold, color: Look::INK
      spring
      add_link(section.call.file.name, section.call.line) if section.call
      add_removal(section, prefix) if section.remove
    end
    block height: 4
    add_note(section.note) if section.note
    add_definition(section.definition) if section.definition
    section.fields.each { |field| add_field_row(field, [prefix, field.label, "field"].compact.join("_").to_sym) }
    block height: 8
  end

  def add_definition(body)
    row(height: 24, padding: [12, 0], gap: 0) do
      block(width: FieldRows::LABEL) { aside "its code" }
      add_link(body.file.name, body.line)
    end
  end

  def add_removal(section, prefix)
    quiet_button(:"remove_#{prefix}", "×", padding: [4, 2], x: 4, tooltip: "Remove it") do
      act { @bench.edit("Remove #{section.title}", section.remove.call) }
    end
  end

  def add_note(note) = block(padding: [12, 3]) { text note, size: 11, color: Look::WARNING, wrap: WIDTH - 36 }

  def add_link(file, line)
    said = "#{shortened(File.basename(file), 110, 11)}:#{line}"
    made = quiet_button(:"open_#{file}_#{line}", said, padding: [4, 2], tooltip: "Open #{file} in your text editor") do
      act { open_source(file, line) }
    end
    made.label.set(size: 11, color: Look::ACCENT)
  end

  def add_actions(thing)
    row(padding: [12, 6]) do
      made = button(:add_part, "Add a part…", grow: true) { offer_parts(thing, below(made)) } if thing&.kind == :object
      scripts = button(:attach_script, "Attach a script…", grow: true) { offer_scripts(thing, below(scripts)) }
    end
  end

  def offer_parts(object, point)
    chosen = lambda do |code|
      next @bench.add_part(object, code) if code

      pick_picture("Choose a picture") { |picture| @bench.add_part(object, "sprite #{picture.inspect}") }
    end
    push :options, at: point, options: { "Sprite…" => nil }.merge(Catalog::PARTS), chosen: chosen
  end

  def offer_scripts(thing, point)
    known = @bench.preview.names(:scripts).to_h { |name| [Definitions.class_name(name), name] }
    chosen = lambda do |name|
      next @bench.attach_script(thing, name) if name

      push :naming, title: "New script", example: "patrol", chosen: ->(fresh) { @bench.attach_script(thing, fresh) }
    end
    push :options, at: point, options: { "New script…" => nil }.merge(known), chosen: chosen
  end

  def add_scene_summary
    scene = @bench.preview.scene
    body = scene && @bench.definitions.find(:scene, scene)
    add_title(:scene, scene.to_s) if scene
    add_section(Section.new(title: "scene", definition: body, fields: []), nil) if body
    PropertySheet.new(@bench, @everything).sections.each { |section| add_section(section, "script") }
    add_actions(nil) if body && @bench.preview.ready?
    column(padding: [12, 14], gap: 7) { TIPS.each { |keys, meaning| add_tip(keys, meaning) } }
  end

  def add_tip(keys, meaning)
    row do
      block(width: FieldRows::LABEL) { aside keys }
      aside meaning, color: Look::DIM
    end
  end

  def add_project
    sheet = ProjectSheet.new(@bench)
    sheet.sections.each do |section|
      add_section(section, section.title.downcase)
      row(padding: [12, 0], height: 36, align: :start) { add_action_button(sheet) } if section.title == "Keys"
    end
  end

  def add_action_button(sheet)
    capture = lambda do |name|
      push :key_capture, action: name, chosen: ->(key) { @bench.edit("New action", sheet.add_action(name, key)) }
    end
    button(:new_action, "New action…", grow: true) do
      push :naming, title: "New action", example: "jump", chosen: capture
    end
  end
end
