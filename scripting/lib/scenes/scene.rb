# One screen of a game. `scene :name do ... end` makes a subclass whose `setup` is the block.
# A subclass may also define `update(dt)` and `draw(canvas)`.
class Scene
  include Wisp::Living
  include Wisp::Builders

  # @api private
  # @param subclass [Class]
  # @return [void]
  def self.inherited(subclass)
    super
    Wisp::SCENES.add(subclass)
  end

  # @api private
  attr_accessor :wisp_stage

  # Override it to build the scene. It is given the keywords of `go` or `push`.
  # @return [void]
  def setup; end

  # @return [Symbol, nil]
  def name = Wisp::SCENES.name_of(self.class)
  # @api private
  alias wisp_name name

  # (see Wisp::Component#[])
  def [](name) = @wisp_stage.root[name]

  # @return [Wisp::Block] the component that holds all the others, and covers the canvas
  def root = @wisp_stage.root

  # (see Wisp::Component#add)
  def add(&block) = @wisp_stage.root.add(&block)

  # @return [Float] seconds that it has run for
  def time = @wisp_stage.clock.frame * Wisp::FRAME_SECONDS

  # @return [Boolean] false once it has ended
  def alive? = wisp_own_life.alive?
  # @api private
  alias wisp_alive? alive?

  # (see Wisp::World#spawn)
  def spawn(prefab = nil, **arguments, &block) = @wisp_stage.current_world.spawn(prefab, **arguments, &block)

  # (see Wisp::World#tilemap)
  def tilemap(source = nil, **options) = @wisp_stage.current_world.tilemap(source, **options)

  # (see Wisp::World#effect)
  def effect(name, **parameters) = @wisp_stage.current_world.effect(name, **parameters)

  # (see Wisp::World#camera)
  def camera = @wisp_stage.current_world.camera

  # Darkens the world to this colour, except where lights shine.
  # @param color [Color]
  # @return [void]
  def ambient(color)
    @wisp_stage.current_world.ambient = color
  end

  # @return [String]
  def inspect = ["the scene", wisp_name&.inspect].compact.join(" ")

  # @api private
  # @return [Wisp::Life]
  def wisp_life = @wisp_stage.parent.wisp_life

  # @api private
  # @return [Wisp::Life]
  def wisp_own_life = @wisp_stage.root.wisp_life

  # @api private
  # @return [Scene]
  def wisp_scene = self
end
