# Written by ./dev docs, for editors: a game does not load this file.
# Change the bindings or the comments of scripting/lib instead.

# What a draw handler is given. Its (0, 0) is an object's centre, or a component's top left.
class Canvas
  # Between two points.
  # @param from [Vec2, Array(Numeric, Numeric)]
  # @param to [Vec2, Array(Numeric, Numeric)]
  # @param color [Symbol, String, Array<Integer>, nil]
  # @param width [Numeric] 0..10000
  def line(from, to, color: nil, width: 1); end

  # Through many points.
  # @param points [Array<Vec2>]
  # @param color [Symbol, String, Array<Integer>, nil]
  # @param width [Numeric] 0..10000
  def lines(points, color: nil, width: 1); end

  # From its top left. With an outline and no colour, a shape is hollow.
  # @param at [Vec2, Array(Numeric, Numeric)]
  # @param size [Vec2, Array(Numeric, Numeric), Numeric] 0..
  # @param color [Symbol, String, Array<Integer>, nil]
  # @param outline [Symbol, String, Array<Integer>, nil]
  # @param outline_width [Numeric] 0..10000
  # @param corner_radius [Numeric] 0..
  def rect(at, size, color: nil, outline: nil, outline_width: 1, corner_radius: 0); end

  # Around its centre. Two radii make an ellipse.
  # @param at [Vec2, Array(Numeric, Numeric)]
  # @param radius [Vec2, Array(Numeric, Numeric), Numeric] 0..
  # @param color [Symbol, String, Array<Integer>, nil]
  # @param outline [Symbol, String, Array<Integer>, nil]
  # @param outline_width [Numeric] 0..10000
  def circle(at, radius, color: nil, outline: nil, outline_width: 1); end

  # Through its corners.
  # @param points [Array<Vec2>]
  # @param color [Symbol, String, Array<Integer>, nil]
  # @param outline [Symbol, String, Array<Integer>, nil]
  # @param outline_width [Numeric] 0..10000
  def polygon(points, color: nil, outline: nil, outline_width: 1); end

  # From its top left; `align` puts its middle or its right end at the point instead.
  # @param text [#to_s]
  # @param at [Vec2, Array(Numeric, Numeric), nil]
  # @param size [Numeric, nil] 1..1024
  # @param color [Symbol, String, Array<Integer>, nil]
  # @param font [:sans, :bold, :mono, :pixel, :serif, :serif_bold, String, nil]
  # @param align [:left, :center, :right]
  # @param outline [Symbol, String, Array<Integer>, nil]
  def text(text, at: nil, size: nil, color: nil, font: nil, align: :left, outline: nil); end

  # From its top left: a whole picture, or a frame of a sheet.
  # @param picture [String, Image]
  # @param at [Vec2, Array(Numeric, Numeric), nil]
  # @param size [Vec2, Array(Numeric, Numeric), Numeric, nil] 0..
  # @param frame [Vec2, Array(Numeric, Numeric), Numeric, nil]
  # @param index [Integer]
  # @param tint [Symbol, String, Array<Integer>, nil]
  def image(picture, at: nil, size: nil, frame: nil, index: 0, tint: nil); end

  # What `Drawing.record` recorded, with its (0, 0) at a point.
  # @param drawing [Drawing]
  # @param at [Vec2, Array(Numeric, Numeric), nil]
  def drawing(drawing, at: nil); end
end

# Shapes, text and pictures that are recorded once, and drawn with one call.
class Drawing
  # Runs the block now, and keeps what it draws for `canvas.drawing`.
  # @yieldparam canvas [Canvas]
  # @return [Drawing]
  def self.record; end
end

