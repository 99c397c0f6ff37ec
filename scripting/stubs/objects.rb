# Written by ./dev docs, for editors: a game does not load this file.
# Change the bindings or the comments of scripting/lib instead.

# An object of a world. Make one with `spawn`.
class Entity
  include Wisp::Living

  # False as soon as it is destroyed.
  # @return [Boolean]
  def alive?; end

  # A number that no other object has, and that a saved game keeps.
  # @return [Integer, nil]
  def id; end

  # Its centre. Setting it teleports.
  # @return [Vec2]
  def position; end

  # Its centre. Setting it teleports.
  # @param value [Vec2, Array(Numeric, Numeric)]
  def position=(value); end

  # The first part of its position.
  # @return [Numeric]
  def x; end

  # The first part of its position.
  # @param value [Numeric]
  def x=(value); end

  # The second.
  # @return [Numeric]
  def y; end

  # The second.
  # @param value [Numeric]
  def y=(value); end

  # Degrees clockwise.
  # @return [Numeric]
  def rotation; end

  # Degrees clockwise.
  # @param value [Numeric]
  def rotation=(value); end

  # Of its picture, not of its body.
  # @return [Vec2, Numeric]
  def scale; end

  # Of its picture, not of its body.
  # @param value [Vec2, Array(Numeric, Numeric), Numeric]
  def scale=(value); end

  # A greater z is drawn in front.
  # @return [Numeric]
  def z; end

  # A greater z is drawn in front.
  # @param value [Numeric]
  def z=(value); end

  # From 0, unseen, to 1.
  # @return [Numeric]
  def alpha; end

  # From 0, unseen, to 1.
  # @param value [Numeric]
  def alpha=(value); end

  # Whether its sprites, shapes and lights are drawn.
  # @return [Boolean]
  def visible; end

  # Whether its sprites, shapes and lights are drawn.
  # @param value [Boolean]
  def visible=(value); end

  # Pixels a second. The engine moves it, with or without a body.
  # @return [Vec2]
  def velocity; end

  # Pixels a second. The engine moves it, with or without a body.
  # @param value [Vec2, Array(Numeric, Numeric)]
  def velocity=(value); end

  # The first part of its velocity.
  # @return [Numeric]
  def vx; end

  # The first part of its velocity.
  # @param value [Numeric]
  def vx=(value); end

  # The second.
  # @return [Numeric]
  def vy; end

  # The second.
  # @param value [Numeric]
  def vy=(value); end

  # Goes so far at once, but stops at solids and slides along them.
  # @param by [Vec2, Array(Numeric, Numeric)]
  def move(by); end

  # Turns back when its centre reaches the edge. Only without a body.
  # @param area [Array(Numeric, Numeric, Numeric, Numeric)]
  def bounce_within(area); end

  # Comes back in at the other side. Only without a body.
  # @param area [Array(Numeric, Numeric, Numeric, Numeric)]
  def wrap_within(area); end

  # Result: how brightly its centre is lit, with shadows, from 0 to 1.
  # @return [Float]
  def light_level; end

  # Joins its body to another's. At least one of the two must be dynamic.
  # @param type [Symbol] a :rod keeps its length, a :rope may go slack and a :spring bounces; a :hinge lets the
  #   object turn, if its body has `rotate: true`; a :weld holds it fast
  # @param other [Entity]
  # @param options [Hash] `at:` is the point of the world where it holds this object, by default its centre, and
  #   `collide: true` lets the two still bump. Rods, ropes and springs take `other_at:` and `length:`; ropes, springs
  #   and welds `frequency:` (bounces a second) and `damping:`; hinges `min_angle:` and `max_angle:`
  # @return [Wisp::Joint]
  def joint(type, other, **options); end

  # Result: those that hold it, oldest first.
  # @return [Array<Wisp::Joint>]
  def joints; end

  # With arguments it adds a steady source of particles; without, it returns the first.
  # @param properties [Hash{Symbol => Object}] those of a Wisp::Emitter. A lambda stays up to date
  # @return [Wisp::Emitter]
  def emitter(**properties); end

  # Result: oldest first.
  # @return [Array<Wisp::Emitter>]
  def emitters; end

  # Rattles its sprite, dying away.
  # @param pixels [Numeric]
  # @param seconds [Numeric]
  # @param part [Symbol, nil] the name of a sprite or a shape; by default its first sprite, or else its first shape
  # @return [Wisp::Timer]
  def shake(pixels = 3, seconds: 0.3, part: nil); end

  # Makes its sprite swell and settle again.
  # @param scale [Numeric] at its largest; below 1 it shrinks instead
  # @param seconds [Numeric]
  # @param part [Symbol, nil] as for `shake`
  # @return [Wisp::Timer]
  def pulse(scale = 1.3, seconds: 0.25, part: nil); end

  # Covers its sprite with a colour for a moment, as for a hit.
  # @param color [Symbol, String, Array<Integer>]
  # @param seconds [Numeric]
  # @param part [Symbol, nil] as for `shake`
  # @return [Wisp::Timer]
  def flash(color = :white, seconds: 0.1, part: nil); end

  # The world that it is in.
  # @return [Wisp::World]
  def world; end

  # Override it to give the object its parts. It is given the keywords of `spawn`.
  # @return [void]
  def setup; end

  # With arguments it adds a picture; without, it returns the first.
  # @param picture [String, Image, nil] a name that ends in .json is a sheet from Aseprite, whose tags are its
  #   states
  # @param options [Hash] `frame:` cuts a sheet up and `frames:` picks from it; `files:` and `areas:` list frames
  #   instead. `fps:` and `loop:` animate them, and `states:` names several animations. Also a Wisp::Sprite's
  #   properties
  # @return [Wisp::Sprite]
  def sprite(picture = nil, **options); end

  # With arguments it adds a shape, centred on the object; without, it returns the first.
  # @param shape [Symbol, nil] :rect, :circle, :line, :polygon or :text
  # @param words [String, Proc, nil] for :text
  # @param properties [Hash{Symbol => Object}] a lambda stays up to date
  # @return [Wisp::Visual]
  def render(shape = nil, words = nil, **properties); end

  # With arguments it gives the object its body, in place of any it had; without, it returns it.
  # @param type [Symbol, nil] :static, :dynamic, :kinematic or :sensor
  # @param options [Hash] one of `box:`, `circle:` (a radius), `polygon:` and `chain:` (a line through points,
  #   which `loop: true` closes); `center:`, `rotate:`, `sleep:`, `fast:`, `one_way:` and `ignore:`; and a
  #   Wisp::Body's properties
  # @return [Wisp::Body]
  def body(type = nil, **options); end

  # With arguments it adds a light; without, it returns the first.
  # @param properties [Hash{Symbol => Object}] `name:`, and those of a Wisp::Light
  # @return [Wisp::Light]
  def light(**properties); end

  # @param part [Symbol] :body, :sprite, :render, :light, or the name of one
  # @return [Boolean]
  def has?(part); end

  # Result: its sprite, shape or light of that name.
  # @param name [Symbol]
  # @return [Wisp::Visual, Wisp::Light]
  def [](name); end

  # @param names [Array<Symbol>] more words that a filter will match
  # @return [void]
  def tag(*names); end

  # @param names [Array<Symbol>]
  # @return [void]
  def untag(*names); end

  # @return [Array<Symbol>]
  def tags; end

  # Result: whether it is that prefab or a kind of it, or has that tag.
  # @param filter [Symbol, Class, Entity]
  # @return [Boolean]
  def is?(filter); end

  # Ends it and its children. It can be read until the frame ends, and may be destroyed twice.
  # @return [nil]
  def destroy; end

  # Result: what it is attached to.
  # @return [Entity, nil]
  def parent; end

  # Result: what is attached to it.
  # @return [Array<Entity>]
  def children; end

  # Adds an object: a prefab, or with a block an unnamed one, in which `self` is the object.
  # @param prefab [Symbol, Class, nil]
  # @param arguments [Hash{Symbol => Object}] for its `setup`
  # @yield
  # @yieldreceiver [Entity]
  # @yieldself [Entity]
  # @return [Entity]
  def spawn(prefab = nil, **arguments, &block); end

  # @return [Wisp::Camera]
  def camera; end

  # Result: from centre to centre.
  # @param other [Entity, Vec2, Array(Numeric, Numeric)]
  # @return [Float]
  def distance_to(other); end

  # Result: with a length of 1.
  # @param other [Entity, Vec2, Array(Numeric, Numeric)]
  # @return [Vec2]
  def direction_to(other); end

  # @return [String]
  def inspect; end
