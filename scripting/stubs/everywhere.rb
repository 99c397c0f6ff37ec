# Written by ./dev docs, for editors: a game does not load this file.
# Change the bindings or the comments of scripting/lib instead.

# An SQLite database in the game's data folder.
class Database
  # The database of this name, which is made when it is first needed.
  # @param name [Symbol]
  # @return [Database]
  def self.open(name); end

  # Runs SQL, with a value for each `?`. Result: the rows.
  # @param sql [String]
  # @param values [Array<Numeric, String, Symbol, Boolean, nil>]
  # @return [Array<Hash{Symbol => Object}>]
  def query(sql, *values); end

  # The same as `query`.
  # @param sql [String]
  # @param values [Array<Numeric, String, Symbol, Boolean, nil>]
  # @return [Array<Hash{Symbol => Object}>]
  def execute(sql, *values); end

  # Keeps all of the block's writes, or none if it raises. Result: the block's value.
  # @yield
  # @return [Object]
  def transaction(&block); end
end

# What can be called anywhere.
module Kernel
  # Runs a Ruby file of the game, unless it has run already.
  # @param name [String]
  # @return [Boolean]
  def require(name); end

  # The same, starting from the folder of the file that calls it.
  # @param name [String]
  # @return [Boolean]
  def require_relative(name); end

  # The folder of the file that calls it.
  # @return [String]
  def __dir__; end

  # A fraction below 1, a number below the limit, or one in the range. It follows the seed.
  # @param limit [Integer, Float, Range, nil]
  # @return [Object]
  def rand(limit = nil); end

  # Starts the game's generator again from a seed.
  # @param seed [Integer]
  def srand(seed); end

  # Fades from the music that is playing to this, or with nil to silence.
  # @param sound [String, Symbol, Sound, nil]
  # @param volume [Numeric]
  # @param loop [Boolean]
  # @param fade [Numeric]
  # @return [Wisp::Voice]
  def music(sound = nil, volume: 1, loop: true, fade: 0.5); end

  # How loud a kind of sound is.
  # @param kind [:master, :music, :effects]
  # @param volume [Numeric] 0..1
  def set_volume(kind, volume); end

  # What `set_volume` last gave a kind of sound.
  # @param kind [:master, :music, :effects]
  # @return [Numeric]
  def volume_of(kind); end

  # Holds what is playing on a bus. What starts later is heard.
  # @param bus [:master, :music, :effects]
  def pause_sounds(bus = :master); end

  # Goes on with what is held on a bus.
  # @param bus [:master, :music, :effects]
  def resume_sounds(bus = :master); end

  # Ends what is playing on a bus, over so many seconds.
  # @param bus [:master, :music, :effects]
  # @param fade [Numeric]
  def stop_sounds(bus = :master, fade: 0); end

  # A tile of a sheet. Given several, each cell picks one, as often as `weights` says; or with `fps` they are an
  # animation.
  # @param picture [String, Image]
  # @param index [Integer, Array<Integer>, nil]
  # @param size [Vec2, Array(Numeric, Numeric), Numeric, nil]
  # @param solid [Boolean]
  # @param one_way [Boolean]
  # @param fps [Numeric] 0..1000
  # @param weights [Array<Numeric>, nil] 0..
  # @return [Wisp::Tile]
  def tile(picture, index = 0, size: nil, solid: false, one_way: false, fps: 0, weights: nil); end

  # A sheet from which each cell picks the tile that suits its neighbours. `variants` sheets lie one below another,
  # picked by `weights` or animated by `fps`. It joins the values that have this autotile, those in `joins`, and
  # with `outside` the edge of the map.
  # @param picture [String, Image]
  # @param size [Vec2, Array(Numeric, Numeric), Numeric]
  # @param layout [:edge16, :corner16, :blob47, :hex_edges, :hex_links]
  # @param solid [Boolean]
  # @param variants [Integer] 1..1000
  # @param weights [Array<Numeric>, nil] 0..
  # @param fps [Numeric] 0..1000
  # @param joins [Integer, Array<Integer>, nil]
  # @param outside [Boolean]
  # @return [Wisp::Tile]
  def autotile(picture, size:, layout: :blob47, solid: false, variants: 1, weights: nil, fps: 0, joins: nil, outside: false); end

  # Writes each value as it is.
  # @param values [Array<Object>]
  # @return [nil]
  def print(*values); end

  # Writes each value on a line of its own.
  # @param values [Array<Object>]
  # @return [nil]
  def puts(*values); end

  # Writes each value as Ruby would show it. Result: what it was given.
  # @param values [Array<Object>]
  # @return [Object]
  def p(*values); end

  # @param template [String]
  # @param values [Array<Object>]
  # @return [nil]
  def printf(template, *values); end

  # Writes lines to standard error.
  # @param values [Array<Object>]
  # @return [nil]
  def warn(*values); end

  # Ends the program. A game should use `quit`, which goes back to the launcher.
  # @param status [Integer, Boolean]
  # @return [void]
  def exit(status = 0); end

  # Writes to standard error, and ends the program with the status 1.
  # @param message [String]
  # @return [void]
  def abort(message); end

  # Describes the game. In the block, `self` is a Wisp::Project.
  # @param title [String]
  # @yield
  # @yieldreceiver [Wisp::Project]
  # @yieldself [Wisp::Project]
  # @return [void]
  def game(title, &block); end

  # With a name and a block it defines a scene; without, it returns the caller's own, or else the one on top.
  # @param name [Symbol, nil]
  # @yield the scene's `setup`, with the keywords of `go` or `push`
  # @yieldreceiver [Scene]
  # @yieldself [Scene]
  # @return [Scene, Class]
  def scene(name = nil, &setup); end

  # Defines a scene with a heading over a menu, which `item` adds to.
  # @param name [Symbol]
  # @param heading [String, Proc, nil] by default, the game's title. In a lambda, `self` is the scene
  # @yield the scene's `setup`
  # @yieldreceiver [Scene]
  # @yieldself [Scene]
  # @return [Class]
  def menu_scene(name, heading: nil, &setup); end

  # Defines a kind of object.
  # @param name [Symbol]
  # @yield the object's `setup`, with the keywords of `spawn`
  # @yieldreceiver [Entity]
  # @yieldself [Entity]
  # @return [Class]
  def prefab(name, &setup); end

  # Ends every scene and starts another, at the end of the frame.
  # @param name [Symbol, Class]
  # @param arguments [Hash{Symbol => Object}]
  # @return [nil]
  def go(name, **arguments); end

  # Starts a scene over this one, which is still drawn but is paused.
  # @param name [Symbol, Class]
  # @param arguments [Hash{Symbol => Object}]
  # @return [nil]
  def push(name, **arguments); end

  # Ends the scene on top. The one below hears :resume, with the value.
  # @param value [Object]
  # @return [nil]
  def pop(value = nil); end

  # Ends the game, and goes back to the launcher if it came from there.
  # @return [nil]
  def quit; end

  # Emits an event from the scene on top, for code that is in no scene or object.
  # @param name [Symbol]
  # @param data [Hash{Symbol => Object}]
  # @return [Wisp::Event]
  def emit(name, **data); end

  # @return [Wisp::Input]
  def input; end

  # @return [Wisp::Store]
  def store; end

  # @return [Wisp::Settings]
  def settings; end

  # Result: the width and height of the canvas.
  # @return [Vec2]
  def canvas_size; end

  # Keeps the stack of scenes, with their worlds, as they are now.
  # @param slot [Symbol, String, Integer]
  # @return [void]
  def save_game(slot); end

  # Brings it back, at the end of the frame. If it cannot be read, this raises Wisp::FileError and nothing changes.
  # @param slot [Symbol, String, Integer]
  # @return [void]
  def load_game(slot); end

  # Result: whether `save_game` has used it.
  # @param slot [Symbol, String, Integer]
  # @return [Boolean]
  def saved?(slot); end

  # @param slot [Symbol, String, Integer]
  # @return [void]
  def delete_save(slot); end

  # Defines a test, in a file that `wisp test` runs. In the block, `self` is a Wisp::Test.
  # @param name [String]
  # @param long [Boolean] leaves it to `wisp test --long`
  # @yield
  # @yieldreceiver [Wisp::Test]
  # @yieldself [Wisp::Test]
  # @return [void]
  def test(name, long: false, &body); end

  # Defines a test that sets a student a task. A claim that does not hold yet shows only its message, as a hint.
  # @param name [String]
  # @yield
  # @yieldreceiver [Wisp::Test]
  # @yieldself [Wisp::Test]
  # @return [void]
  def exercise(name, &body); end

  # Plays a sound. One that loops ends with the object or the scene that started it.
  # @param sound [String, Symbol, Sound] a WAV, OGG or MP3 file, a Sound, or one that needs no file: :coin, :jump,
  #   :hit, :laser, :explosion, :powerup or :click
  # @param at [Vec2, Array(Numeric, Numeric), Entity, nil] a place in the world: the sound is heard from that side,
  #   and fainter from afar. It follows an object, and the camera
  # @param range [Numeric, nil] how far from the camera's centre it dies away; by default, the width of the view
  # @param options [Hash] `volume:` (1), `pitch:` (1; 2 is an octave up), `pan:` (from -1, left, to 1), `loop:`,
  #   `fade:` (seconds to rise from silence) and `bus:` (:effects or :music)
  # @return [Wisp::Voice]
  def play(sound, at: nil, range: nil, **options); end

  # A phrase in the player's language, from the game's locales/ folder. Without one, the key itself.
  # @param key [String, Symbol]
  # @param options [Hash{Symbol => Object}] a value for each `%{name}` in the phrase. `count:` also picks the
  #   plural form, `context:` tells two meanings of a key apart, and `plural:` is the plural of a key that is a
  #   sentence
  # @return [String]
  def t(key, **options); end

  # @return [Wisp::Locale]
  def locale; end

  # Leaves variables out of saved games. After a load they have the value that setup gave them.
  # @param names [Array<Symbol>] such as :@path
  # @return [void]
  def transient(*names); end

  # Result: whether debug mode is on, by `--debug` or F3: for a game's own tools and cheats.
  # @return [Boolean]
  def debug?; end

  # Covers the screen, runs the block, and uncovers whichever scene is then on top: `transition { go :cave }`.
  # While one is covering the screen, others are ignored, and no press reaches a handler.
  # @param kind [Symbol] :fade, :wipe or :shutter
  # @param seconds [Numeric] for both halves together
  # @param color [Symbol, String, Array<Integer>]
  # @yield when the screen is covered
  # @return [nil]
  def transition(kind = :fade, seconds: 0.5, color: :black, &action); end
