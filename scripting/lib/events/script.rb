# A behaviour that can be attached to any object or component, with `script Blink, every: 0.5`.
# A subclass may define `setup`, `update(dt)` and `draw(canvas)`.
class Script
  include Wisp::Living

  # @api private
  CATALOG = Wisp::Catalog.new("script", self)

  # @api private
  # @param subclass [Class]
  # @return [void]
  def self.inherited(subclass)
    super
    CATALOG.add(subclass)
  end

  # @api private
  # @param subject [Wisp::Life]
  # @param kind [Class, Symbol, nil]
  # @param arguments [Hash{Symbol => Object}]
  # @param block [Proc, nil]
  # @return [Script]
  def self.attach(subject, kind, arguments, block)
    subject.check_open(:script)
    raise ArgumentError, "script needs a subclass of Script, or a block" unless kind || block

    kind = kind ? CATALOG.find(kind) : Script
    CATALOG.check(kind, arguments)
    script = kind.new
    script.wisp_start(subject, arguments, block)
    script
  end

  # @api private
  attr_reader :wisp_life, :wisp_arguments, :wisp_founding

  # Override it to prepare the script. It is given the keywords of `script`.
  # @return [void]
  def setup; end

  # @return [Entity, Wisp::Component, Scene] what it is attached to
  def owner = @wisp_life.subject.owner

  # @return [Wisp::World] its object's, or else its scene's
  def world = @wisp_life.world || @wisp_life.stage.first_world

  # (see Wisp::World#spawn)
  def spawn(prefab = nil, **arguments, &block) = world.spawn(prefab, **arguments, &block)

  # @return [Boolean] false once it is removed, or its owner is gone
  def alive? = @wisp_life.alive?

  # Takes it off its owner, and ends its handlers and timers.
  # @return [void]
  def remove
    @wisp_life.subject.scripts.delete(self)
    @wisp_life.finish
  end

  # @return [String]
  def inspect = "#<#{self.class}>"

  # @api private
  # @return [Scene]
  def wisp_scene = @wisp_life.stage.scene

  # @api private
  # @param subject [Wisp::Life]
  # @param arguments [Hash{Symbol => Object}]
  # @param block [Proc, nil]
  # @return [void]
  def wisp_start(subject, arguments, block)
    @wisp_life = Wisp::Life.new(self, subject.stage, subject.world, subject)
    @wisp_arguments = arguments
    @wisp_founding = subject.founding?
    subject.scripts << self
    subject.stage.enlist(self) { subject }
    @wisp_life.setting_up = true
    setup(**arguments)
    Wisp::Native.run_as(self, &block) if block
  ensure
    @wisp_life.setting_up = false
  end
end