end

module Wisp
  # What `body` adds to an object. Each property is also a keyword of `body`.
  class Body
    # How it moves.
    # @return [:static, :dynamic, :kinematic, :sensor]
    def type; end

    # 1 at first.
    # @return [Numeric]
    def mass; end

    # 1 at first.
    # @param value [Numeric]
    def mass=(value); end

    # Against what it touches. 0.3 at first.
    # @return [Numeric]
    def friction; end

    # Against what it touches. 0.3 at first.
    # @param value [Numeric]
    def friction=(value); end

    # Against the ground that it slides over, seen from above. 0 at first.
    # @return [Numeric]
    def ground_friction; end

    # Against the ground that it slides over, seen from above. 0 at first.
    # @param value [Numeric]
    def ground_friction=(value); end

    # From 0 to 1.
    # @return [Numeric]
    def bounce; end

    # From 0 to 1.
    # @param value [Numeric]
    def bounce=(value); end

    # Slows it in proportion to its speed, like air.
    # @return [Numeric]
    def damping; end

    # Slows it in proportion to its speed, like air.
    # @param value [Numeric]
    def damping=(value); end

    # Times the world's.
    # @return [Numeric]
    def gravity; end

    # Times the world's.
    # @param value [Numeric]
    def gravity=(value); end

    # Whether it blocks light, and the view through fog of war. At first, only static bodies do.
    # @return [Boolean]
    def shadow; end

    # Whether it blocks light, and the view through fog of war. At first, only static bodies do.
    # @param value [Boolean]
    def shadow=(value); end

    # Nothing meets a disabled body.
    # @return [Boolean]
    def enabled; end

    # Nothing meets a disabled body.
    # @param value [Boolean]
    def enabled=(value); end

    # The layers that it is on: :default at first. Tiles are on :tiles.
    # @return [Symbol, Array<Symbol>, nil]
    def layer; end

    # The layers that it is on: :default at first. Tiles are on :tiles.
    # @param value [Symbol, Array<Symbol>, nil]
    def layer=(value); end

    # The only layers that it meets; nil for all.
    # @return [Symbol, Array<Symbol>, nil, nil]
    def hits; end

    # The only layers that it meets; nil for all.
    # @param value [Symbol, Array<Symbol>, nil, nil]
    def hits=(value); end

    # From now on it passes through these layers and objects.
    # @param these [Symbol, Entity, Array, nil]
    def ignore(these = nil); end

    # A sudden push, in mass × pixels a second. Away from its centre, it also spins.
    # @param push [Vec2, Array(Numeric, Numeric)]
    # @param at [Vec2, Array(Numeric, Numeric), nil]
    def impulse(push, at: nil); end

    # A steady push for this frame, in mass × pixels a second squared.
    # @param push [Vec2, Array(Numeric, Numeric)]
    # @param at [Vec2, Array(Numeric, Numeric), nil]
    def force(push, at: nil); end

    # A steady clockwise twist for this frame.
    # @param twist [Numeric]
    def torque(twist); end

    # Degrees a second, clockwise.
    # @return [Numeric]
    def spin; end

    # Degrees a second, clockwise.
    # @param value [Numeric]
    def spin=(value); end

    # Whether it stands on something.
    # @return [Boolean]
    def grounded?; end

    # Whether it has come to rest, and costs nothing.
    # @return [Boolean]
    def asleep?; end

    # Takes it off its object.
    def remove; end
  end
