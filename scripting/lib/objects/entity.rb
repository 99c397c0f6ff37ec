# `prefab :name do ... end` makes a subclass whose `setup` is the block.
# A subclass may also define `update(dt)` and `draw(canvas)`.
class Entity
  include Wisp::Living

  # @api private
  # @param subclass [Class]
  # @return [void]
  def self.inherited(subclass)
    super
    Wisp::PREFABS.add(subclass)
  end

  # @api private
  # @return [void]
  def self.new(*, **)
    raise Wisp::StateError, "an object needs a world: use `spawn #{self}, at: [x, y]` instead of #{self}.new"
  end

  # The world that it is in.
  # @!method world
  # @return [Wisp::World]

  # A game may use any of these names for something of its own, so the library goes by others.
  [:position, :rotation, :scale, :z, :alpha, :visible, :velocity].each do |name|
    alias_method :"wisp_#{name}", name
    alias_method :"wisp_#{name}=", :"#{name}="
  end
  [:id, :world, :alive?].each { |name| alias_method :"wisp_#{name}", name }

  # @api private
  attr_accessor :wisp_arguments, :wisp_block, :wisp_parent, :wisp_children, :wisp_tags, :wisp_seen

  # Override it to give the object its parts. It is given the keywords of `spawn`.
  # @return [void]
  def setup; end

  # With arguments it adds a picture; without, it returns the first.
  # @param picture [String, Image, nil] a name that ends in .json is a sheet from Aseprite, whose tags are its states
  # @param options [Hash] `frame:` cuts a sheet up and `frames:` picks from it; `files:` and `areas:` list frames
  #   instead. `fps:` and `loop:` animate them, and `states:` names several animations. Also a Wisp::Sprite's properties
  # @return [Wisp::Sprite]
  def sprite(picture = nil, **options)
    return Wisp::Native.sprite(self, picture, **options) if picture || !options.empty?

    Wisp::Native.first_sprite(self) || wisp_missing(:sprite)
  end

  # With arguments it adds a shape, centred on the object; without, it returns the first.
  # @param shape [Symbol, nil] :rect, :circle, :line, :polygon or :text
  # @param words [String, Proc, nil] for :text
  # @param properties [Hash{Symbol => Object}] a lambda stays up to date
  # @return [Wisp::Visual]
  def render(shape = nil, words = nil, **properties)
    return wisp_shapes.first || wisp_missing(:render) if shape.nil? && properties.empty?

    properties = { color: nil }.merge(properties) if properties.key?(:outline) && shape != :text
    properties = properties.merge(text: words) if words
    added = Wisp::Native.render(self, shape)
    Wisp::Properties.assign(added, properties, :render) { wisp_life }
  rescue StandardError
    added&.remove
    raise
  end

  # With arguments it gives the object its body, in place of any it had; without, it returns it.
  # @param type [Symbol, nil] :static, :dynamic, :kinematic or :sensor
  # @param options [Hash] one of `box:`, `circle:` (a radius), `polygon:` and `chain:` (a line through
  #   points, which `loop: true` closes); `center:`, `rotate:`, `sleep:`, `fast:`,
  #   `one_way:` and `ignore:`; and a Wisp::Body's properties
  # @return [Wisp::Body]
  def body(type = nil, **options)
    return Wisp::Native.body(self, type || :dynamic, **options) if type || !options.empty?

    Wisp::Native.body_of(self) || wisp_missing(:body)
  end

  # With arguments it adds a light; without, it returns the first.
  # @param properties [Hash{Symbol => Object}] `name:`, and those of a Wisp::Light
  # @return [Wisp::Light]
  def light(**properties)
    return wisp_lights.first || wisp_missing(:light) if properties.empty?

    added = Wisp::Native.light(self, **properties.except(:name))
    added.name = properties[:name]
    @wisp_lights = wisp_lights << added
    added
  end

  # @param part [Symbol] :body, :sprite, :render, :light, or the name of one
  # @return [Boolean]
  def has?(part)
    case part
    when :body then !Wisp::Native.body_of(self).nil?
    when :sprite then !Wisp::Native.first_sprite(self).nil?
    when :render then wisp_shapes.any?
    when :light then wisp_lights.any?
    else wisp_parts.any? { |each| each.name == part }
    end
  end

  # @param name [Symbol]
  # @return [Wisp::Visual, Wisp::Light] its sprite, shape or light of that name
  def [](name)
    parts = wisp_parts
    parts.find { |part| part.name == name } || Wisp::Mistakes.unknown("part", name, parts.filter_map(&:name))
  end

  # @param names [Array<Symbol>] more words that a filter will match
  # @return [void]
  def tag(*names)
    names.each { |name| Wisp::Mistakes.wrong_type("a tag", "a symbol", name) unless name.is_a?(Symbol) }
    @wisp_tags = (@wisp_tags || []) | names
  end

  # @param names [Array<Symbol>]
  # @return [void]
  def untag(*names)
    @wisp_tags &&= @wisp_tags - names
  end

  # @return [Array<Symbol>]
  def tags = @wisp_tags ? @wisp_tags.dup : []

  # @param filter [Symbol, Class, Entity]
  # @return [Boolean] whether it is that prefab or a kind of it, or has that tag
  def is?(filter)
    return wisp_tagged?(filter) || Wisp::Filter.names_of(self.class).include?(filter) if filter.is_a?(Symbol)

    Wisp::Filter.check(filter)
    filter.is_a?(Module) ? is_a?(filter) : equal?(filter)
  end
  # @api private
  alias wisp_is? is?

  # Ends it and its children. It can be read until the frame ends, and may be destroyed twice.
  # @return [nil]
  def destroy
    wisp_world.wisp_ledger.bury(self)&.each(&:destroy) if wisp_alive?
    nil
  end

  # @return [Entity, nil] what it is attached to
  def parent = @wisp_parent

  # @return [Array<Entity>] what is attached to it
  def children = @wisp_children ? @wisp_children.dup : []

  # (see Wisp::World#spawn)
  def spawn(prefab = nil, **arguments, &block) = wisp_world.spawn(prefab, **arguments, &block)

  # (see Wisp::World#camera)
  def camera = wisp_world.camera

  # @param other [Entity, Vec2]
  # @return [Float] from centre to centre
  def distance_to(other) = wisp_position.distance_to(other.is_a?(Entity) ? other.wisp_position : other)

  # @param other [Entity, Vec2]
  # @return [Vec2] with a length of 1
  def direction_to(other) = wisp_position.direction_to(other.is_a?(Entity) ? other.wisp_position : other)

  # @return [String]
  def inspect
    state = wisp_gone? ? "(destroyed)" : "at #{wisp_position.to_a.map(&:round)}"
    "#<#{Wisp::Filter.names_of(self.class).first || "object"} #{wisp_id} #{state}>"
  end
  alias to_s inspect

  # @api private
  # @return [Boolean]
  def wisp_gone? = !wisp_alive?

  # Most objects have no handlers or timers, so their life is made only when it is needed.
  # @api private
  # @return [Wisp::Life]
  def wisp_life
    @wisp_life ||= wisp_world.wisp_ledger.life_for(self)
  end

  # @api private
  # @return [Wisp::Life, nil]
  def wisp_life_if_any = @wisp_life

  # @api private
  # @return [Scene]
  def wisp_scene = wisp_world.wisp_scene

  private

  def wisp_tagged?(name) = @wisp_tags ? @wisp_tags.include?(name) : false
  def wisp_shapes = Wisp::Native.visuals(self).reject { |visual| visual.is_a?(Wisp::Sprite) }
  def wisp_lights = (@wisp_lights || []).select(&:alive?)
  def wisp_parts = Wisp::Native.visuals(self) + wisp_lights

  def wisp_missing(part)
    raise Wisp::StateError, "#{inspect} has no #{part}. Add one in its setup, or ask has?(:#{part}) first"
  end
end

module Wisp
  # A light's name lives here, as nothing in the engine needs it.
  class Light
    # @return [Symbol, nil] for `object[name]`
    attr_accessor :name
  end
end