end

module Wisp
  # The player's own choice of buttons for the game's actions, kept between runs. `settings.controls` gives it.
  class Controls
    # Replaces the buttons of an action, and keeps the change.
    # @param action [Symbol]
    # @param buttons [Array<Symbol>] such as :z, :mouse_left and :pad_a
    # @return [void]
    def rebind(action, buttons); end

    # Gives every action the buttons that the game gave it.
    # @return [void]
    def reset; end

    # Actions that share a button by the game's own design are not in conflict. Result: each button that the player
    # has given to several actions, and those.
    # @return [Hash{Symbol => Array<Symbol>}]
    def conflicts; end
  end
end

module Wisp
  # What `input` gives. The name of a key or button works wherever an action's does.
  class Input
    # Whether it is held.
    # @param action [Symbol]
    # @return [Boolean]
    def down?(action); end

    # Whether it went down in this frame.
    # @param action [Symbol]
    # @return [Boolean]
    def pressed?(action); end

    # Whether it came up in this frame.
    # @param action [Symbol]
    # @return [Boolean]
    def released?(action); end

    # From -1 to 1. A stick gives the values between.
    # @param negative [Symbol]
    # @param positive [Symbol]
    # @return [Numeric]
    def axis(negative, positive); end

    # Where :left, :right, :up and :down point, with a length of at most 1.
    # @return [Vec2]
    def direction; end

    # The pointer, in canvas pixels.
    # @return [Vec2]
    def mouse; end

    # Whether it moved in this frame.
    # @return [Boolean]
    def mouse_moved?; end

    # Notches scrolled in this frame.
    # @return [Vec2]
    def wheel; end

    # What was typed in this frame.
    # @return [String]
    def text; end

    # Puts text on the clipboard, for the player to paste elsewhere.
    # @param text [String]
    def copy(text); end

    # What the player last used: :keyboard, :mouse or :pad.
    # @return [Symbol]
    def device; end

    # Their names.
    # @return [Array<Symbol>]
    def actions; end

    # The keys and buttons of an action.
    # @param action [Symbol]
    # @return [Array<Symbol>]
    def buttons(action); end

    # Makes an action, or replaces its buttons.
    # @param action [Symbol]
    # @param keys [Symbol, Array<Symbol>, nil]
    # @param mouse [Symbol, Array<Symbol>, nil]
    # @param pad [Symbol, Array<Symbol>, nil]
    def bind(action, keys: nil, mouse: nil, pad: nil); end

    # What to show the player for an action: its first button on the device in use, in the player's language.
    # @param action [Symbol]
    # @return [String]
    def label(action); end
  end