end

module Wisp
  # What `render :circle` adds.
  class CircleShape < Wisp::Visual
    # Its colour; nil for none.
    # @return [Array<Integer>, nil]
    def color; end

    # Its colour; nil for none.
    # @param value [Symbol, String, Array<Integer>, nil]
    def color=(value); end

    # The colour of its edge; nil for none.
    # @return [Array<Integer>, nil]
    def outline; end

    # The colour of its edge; nil for none.
    # @param value [Symbol, String, Array<Integer>, nil]
    def outline=(value); end

    # In pixels.
    # @return [Numeric]
    def outline_width; end

    # In pixels.
    # @param value [Numeric]
    def outline_width=(value); end

    # In pixels.
    # @return [Numeric]
    def radius; end

    # In pixels.
    # @param value [Numeric]
    def radius=(value); end
  end
end

module Wisp
  # What a :collide handler is given after the other. `normal` points toward the listener, and the velocities are
  # from before the impact. It has `normal`, `point`, `velocity`, `other_velocity`.
  class Contact
    def normal; end

    def point; end

    def velocity; end

    def other_velocity; end
  end
end

module Wisp
  # What `emitter` adds to an object. It turns with the object.
  class Emitter < Wisp::Particles
    # Particles a second. 20 at first.
    # @return [Numeric]
    def rate; end

    # Particles a second. 20 at first.
    # @param value [Numeric]
    def rate=(value); end

    # From its object's centre.
    # @return [Vec2]
    def offset; end

    # From its object's centre.
    # @param value [Vec2, Array(Numeric, Numeric)]
    def offset=(value); end

    # Whether it gives off particles.
    # @return [Boolean]
    def on; end

    # Whether it gives off particles.
    # @param value [Boolean]
    def on=(value); end

    # Gives off so many at once, even while it is off.
    # @param count [Integer] 0..100000
    def burst(count: 12); end

    # False once it is removed.
    # @return [Boolean]
    def alive?; end

    # Takes it off its object. Its particles live on.
    def remove; end
  end
