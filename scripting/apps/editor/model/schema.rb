# The properties of each kind of thing and their types, from the declarations of the engine's bindings.
module Schema
  extend self

  Property = Struct.new(:type, :choices, :hint)

  ANCHORS = [:top_left, :top, :top_right, :left, :center, :right, :bottom_left, :bottom, :bottom_right].freeze
  TYPES = { "Integer" => :number, "Numeric" => :number, "Vec2" => :pair, "Vec2, Numeric" => :pair,
            "Boolean" => :flag, "Color" => :color, "#to_s" => :text }.freeze
  # These are other names for a property, or only make sense while the game runs.
  LEFT_OUT = [:x, :y, :width, :height, :text, :position, :velocity, :vx, :vy, :progress, :flash, :spin, :name].freeze

  # Keywords that are no declared properties.
  KEYWORDS = {
    "Wisp::Component" => { tooltip: :text }, "Wisp::Widget" => { enabled: :flag }, "Wisp::Line" => { width: :number },
    "Wisp::Tilemap" => { at: :pair, z: :number }, "Wisp::Sprite" => { frame: :pair, fps: :number },
    "Wisp::Picture" => { frame: :pair, index: :number },
    "Wisp::Body" => { box: :pair, circle: :number, center: :pair, rotate: :flag, one_way: :flag }
  }.freeze

  # What the inspector shows without being asked for all.
  USUAL = {
    "Wisp::Component" => [:at, :anchor, :rotation, :z, :alpha, :visible], "Wisp::Box" => [:size],
    "Wisp::Block" => [:color, :layout, :gap, :padding], "Wisp::Circle" => [:radius, :color, :outline],
    "Wisp::Line" => [:from, :to, :color, :width], "Wisp::Polygon" => [:points, :color, :outline],
    "Wisp::Text" => [:size, :font, :color, :outline], "Wisp::Picture" => [:tint, :flip_x],
    "Wisp::World" => [:gravity, :ambient], "Wisp::Tilemap" => [:at, :z], "Wisp::Sprite" => [:tint],
    "Wisp::Light" => [:radius, :color, :intensity, :shadows], "Wisp::RectShape" => [:size, :color],
    "Wisp::CircleShape" => [:radius, :color]
  }.freeze

  OBJECT = { at: Property.new(:pair, nil, "Its centre."), rotation: Property.new(:number, nil, "Degrees clockwise."),
             scale: Property.new(:pair, nil, "Of its picture, not of its body."),
             z: Property.new(:number, nil, "A greater z is drawn in front."),
             alpha: Property.new(:number, nil, "From 0, unseen, to 1.") }.freeze

  # The first argument of some verbs.
  KINDS = { "world" => [:topdown, :side], "body" => [:static, :dynamic, :kinematic, :sensor] }.freeze

  # @param thing [Thing]
  # @return [Hash{Symbol => Property}]
  def properties(thing)
    return OBJECT if thing.kind == :object

    thing[:types].reverse.each_with_object({}) do |type, all|
      all.merge!(declared.fetch(type, {})) unless thing.kind == :tilemap
      KEYWORDS.fetch(type, {}).each { |name, kind| all[name] = Property.new(kind) }
    end
  end

  # @param thing [Thing]
  # @return [Array<Symbol>]
  def usual(thing)
    return OBJECT.keys if thing.kind == :object

    names = thing[:types].reverse.flat_map { |type| USUAL.fetch(type, []) }
    thing.is?(Wisp::Widget) ? names - [:layout, :gap, :padding] + [:enabled] : names
  end

  private

  def declared
    @declared ||= Wisp::Native.api.to_h do |entry|
      setters = entry[:methods].select { |method| method[:name].match?(/\w=\z/) }
      found = setters.to_h { |method| [method[:name].to_s.chop.to_sym, property_for(method)] }
      [entry[:owner].name, found.except(*LEFT_OUT)]
    end
  end

  def property_for(setter)
    type = setter[:parameters].first[:type].delete_suffix(", nil")
    choices = type == "Symbol, Vec2" ? ANCHORS : type.scan(/(?:\A| ):(\w+)/).flatten.map(&:to_sym)
    Property.new(choices.any? ? :choice : TYPES.fetch(type, :code), choices, setter[:description].delete("`"))
  end
end