end

module Wisp
  # What `locale` gives: the player's language, and the catalogues in the game's locales/ folder.
  class Locale
    # Result: the language that the game is written in, which stands in for whatever another lacks.
    # @return [Symbol]
    def fallback; end

    # Result: such as :en or :pt_BR.
    # @return [Symbol]
    def language; end

    # Changes the language, and keeps the change between runs.
    # @param language [Symbol]
    # @return [void]
    def language=(language); end

    # Result: the game's own and those of its catalogues; without any, the engine's.
    # @return [Array<Symbol>]
    def languages; end

    # Result: what its speakers call it: the phrase "wisp.language" in its catalogue, or a built-in name.
    # @param language [Symbol]
    # @return [String]
    def name_of(language); end

    # Result: whether the player's language, or the fallback, has a phrase for it.
    # @param key [String, Symbol]
    # @return [Boolean]
    def key?(key); end

    # Result: the keys that the game has in the fallback language, and not in this one.
    # @param language [Symbol]
    # @return [Array<String>]
    def missing(language); end
  end
end

module Wisp
  # What a `migration` is given: a saved game or world as plain data, to be changed in place. migration to: 2 do
  # |save| save.rename_prefab :orc, :goblin save.objects(:hero).each { |hero| hero[:variables][:@mana] = 10 } end
  class OldSave
    # Result: all of it, as docs/formats.md describes.
    # @return [Hash]
    def data; end

    # Result: the scenes of that name, or all, each with :scene, :arguments and :variables.
    # @param name [Symbol, nil]
    # @return [Array<Hash>]
    def scenes(name = nil); end

    # Result: the objects of that prefab, or all, each with :prefab, :position, :variables and so on.
    # @param prefab [Symbol, nil]
    # @return [Array<Hash>]
    def objects(prefab = nil); end

    # Result: the game's own plain objects and structs of that class.
    # @param class_name [String]
    # @return [Array<Wisp::SavedValue>]
    def values(class_name); end

    # @param old_name [Symbol]
    # @param new_name [Symbol]
    # @return [void]
    def rename_scene(old_name, new_name); end

    # @param old_name [Symbol]
    # @param new_name [Symbol]
    # @return [void]
    def rename_prefab(old_name, new_name); end

    # @param old_name [String]
    # @param new_name [String]
    # @return [void]
    def rename_class(old_name, new_name); end

    # Makes them count as destroyed.
    # @param prefab [Symbol]
    # @return [void]
    def remove_objects(prefab); end
  end