end

module Wisp
  # What `joint` adds: it holds two bodies together until it is removed, or either body is.
  class Joint
    # Result: :rod, :rope, :spring, :hinge or :weld.
    # @return [Symbol]
    def type; end

    # Result: the object that made it, and the other.
    # @return [Array(Entity, Entity)]
    def objects; end

    # Result: where it holds each of its objects, in the world.
    # @return [Array(Vec2, Vec2)]
    def anchors; end

    # Drives a hinge: it turns the object that made it, clockwise.
    # @param speed [Numeric] degrees a second
    # @param torque [Numeric] the most that the motor gives; 0 switches it off
    # @return [Wisp::Joint]
    def motor(speed, torque:); end

    # Result: false once it is removed.
    # @return [Boolean]
    def alive?; end

    # Lets the two bodies go.
    # @return [nil]
    def remove; end

    # @return [String]
    def inspect; end
  end
end

module Wisp
  # What `light` adds to an object. Each property is also a keyword of `light`.
  class Light
    # How far it reaches. 100 at first.
    # @return [Numeric]
    def radius; end

    # How far it reaches. 100 at first.
    # @param value [Numeric]
    def radius=(value); end

    # White at first.
    # @return [Array<Integer>]
    def color; end

    # White at first.
    # @param value [Symbol, String, Array<Integer>]
    def color=(value); end

    # Times its colour.
    # @return [Numeric]
    def intensity; end

    # Times its colour.
    # @param value [Numeric]
    def intensity=(value); end

    # From its object's centre.
    # @return [Vec2]
    def offset; end

    # From its object's centre.
    # @param value [Vec2, Array(Numeric, Numeric)]
    def offset=(value); end

    # Whether solid tiles and bodies with a `shadow` block it. False at first.
    # @return [Boolean]
    def shadows; end

    # Whether solid tiles and bodies with a `shadow` block it. False at first.
    # @param value [Boolean]
    def shadows=(value); end

    # The radius of its flame, which blurs shadows.
    # @return [Numeric]
    def softness; end

    # The radius of its flame, which blurs shadows.
    # @param value [Numeric]
    def softness=(value); end

    # The angle of its beam.
    # @return [Numeric]
    def cone; end

    # The angle of its beam.
    # @param value [Numeric]
    def cone=(value); end

    # Where the beam points, from its object's rotation.
    # @return [Numeric]
    def direction; end

    # Where the beam points, from its object's rotation.
    # @param value [Numeric]
    def direction=(value); end

    # How much it wavers. `light_at` ignores this.
    # @return [Numeric]
    def flicker; end

    # How much it wavers. `light_at` ignores this.
    # @param value [Numeric]
    def flicker=(value); end

    # Whether it shines.
    # @return [Boolean]
    def on; end

    # Whether it shines.
    # @param value [Boolean]
    def on=(value); end

    # False once it is removed.
    # @return [Boolean]
    def alive?; end

    # Takes it off its object.
    def remove; end

    # Result: for `object[name]`.
    # @return [Symbol, nil]
    def name; end

    # Result: for `object[name]`.
    # @param value [Symbol, nil]
    def name=(value); end
  end