# The verb for a world's block.
class Scene
  include Wisp::Builders
  include Wisp::Living

  # The world's fog of war, which the first call adds. Give it a watcher: `fog_of_war.watch hero, radius: 80`.
  # @return [Wisp::FogOfWar]
  def fog_of_war(**options); end

  # Shows a number or a word that rises and fades, over the interface.
  # @param words [#to_s]
  # @param at [Vec2, Array(Numeric, Numeric), Wisp::Component, Entity] where its middle starts. An object's text is
  #   shown in its world
  # @param options [Hash] `seconds:`, `rise:` in pixels, and the properties of a `text`, such as `color:`
  # @return [Wisp::Text]
  def float_text(words, at:, **options); end

  # Override it to build the scene. It is given the keywords of `go` or `push`.
  # @return [void]
  def setup; end

  # @return [Symbol, nil]
  def name; end

  # Result: the one of that name inside it. Raises if there is none.
  # @param name [Symbol]
  # @return [Wisp::Component]
  def [](name); end

  # Result: the component that holds all the others, and covers the canvas.
  # @return [Wisp::Block]
  def root; end

  # Makes it the parent of what the block adds. In the block, `self` is the scene. Result: itself.
  # @yieldparam component [Wisp::Component] itself
  # @yieldreceiver [Scene]
  # @yieldself [Scene]
  # @return [Wisp::Component]
  def add(&block); end

  # Result: seconds that it has run for.
  # @return [Float]
  def time; end

  # Result: false once it has ended.
  # @return [Boolean]
  def alive?; end

  # Adds an object: a prefab, or with a block an unnamed one, in which `self` is the object.
  # @param prefab [Symbol, Class, nil]
  # @param arguments [Hash{Symbol => Object}] for its `setup`
  # @yield
  # @yieldreceiver [Entity]
  # @yieldself [Entity]
  # @return [Entity]
  def spawn(prefab = nil, **arguments, &block); end

  # With arguments it adds tiles; without, it returns the first tilemap.
  # @param source [Grid, String, nil] a grid, rows of letters, or the file of a map from Tiled or LDtk
  # @param options [Hash] `tiles:` gives each value of a grid a `tile`, an `autotile` or nil, and `size:` the
  #   cells'. `spawn: true` makes a map's objects prefabs, by their class. `solid:` names its layers, or LDtk's
  #   IntGrid values, that are solid, and `level:` a level of LDtk. For letters, `tiles:` and `spawn:` are hashes by
  #   letter. Also `at:`, `z:`, `friction:`, `bounce:`, `layer:`
  # @return [Wisp::Tilemap]
  def tilemap(source = nil, **options); end

  # Draws a shader over its box, once all that it holds is drawn. `root.effect` covers the whole scene.
  # @param name [Symbol, String] :fog, :clouds, :vignette, :bloom, or the file of a fragment shader
  # @param parameters [Hash{Symbol => Object}] a lambda stays up to date
  # @return [Wisp::Effect]
  def effect(name, **parameters); end

  # @return [Wisp::Camera]
  def camera; end

  # Darkens the world to this colour, except where lights shine.
  # @param color [Symbol, String, Array<Integer>]
  # @return [void]
  def ambient(color); end

  # @return [String]
  def inspect; end

  # With a block it makes the world endless: the block fills each chunk as the camera comes near, and what changes
  # there is kept when the camera leaves. Without one it returns the chunks.
  # @param options [Hash] `tiles:` as for a tilemap, and the `size:` of a chunk in cells (16). `margin:` chunks
  #   beyond the view are loaded (1), `budget:` of them in a frame (1). `rand` in the block follows `seed:` and the
  #   place. Objects that match `awake:` are never unloaded, and changes to those that match `forget:` are not kept
  # @yieldparam chunk [Wisp::Chunk]
  # @return [Wisp::Chunks]
  def chunks(**options, &maker); end
end

# A behaviour that can be attached to any object or component, with `script Blink, every: 0.5`. A subclass may
# define `setup`, `update(dt)` and `draw(canvas)`.
class Script
  include Wisp::Living

  # Override it to prepare the script. It is given the keywords of `script`.
  # @return [void]
  def setup; end

  # Result: what it is attached to.
  # @return [Entity, Wisp::Component, Scene]
  def owner; end

  # Result: its object's, or else its scene's.
  # @return [Wisp::World]
  def world; end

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

  # Result: false once it is removed, or its owner is gone.
  # @return [Boolean]
  def alive?; end

  # Takes it off its owner, and ends its handlers and timers.
  # @return [void]
  def remove; end

  # @return [String]
  def inspect; end
end