end

module Wisp
  # The game block's word for it.
  class Project
    # The language that the game is written in. It is :en unless this says otherwise.
    # @param name [Symbol]
    # @return [void]
    def language(name); end

    # Lets the game use WebSocketServer and WebSocketClient.
    # @return [void]
    def network; end

    # The size of the picture, which is fitted into the window.
    # @param width [Integer]
    # @param height [Integer]
    # @param mode [Symbol] :smooth is anti-aliased at the window's resolution; :pixel_perfect is enlarged by whole
    #   steps
    # @param crisp [Boolean] in smooth mode, enlarges pictures as squares instead of blurring them
    # @param expand [Boolean, Array(Integer, Integer)] makes it wider or taller than this, to have the window's shape
    #   and need no bars. A size is the least that it may shrink to instead
    # @return [void]
    def canvas(width, height, mode: :smooth, crisp: false, expand: false); end

    # @param color [Symbol, String, Array<Integer>] behind every scene
    # @return [void]
    def background(color); end

    # @param scene [Symbol, Class] where the game begins; without it, the first that is defined
    # @return [void]
    def start(scene); end

    # Names something that the player can do.
    # @param name [Symbol]
    # @param buttons [Hash] `keys:`, `mouse:` and `pad:`, each one name or an array
    # @return [void]
    def action(name, **buttons); end

    # Declares a value that `settings` keeps between runs.
    # @param name [Symbol]
    # @param type [Symbol] :bool, :int, :float, :string, :color or :choice
    # @param options [Hash] `default:`, `range:`, `step:` for its slider, `of:` for a choice, and `hidden:`
    # @return [void]
    def setting(name, type, **options); end

    # Declares an event. Once one is declared, all must be.
    # @param name [Symbol]
    # @param fields [Hash{Symbol => Class, Array}] what each keyword must be; nil among them makes it optional
    # @return [void]
    def event(name, **fields); end

    # Numbers the shape of this game's saves, from 1. Raise it when older ones need a `migration`.
    # @param number [Integer]
    # @return [void]
    def save_version(number); end

    # Brings a saved game or world up to a version from the one before it, as it is loaded.
    # @param to [Integer]
    # @yieldparam save [Wisp::OldSave]
    # @return [void]
    def migration(to:, &step); end

    # Changes how buttons and menus look and sound.
    # @param values [Hash{Symbol => Object}] see Wisp::Theme
    # @return [void]
    def theme(**values); end

    # @param seconds [Numeric] how long a frame may take before it counts as an endless loop; 0 for no limit
    # @return [void]
    def watchdog(seconds); end

    # @return [String]
    def inspect; end
  end