end

module Wisp
  # What `render :line` adds.
  class LineShape < Wisp::Visual
    # Its colour; nil for none.
    # @return [Array<Integer>, nil]
    def color; end

    # Its colour; nil for none.
    # @param value [Symbol, String, Array<Integer>, nil]
    def color=(value); end

    # Where it starts.
    # @return [Vec2]
    def from; end

    # Where it starts.
    # @param value [Vec2, Array(Numeric, Numeric)]
    def from=(value); end

    # Where it ends.
    # @return [Vec2]
    def to; end

    # Where it ends.
    # @param value [Vec2, Array(Numeric, Numeric)]
    def to=(value); end

    # How thick it is.
    # @return [Numeric]
    def width; end

    # How thick it is.
    # @param value [Numeric]
    def width=(value); end
  end
end

module Wisp
  # How particles move and look: the keywords of `burst` and `emitter`. A range gives each its own value.
  class Particles
    # Pixels a second. 20..60 at first.
    # @return [Numeric, Range]
    def speed; end

    # Pixels a second. 20..60 at first.
    # @param value [Numeric, Range]
    def speed=(value); end

    # Where they fly: 0 is right and -90 is up. 0..360 at first.
    # @return [Numeric, Range]
    def angle; end

    # Where they fly: 0 is right and -90 is up. 0..360 at first.
    # @param value [Numeric, Range]
    def angle=(value); end

    # Seconds. 0.3..0.6 at first.
    # @return [Numeric, Range]
    def life; end

    # Seconds. 0.3..0.6 at first.
    # @param value [Numeric, Range]
    def life=(value); end

    # Degrees a second.
    # @return [Numeric, Range]
    def spin; end

    # Degrees a second.
    # @param value [Numeric, Range]
    def spin=(value); end

    # Pixels a second squared.
    # @return [Vec2]
    def gravity; end

    # Pixels a second squared.
    # @param value [Vec2, Array(Numeric, Numeric)]
    def gravity=(value); end

    # Slows them in proportion to their speed.
    # @return [Numeric]
    def drag; end

    # Slows them in proportion to their speed.
    # @param value [Numeric]
    def drag=(value); end

    # The width and height of the box that they start in.
    # @return [Vec2, Numeric]
    def area; end

    # The width and height of the box that they start in.
    # @param value [Vec2, Array(Numeric, Numeric), Numeric]
    def area=(value); end

    # Their width at birth: 2 at first, or their picture's.
    # @return [Numeric, Range]
    def size; end

    # Their width at birth: 2 at first, or their picture's.
    # @param value [Numeric, Range]
    def size=(value); end

    # What they grow or shrink to.
    # @return [Numeric, Range, nil]
    def end_size; end

    # What they grow or shrink to.
    # @param value [Numeric, Range, nil]
    def end_size=(value); end

    # One colour, which fades out.
    # @return [Array<Integer>, nil]
    def color; end

    # One colour, which fades out.
    # @param value [Symbol, String, Array<Integer>, nil]
    def color=(value); end

    # The colours that they pass through, from birth to death.
    # @return [Array<Array<Integer>>]
    def colors; end

    # The colours that they pass through, from birth to death.
    # @param value [Array<Symbol, String, Array<Integer>>]
    def colors=(value); end

    # A picture in place of the shape. Read, it says whether there is one.
    # @return [String, Image, nil]
    def image; end

    # A picture in place of the shape. Read, it says whether there is one.
    # @param value [String, Image, nil]
    def image=(value); end

    # Of each particle.
    # @return [:square, :circle]
    def shape; end

    # Of each particle.
    # @param value [:square, :circle]
    def shape=(value); end

    # With :add they only brighten.
    # @return [:normal, :add]
    def blend; end

    # With :add they only brighten.
    # @param value [:normal, :add]
    def blend=(value); end

    # If false, they glow: they are drawn over the darkness.
    # @return [Boolean]
    def lit; end

    # If false, they glow: they are drawn over the darkness.
    # @param value [Boolean]
    def lit=(value); end
  end