module Wisp
  # The verbs that add components to a scene. A leading symbol names the component, and the keywords are its
  # properties. A block makes it the parent of what the block adds.
  module Builders
    # Holds other components, and can lay them out in a row or a column.
    # @param name [Symbol, nil]
    # @param properties [Hash{Symbol => Object}]
    # @yieldparam block [Wisp::Block]
    # @return [Wisp::Block]
    def block(name = nil, **properties, &inside); end

    # @param name [Symbol, nil]
    # @param properties [Hash{Symbol => Object}]
    # @yieldparam rect [Wisp::Block]
    # @return [Wisp::Block]
    def rect(name = nil, **properties, &inside); end

    # @param name [Symbol, nil]
    # @param properties [Hash{Symbol => Object}]
    # @yieldparam circle [Wisp::Circle]
    # @return [Wisp::Circle]
    def circle(name = nil, **properties, &inside); end

    # @param name [Symbol, nil]
    # @param properties [Hash{Symbol => Object}]
    # @yieldparam line [Wisp::Line]
    # @return [Wisp::Line]
    def line(name = nil, **properties, &inside); end

    # @param name [Symbol, nil]
    # @param properties [Hash{Symbol => Object}]
    # @yieldparam polygon [Wisp::Polygon]
    # @return [Wisp::Polygon]
    def polygon(name = nil, **properties, &inside); end

    # @param name_and_text [Array] what it says, or a lambda; a name may come first
    # @param properties [Hash{Symbol => Object}]
    # @yieldparam text [Wisp::Text]
    # @return [Wisp::Text]
    def text(*name_and_text, **properties, &inside); end

    # @param name_and_picture [Array] a file, an Image or a lambda; a name may come first
    # @param frame [Vec2, Array(Numeric, Numeric), nil] the size of a sheet's frames, of which `index:` picks one
    # @param area [Array<Integer>, nil] a part of the picture
    # @param border [Integer, nil] makes a nine-slice, whose corners keep their size
    # @param properties [Hash{Symbol => Object}]
    # @yieldparam image [Wisp::Picture]
    # @return [Wisp::Picture]
    def image(*name_and_picture, frame: nil, area: nil, border: nil, **properties, &inside); end

    # With arguments or a block it adds a world; without, it returns the scene's.
    # @param name_and_kind [Array<Symbol>] :topdown, or :side, which has a gravity of 900; a name may come first
    # @param properties [Hash{Symbol => Object}]
    # @yieldparam world [Wisp::World]
    # @return [Wisp::World]
    def world(*name_and_kind, **properties, &inside); end

    # The last lines of a Wisp::MessageLog, with the newest at the bottom and the older ones fainter.
    # @param name_and_log [Array] a lambda that gives the log; a name may come first
    # @param lines [Integer] how many are shown
    # @param fade [Numeric] how much fainter the oldest is, from 0 to 1
    # @param lettering [Hash{Symbol => Object}] properties of each line's text, such as `wrap:` and `shadow:`
    # @param properties [Hash{Symbol => Object}]
    # @return [Wisp::List]
    def message_log(*name_and_log, lines: 5, fade: 0.5, lettering: {}, **properties); end

    # @param name_and_text [Array] what it says, or a lambda; a name may come first
    # @param properties [Hash{Symbol => Object}]
    # @yield when it is clicked, or confirmed while it has the focus
    # @return [Wisp::Button]
    def button(*name_and_text, **properties, &action); end

    # One of several values, changed with a click, :left and :right.
    # @param name_and_text [Array] its label, or a lambda; a name may come first
    # @param of [Array, Hash{Object => String}, Proc] the values, or what to show for each
    # @param properties [Hash{Symbol => Object}] `value:` is where it starts, or a lambda that it follows
    # @yieldparam value [Object] when the player changes it
    # @return [Wisp::Choice]
    def choice(*name_and_text, of:, **properties, &action); end

    # Pauses the scene under a question. The focus starts on "No", and :cancel means no.
    # @param question [String]
    # @param yes [String] what the buttons say
    # @param no [String]
    # @yield once the dialog has closed, if the answer was yes
    # @return [nil]
    def confirm(question, yes: t("wisp.yes"), no: t("wisp.no"), &action); end

    # A switch that is on or off.
    # @param name_and_text [Array] its label, or a lambda; a name may come first
    # @param properties [Hash{Symbol => Object}] `value:` is where it starts, or a lambda that it follows
    # @yieldparam on [Boolean] when the player flips it
    # @return [Wisp::Toggle]
    def toggle(*name_and_text, **properties, &action); end

    # Result: the `drag:` item that the player is carrying now.
    # @return [Object, nil]
    def dragged; end

    # @param name_and_items [Array] a lambda that gives the items; a name may come first
    # @param properties [Hash{Symbol => Object}]
    # @yieldparam item [Object]
    # @return [Wisp::List]
    def list(*name_and_items, **properties, &row); end

    # A column of items, or with `layout: :row` a row.
    # @param name [Symbol, nil]
    # @param properties [Hash{Symbol => Object}]
    # @yieldparam menu [Wisp::Menu]
    # @return [Wisp::Menu]
    def menu(name = nil, **properties, &inside); end

    # A button of the menu whose block this is in, or of a `menu_scene`.
    # @param name_and_text [Array] what it says, or a lambda; a name may come first
    # @param properties [Hash{Symbol => Object}]
    # @yield when it is chosen
    # @return [Wisp::Button]
    def item(*name_and_text, **properties, &action); end

    # A column on the theme's background for windows: its colour, or its nine-slice.
    # @param name [Symbol, nil]
    # @param properties [Hash{Symbol => Object}]
    # @yieldparam panel [Wisp::Block]
    # @return [Wisp::Block]
    def panel(name = nil, **properties, &inside); end

    # A bar that shows how much of something there is.
    # @param name_and_value [Array] a number or a lambda; a name may come first
    # @param properties [Hash{Symbol => Object}] `max:`, `bar_color:` and `text:` among them
    # @return [Wisp::ProgressBar]
    def progress_bar(*name_and_value, **properties); end

    # A column that scrolls. Give it `height:`, `max_height:`, or `grow: true` in a column that has a height.
    # @param name [Symbol, nil]
    # @param properties [Hash{Symbol => Object}]
    # @yieldparam scroll [Wisp::Scroll]
    # @return [Wisp::Scroll]
    def scroll(name = nil, **properties, &inside); end

    # A number that is dragged, or stepped with :left and :right. A range of integers gives integers.
    # @param name_and_text [Array] its label, or a lambda; a name may come first
    # @param range [Range]
    # @param step [Numeric, nil] by default 1 for integers, and otherwise a twentieth of the range
    # @param properties [Hash{Symbol => Object}] `value:` is where it starts, or a lambda that it follows
    # @yieldparam value [Numeric] when the player moves it
    # @return [Wisp::Slider]
    def slider(*name_and_text, range: 0.0..1.0, step: nil, **properties, &action); end

    # Rows of cells, whose columns line up; numbers go to the right. With a `height:`, the rows scroll.
    # @param name_and_rows [Array] an array of rows, or a lambda that gives one; a name may come first
    # @param columns [Array<String>, Proc] the headings
    # @param properties [Hash{Symbol => Object}]
    # @yieldparam row [Array] when the player chooses one. Without a block, the rows cannot be chosen
    # @yieldparam index [Integer]
    # @return [Wisp::Table]
    def table(*name_and_rows, columns:, **properties, &action); end

    # Pages, which `tab` adds. A click on a title turns them, as do Page Up, Page Down and a gamepad's shoulders.
    # @param name [Symbol, nil]
    # @param index [Integer, nil] the page to start on
    # @param properties [Hash{Symbol => Object}]
    # @yieldparam tabs [Wisp::Tabs]
    # @return [Wisp::Tabs]
    def tabs(name = nil, index: nil, **properties, &inside); end

    # One page of the `tabs` whose block this is in: a column.
    # @param name_and_title [Array] its title, or a lambda; a name may come first
    # @param properties [Hash{Symbol => Object}]
    # @yieldparam page [Wisp::Block]
    # @return [Wisp::Block]
    def tab(*name_and_title, **properties, &inside); end

    # A line of text for the player to fill in.
    # @param name_and_text [Array] its label, or a lambda; a name may come first
    # @param submit [Proc, nil] called with the text when the player presses Enter
    # @param properties [Hash{Symbol => Object}] `value:`, `placeholder:` and `max_length:` among them
    # @yieldparam value [String] whenever the player changes it
    # @return [Wisp::TextInput]
    def text_input(*name_and_text, submit: nil, **properties, &action); end
  end
