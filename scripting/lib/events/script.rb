# A behaviour that can be attached to any object or component, with `script Blink, every: 0.5`.
# A subclass may define `setup`, `update(dt)` and `draw(canvas)`.
class Script
  include Wisp::Living

  # @api private
  # @param subclass [Class]
  # @return [void]
  def self.inherited(subclass)
    super
    Wisp::SCRIPTS.add(subclass)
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

    kind = kind ? Wisp::SCRIPTS.find(kind) : Script
    Wisp::SCRIPTS.check(kind, arguments)
    script = kind.new
    script.wisp_start(subject, arguments, block)
    script
  end

  # @api private
  attr_reader :wisp_life
  # @api private
  attr_accessor :wisp_arguments

  # Override it to prepare the script. It is given the keywords of `script`.
  # @return [void]
  def setup; end

  # @return [Entity, Wisp::Component, Scene] what it is attached to
  def owner = @wisp_life.subject.owner

  # @return [Wisp::World] its object's, or else its scene's
  def world = @wisp_life.world || @wisp_life.stage.first_world
  # @api private
  alias wisp_world world

  # (see Wisp::World#spawn)
  def spawn(prefab = nil, **arguments, &block) = wisp_world.spawn(prefab, **arguments, &block)

  # (see Wisp::World#camera)
  def camera = wisp_world.camera

  # @return [Boolean] false once it is removed, or its owner is gone
  def alive? = @wisp_life.alive?
  # @api private
  alias wisp_alive? alive?

  # Takes it off its owner, and ends its handlers and timers.
  # @return [void]
  def remove
    @wisp_life.subject.scripts.delete(self)
    @wisp_life.finish
  end
  # @api private
  alias wisp_remove remove

  # @return [String]
  def inspect = "#<#{self.class}>"

  # @api private
  # @return [Symbol, Class, nil] what a saved game calls it; nil for a block
  def wisp_key = instance_of?(Script) ? nil : Wisp::SCRIPTS.key_of(self.class)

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
    subject.founding_scripts << self if subject.founding? || subject.newborn?
    subject.scripts << self
    subject.stage.enlist(self, Wisp::SCRIPTS) { subject }
    @wisp_life.setting_up = true
    Wisp::Sequence.aside do
      setup(**arguments)
      Wisp::Native.run_as(self, &block) if block
    end
  rescue StandardError
    wisp_remove
    raise
  ensure
    @wisp_life.setting_up = false
  end
end