end

module Wisp
  # What `render :polygon` adds.
  class PolygonShape < Wisp::Visual
    # Its colour; nil for none.
    # @return [Array<Integer>, nil]
    def color; end

    # Its colour; nil for none.
    # @param value [Symbol, String, Array<Integer>, nil]
    def color=(value); end

    # The colour of its edge; nil for none.
    # @return [Array<Integer>, nil]
    def outline; end

    # The colour of its edge; nil for none.
    # @param value [Symbol, String, Array<Integer>, nil]
    def outline=(value); end

    # In pixels.
    # @return [Numeric]
    def outline_width; end

    # In pixels.
    # @param value [Numeric]
    def outline_width=(value); end

    # Its corners.
    # @return [Array<Vec2>]
    def points; end

    # Its corners.
    # @param value [Array<Vec2>]
    def points=(value); end
  end
end

module Wisp
  # What `render :rect` adds.
  class RectShape < Wisp::Visual
    # Its colour; nil for none.
    # @return [Array<Integer>, nil]
    def color; end

    # Its colour; nil for none.
    # @param value [Symbol, String, Array<Integer>, nil]
    def color=(value); end

    # The colour of its edge; nil for none.
    # @return [Array<Integer>, nil]
    def outline; end

    # The colour of its edge; nil for none.
    # @param value [Symbol, String, Array<Integer>, nil]
    def outline=(value); end

    # In pixels.
    # @return [Numeric]
    def outline_width; end

    # In pixels.
    # @param value [Numeric]
    def outline_width=(value); end

    # Its width and height.
    # @return [Vec2, Numeric]
    def size; end

    # Its width and height.
    # @param value [Vec2, Array(Numeric, Numeric), Numeric]
    def size=(value); end

    # Rounds its corners.
    # @return [Numeric]
    def corner_radius; end

    # Rounds its corners.
    # @param value [Numeric]
    def corner_radius=(value); end
  end
end

module Wisp
  # What `sprite` adds.
  class Sprite < Wisp::Visual
    # What it plays. Setting the same state again does not restart it.
    # @return [Symbol]
    def state; end

    # What it plays. Setting the same state again does not restart it.
    # @param value [Symbol]
    def state=(value); end

    # Starts a state from its first frame.
    # @param state [Symbol, nil]
    def play(state = nil); end

    # Which frame of its state it shows.
    # @return [Integer]
    def index; end

    # Which frame of its state it shows.
    # @param value [Integer]
    def index=(value); end

    # Frames since its state began, with the fraction.
    # @return [Numeric]
    def progress; end

    # Frames since its state began, with the fraction.
    # @param value [Numeric]
    def progress=(value); end

    # Whether a state that does not loop has played to its end.
    # @return [Boolean]
    def finished?; end

    # Of the frame that it shows.
    # @return [Vec2]
    def size; end

    # Times its state's fps; 0 pauses it.
    # @return [Numeric]
    def speed; end

    # Times its state's fps; 0 pauses it.
    # @param value [Numeric]
    def speed=(value); end

    # Mirrors it.
    # @return [Boolean]
    def flip_x; end

    # Mirrors it.
    # @param value [Boolean]
    def flip_x=(value); end

    # Turns it upside down.
    # @return [Boolean]
    def flip_y; end

    # Turns it upside down.
    # @param value [Boolean]
    def flip_y=(value); end

    # Multiplies its colours.
    # @return [Array<Integer>]
    def tint; end

    # Multiplies its colours.
    # @param value [Symbol, String, Array<Integer>]
    def tint=(value); end

    # A colour that covers its shape, as for a hit; nil for none.
    # @return [Array<Integer>, nil]
    def flash; end

    # A colour that covers its shape, as for a hit; nil for none.
    # @param value [Symbol, String, Array<Integer>, nil]
    def flash=(value); end

    # Draws it through a shader, in place of any that it had. There, `screen(uv)` is the sprite's own picture.
    # @param file [String] a fragment shader
    # @param parameters [Hash{Symbol => Object}] a lambda stays up to date
    # @return [Wisp::Effect]
    def effect(file, **parameters); end
  end
end