end

module Wisp
  # An object of a world, a world, a scene or a class, as a migration sees it: it can be moved, but not looked
  # into.
  class SavedReference
    # @return [String]
    def inspect; end
  end
end

module Wisp
  # An object or a struct of the game's own, as a migration sees it. Its class need not exist any more.
  class SavedValue
    # Result: such as "Item".
    # @return [String]
    def class_name; end

    # Result: such as "Item".
    # @param value [String]
    def class_name=(value); end

    # Result: its variables, such as :@price, or a struct's members, such as :price.
    # @return [Hash{Symbol => Object}]
    def fields; end

    # @return [String]
    def inspect; end
  end
end

module Wisp
  # What `settings` gives: the values that the game block declares, kept between runs. Every game also has
  # :language, :fullscreen, :master_volume, :music_volume and :effects_volume.
  class Settings
    # Result: the player's keys and buttons.
    # @return [Wisp::Controls]
    def controls; end

    # @param name [Symbol]
    # @return [Object]
    def [](name); end

    # Changes it, and keeps the change.
    # @param name [Symbol]
    # @param value [Object]
    # @return [void]
    def []=(name, value); end

    # Goes back to its default.
    # @param name [Symbol]
    # @return [void]
    def reset(name); end

    # Result: the game's own, in the order of their declaration.
    # @return [Array<Symbol>]
    def names; end
  end
end

module Wisp
  # What `store` gives: values that last between runs. Reading gives a copy, so write a changed value back.
  class Store
    # @param key [Symbol, String]
    # @return [Object, nil]
    def [](key); end

    # Writes at once.
    # @param key [Symbol, String]
    # @param value [Object]
    # @return [void]
    def []=(key, value); end

    # Result: the fallback if there is no such key.
    # @param key [Symbol, String]
    # @param fallback [Object]
    # @return [Object]
    def fetch(key, fallback); end

    # @param key [Symbol, String]
    # @return [Boolean]
    def key?(key); end

    # Result: in alphabetical order.
    # @return [Array<Symbol>]
    def keys; end

    # @param key [Symbol, String]
    # @return [nil]
    def delete(key); end

    # Keeps all of the block's writes, or none if it raises. Result: the block's value.
    # @yield
    # @return [Object]
    def transaction(&block); end
  end
end