end

module Wisp
  # The curves of tweens. Each takes a fraction of the time, and gives a fraction of the way.
  module Ease
    # @param name [Symbol, Proc]
    # @return [Proc]
    def self.find(name); end
  end
end

module Wisp
  # What a handler is given. Each keyword of `emit` is one of its methods: `event.value`.
  class Event
    # @return [Symbol]
    def name; end

    # Result: who emitted it.
    # @return [Object, nil]
    def source; end

    # Result: nil for a keyword that was not given.
    # @param key [Symbol]
    # @return [Object, nil]
    def [](key); end

    # @return [Hash{Symbol => Object}]
    def to_h; end

    # Keeps it from the handlers that have yet to hear it.
    # @return [void]
    def stop; end

    # @return [Boolean]
    def stopped?; end

    # @return [String]
    def inspect; end
  end
end

module Wisp
  # Events, time and scripts, for scenes, objects, components and scripts. All that they start ends with them. In a
  # scene's nested block, the owner is that block's component.
  module Living
    # Runs the block whenever an event happens.
    # @param name [Symbol] one of the game's own events, or a built-in one
    # @param filters [Array<Symbol, Class>] actions for :press and :release, a button for :click, and prefabs or tags
    #   for :collide and :separate
    # @param options [Hash] `once: true`, `for: seconds`, `until: :other_event`, `from: object`, and for :press,
    #   `repeat: true`
    # @yieldparam event [Wisp::Event] or for :update the seconds, for :draw the canvas, and for :collide the other
    #   and a Contact
    # @return [Wisp::Subscription]
    def on(name, *filters, **options, &handler); end

    # Runs the handlers of an event, at once.
    # @param name [Symbol]
    # @param scope [Symbol, Entity, Wisp::Component] who hears it: :global, :scene, :world or one object
    # @param data [Hash{Symbol => Object}]
    # @return [Wisp::Event]
    def emit(name, scope: :scene, **data); end

    # Runs the block once, later.
    # @param seconds [Numeric]
    # @yield
    # @return [Wisp::Timer]
    def after(seconds, &action); end

    # Runs the block again and again, at most once a frame.
    # @param seconds [Numeric]
    # @yield
    # @return [Wisp::Timer]
    def every(seconds, &action); end

    # Moves properties smoothly to new values: numbers, points or colours.
    # @param target [Object]
    # @param seconds [Numeric]
    # @param ease [Symbol] :linear, or :in_, :out_ or :in_out_ with quad, cubic, sine, expo, back, elastic or bounce
    # @param goals [Hash{Symbol => Object}]
    # @yield when it has finished
    # @return [Wisp::Timer]
    def tween(target, seconds, ease: :linear, **goals, &ending); end

    # Runs the block from now on, pausing it at each `wait`.
    # @yield
    # @return [Wisp::Timer]
    def sequence(&steps); end

    # Pauses a sequence: for so many seconds, until a timer has ended, until the block is true, or for one frame.
    # @param delay [Numeric, Wisp::Timer, nil]
    # @yieldreturn [Boolean]
    # @return [void]
    def wait(delay = nil, &condition); end

    # Attaches a behaviour: a subclass of Script, or a block in which `self` is the script.
    # @param kind [Class, Symbol, nil]
    # @param arguments [Hash{Symbol => Object}] for its `setup`
    # @yield
    # @yieldreceiver [Script]
    # @yieldself [Script]
    # @return [Script]
    def script(kind = nil, **arguments, &setup); end

    # Result: those attached to it.
    # @return [Array<Script>]
    def scripts; end

    # Runs the block when an action is pressed, and again and again while it is held: for stepping across a grid. Of
    # several that are held, the newest repeats.
    # @param actions [Array<Symbol>] by default, the four directions
    # @param delay [Numeric] seconds before the first repeat
    # @param every [Numeric] seconds between the others
    # @yieldparam action [Symbol]
    # @yieldparam repeated [Boolean] false for the press itself
    # @return [Wisp::Subscription]
    def on_hold(*actions, delay: 0.22, every: 0.11, &handler); end
  end
end

module Wisp
  # What `on` returns.
  class Subscription
    # Result: whether its handler can still run.
    # @return [Boolean]
    def alive?; end

    # @return [String]
    def inspect; end

    # Ends it. It may be called twice.
    # @return [nil]
    def cancel; end
  end
end

module Wisp
  # What `after`, `every`, `tween` and `sequence` return.
  class Timer
    # Result: false once it has finished or been cancelled.
    # @return [Boolean]
    def alive?; end

    # Ends it early. It may be called twice.
    # @return [nil]
    def cancel; end

    # @return [String]
    def inspect; end
  end
end