module Wisp
  # What `render :text` adds.
  class TextShape < Wisp::Visual
    # Its colour; nil for none.
    # @return [Array<Integer>, nil]
    def color; end

    # Its colour; nil for none.
    # @param value [Symbol, String, Array<Integer>, nil]
    def color=(value); end

    # The colour of its edge; nil for none.
    # @return [Array<Integer>, nil]
    def outline; end

    # The colour of its edge; nil for none.
    # @param value [Symbol, String, Array<Integer>, nil]
    def outline=(value); end

    # In pixels.
    # @return [Numeric]
    def outline_width; end

    # In pixels.
    # @param value [Numeric]
    def outline_width=(value); end

    # What it says.
    # @return [#to_s]
    def text; end

    # What it says.
    # @param value [#to_s]
    def text=(value); end

    # The height of its font. The pixel font has multiples of 8.
    # @return [Numeric]
    def size; end

    # The height of its font. The pixel font has multiples of 8.
    # @param value [Numeric]
    def size=(value); end

    # A built-in font, or a TTF, OTF or BDF file.
    # @return [:sans, :bold, :mono, :pixel, :serif, :serif_bold, String]
    def font; end

    # A built-in font, or a TTF, OTF or BDF file.
    # @param value [:sans, :bold, :mono, :pixel, :serif, :serif_bold, String]
    def font=(value); end

    # The widest that a line may be; 0 for no limit.
    # @return [Numeric]
    def wrap; end

    # The widest that a line may be; 0 for no limit.
    # @param value [Numeric]
    def wrap=(value); end

    # How its lines line up.
    # @return [:left, :center, :right]
    def align; end

    # How its lines line up.
    # @param value [:left, :center, :right]
    def align=(value); end

    # Times the font's own.
    # @return [Numeric]
    def line_spacing; end

    # Times the font's own.
    # @param value [Numeric]
    def line_spacing=(value); end

    # Whether `[color=gold]...[/color]` colours a span.
    # @return [Boolean]
    def markup; end

    # Whether `[color=gold]...[/color]` colours a span.
    # @param value [Boolean]
    def markup=(value); end

    # The colour of its shadow; nil for none.
    # @return [Array<Integer>, nil]
    def shadow; end

    # The colour of its shadow; nil for none.
    # @param value [Symbol, String, Array<Integer>, nil]
    def shadow=(value); end
  end
end

module Wisp
  # A sprite or a shape of an object. Each property is also a keyword of `sprite` or `render`.
  class Visual
    # For `object[name]`.
    # @return [Symbol]
    def name; end

    # For `object[name]`.
    # @param value [Symbol]
    def name=(value); end

    # Of its centre from its object's.
    # @return [Vec2]
    def offset; end

    # Of its centre from its object's.
    # @param value [Vec2, Array(Numeric, Numeric)]
    def offset=(value); end

    # Added to its object's.
    # @return [Numeric]
    def z; end

    # Added to its object's.
    # @param value [Numeric]
    def z=(value); end

    # Added to its object's.
    # @return [Numeric]
    def rotation; end

    # Added to its object's.
    # @param value [Numeric]
    def rotation=(value); end

    # Times its object's.
    # @return [Vec2, Numeric]
    def scale; end

    # Times its object's.
    # @param value [Vec2, Array(Numeric, Numeric), Numeric]
    def scale=(value); end

    # From 0, unseen, to 1.
    # @return [Numeric]
    def alpha; end

    # From 0, unseen, to 1.
    # @param value [Numeric]
    def alpha=(value); end

    # Whether it is drawn.
    # @return [Boolean]
    def visible; end

    # Whether it is drawn.
    # @param value [Boolean]
    def visible=(value); end

    # If false, it glows: it is drawn over the darkness.
    # @return [Boolean]
    def lit; end

    # If false, it glows: it is drawn over the darkness.
    # @param value [Boolean]
    def lit=(value); end

    # With :add it only brightens.
    # @return [:normal, :add]
    def blend; end

    # With :add it only brightens.
    # @param value [:normal, :add]
    def blend=(value); end

    # False once it is removed.
    # @return [Boolean]
    def alive?; end

    # Whether it is the same one.
    # @param other [Object]
    # @return [Boolean]
    def ==(other); end

    # Takes it off its object.
    def remove; end
  end
end
