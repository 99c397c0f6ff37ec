# What the inspector shows for the `game` block: its title, canvas, first scene, keys and settings.
class ProjectSheet
  USUAL_CANVAS = "canvas 1280, 720".freeze

  # @param bench [Bench]
  def initialize(bench)
    @bench = bench
    @game = bench.definitions.game
  end

  # @return [Array<Section>]
  def sections
    [Section.new(title: "Game", call: @game, fields: game_fields),
     Section.new(title: "Canvas", call: statement("canvas"), fields: canvas_fields),
     Section.new(title: "Keys", fields: action_fields),
     Section.new(title: "Settings", fields: setting_fields)].reject { |section| section.fields.empty? }
  end

  # @param name [String]
  # @param key [Symbol] its first
  # @return [Array<Splice>]
  def add_action(name, key)
    raise Refusal, "A name is small words joined by _, such as high_jump." unless name.match?(Adding::NAME)
    raise Refusal, "There is already an action called #{name}." if declared_actions.include?(name.to_sym)

    add("action :#{name}, #{keywords_for([key])}")
  end

  private

  def statements = @game&.block ? Definitions::Body.new(@game.file, @game.block).calls : []
  def statement(name) = statements.find { |call| call.name == name }
  def actions = statements.select { |call| call.name == "action" && call.literal(0) }
  def declared_actions = actions.map { |call| call.literal(0) }

  def add(code, title = "Wisp")
    return Statements.add_inside(@game, code) if @game

    block = ["game #{title.inspect} do", code && "  #{code}", "end"].compact.join("\n")
    Statements.add_to_file(@bench.workspace.file(@bench.workspace.script), block)
  end

  # A field for a statement that is not there yet. The block gives its code.
  def missing(label, type, value, &code)
    Field.new(label: label, type: type.is_a?(Array) ? :choice : type, choices: type, value: value,
              write: ->(wanted) { add(code.call(wanted)) })
  end

  def single(verb, type, usual)
    call = statement(verb)
    call ? Field.for_argument(call, 0, verb, type) : missing(verb, type, usual) { "#{verb} #{Literal.write(_1)}" }
  end

  def game_fields
    title = @game ? Field.for_argument(@game, 0, :title, :text) : untitled
    scenes = @bench.preview.names(:scenes)
    [title, single("start", scenes, scenes.first), single("background", :color, :black)]
  end

  def untitled = Field.new(label: "title", type: :text, value: "Wisp", write: ->(words) { add(nil, words) })

  def canvas_fields
    call = statement("canvas")
    modes = [:smooth, :pixel_perfect]
    unless call
      return [missing("size", :pair, [1280, 720]) { |size| "canvas #{Literal.write(size)[1...-1]}" },
              missing("mode", modes, :smooth) { |mode| "#{USUAL_CANVAS}, mode: :#{mode}" }]
    end

    [Field.for_argument(call, 0, :width, :number), Field.for_argument(call, 1, :height, :number),
     Field.for_argument(call, :mode, :mode, modes, :smooth), Field.for_argument(call, :crisp, :crisp, :flag, false),
     Field.for_argument(call, :expand, :expand, nil, false)]
  end

  def action_fields
    built_in = @bench.preview.actions.except(*declared_actions).map do |name, usual|
      missing(name.to_s, :keys, usual) { |buttons| "action :#{name}, #{keywords_for(buttons)}" }
    end
    actions.map { |call| action_field(call) } + built_in
  end

  def action_field(call)
    computed = [:keys, :mouse, :pad].find { |device| call[device]&.computed? }
    return Field.for_argument(call, computed, call.literal(0), :keys) if computed

    buttons = [*call.literal(:keys)] + [:mouse, :pad].flat_map do |device|
      [*call.literal(device)].map { |name| :"#{device}_#{name}" }
    end
    Field.new(label: call.literal(0).to_s, type: :keys, value: buttons, call: call, written: true, removable: true,
              write: ->(wanted) { Edits::UNSET.equal?(wanted) ? Statements.remove(call) : rebind(call, wanted) })
  end

  def rebind(call, buttons)
    wanted = by_device(buttons).reject { |device, names| [*names] == [*call.literal(device)] }
    Edits.set(call, wanted.transform_values { |names| names || Edits::UNSET })
  end

  def by_device(buttons)
    groups = buttons.group_by { |button| (button[/\A(?:mouse|pad)(?=_)/] || :keys).to_sym }
    [:keys, :mouse, :pad].to_h do |device|
      names = groups.fetch(device, []).map { |button| button.to_s.delete_prefix("#{device}_").to_sym }
      [device, names.size > 1 ? names : names.first]
    end
  end

  def keywords_for(buttons)
    written = by_device(buttons).compact.map { |device, names| "#{device}: #{Literal.write(names)}" }
    written.empty? ? "keys: []" : written.join(", ")
  end

  def setting_fields
    statements.select { |call| call.name == "setting" && call.literal(0) && call[:default] }.map do |call|
      type = call.literal(1) == :color ? :color : call.literal(:of)
      Field.for_argument(call, :default, call.literal(0), type).tap { |field| field.removable = false }
    end
  end
end
