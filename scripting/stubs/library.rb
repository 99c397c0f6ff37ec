# Written by ./dev docs, for editors: a game does not load this file.
# Change the bindings or the comments of scripting/lib instead.

# Text files. A game reads its own folder and the shared assets, and writes its data folder.
module File
  # The whole of a text file, with plain line ends.
  # @param name [String]
  # @return [String]
  def self.read(name); end

  # Replaces a file in one step, so that a crash cannot leave half of it.
  # @param name [String]
  # @param text [String]
  # @return [Integer]
  def self.write(name, text); end

  # The bytes of a file, exactly as they are.
  # @param name [String]
  # @return [String]
  def self.binread(name); end

  # Removes a file that the game wrote.
  # @param name [String]
  def self.delete(name); end

  # The full path of a file or a folder in the data folder, to tell the player.
  # @param name [String]
  # @return [String]
  def self.data_path(name); end

  # Opens a folder of the data folder in the player's file manager, after making it if need be. False where there
  # is no desktop.
  # @param name [String]
  # @return [Boolean]
  def self.show_folder(name); end

  # Whether `read` would find it.
  # @param name [String]
  # @return [Boolean]
  def self.exist?(name); end

  # @param parts [Array<String>]
  # @return [String]
  def self.join(*parts); end

  # Result: its folder.
  # @param path [String]
  # @return [String]
  def self.dirname(path); end

  # Result: its last part.
  # @param path [String]
  # @param ending [String] to take off
  # @return [String]
  def self.basename(path, ending = ""); end

  # Result: such as ".png".
  # @param path [String]
  # @return [String]
  def self.extname(path); end

  # @param name [String]
  # @param chomp [Boolean] whether to take off the line ends
  # @return [Array<String>]
  def self.readlines(name, chomp: false); end

  # @param name [String]
  # @param chomp [Boolean] whether to take off the line ends
  # @yieldparam line [String]
  # @return [Enumerator, Array<String>]
  def self.foreach(name, chomp: false, &block); end

  # Reads or writes a file bit by bit. What is written replaces the file in one step, when it is closed. Result:
  # the file, or what the block gave.
  # @param name [String]
  # @param mode [String] "r" reads, "w" writes and "a" adds to the end
  # @yieldparam file [StringIO] which is closed when the block ends. If the block raises, the file stays as it was
  # @return [StringIO, Object]
  def self.open(name, mode = "r"); end

  # Result: in bytes.
  # @param name [String]
  # @return [Integer]
  def self.size(name); end

  # Result: whether it is a file that `read` would find.
  # @param name [String]
  # @return [Boolean]
  def self.file?(name); end

  # Result: whether it is a folder that `Dir` can list.
  # @param name [String]
  # @return [Boolean]
  def self.directory?(name); end
end

# Pixels that a script can read and change. It works wherever a picture's name does.
class Image
  # Transparent, unless a colour is given.
  # @param width [Integer]
  # @param height [Integer]
  # @param color [Symbol, String, Array<Integer>, nil]
  def initialize(width, height, color = nil); end

  # Reads a PNG, JPEG, BMP, TGA or GIF file.
  # @param name [String]
  # @return [Image]
  def self.load(name); end

  # In pixels.
  # @return [Integer]
  def width; end

  # In pixels.
  # @return [Integer]
  def height; end

  # A pixel, as `[r, g, b, a]`.
  # @param x [Integer]
  # @param y [Integer]
  # @return [Array<Integer>]
  def [](x, y); end

  # Sets a pixel.
  # @param x [Integer]
  # @param y [Integer]
  # @param color [Symbol, String, Array<Integer>]
  def []=(x, y, color); end

  # Sets every pixel of an area, or of the whole.
  # @param color [Symbol, String, Array<Integer>]
  # @param area [Array(Integer, Integer, Integer, Integer), nil]
  def fill(color, area = nil); end

  # Blends another image over this one, with its top left at a pixel.
  # @param other [Image]
  # @param at [Array(Integer, Integer), nil]
  def draw(other, at: nil); end

  # A copy of an area.
  # @param area [Array(Integer, Integer, Integer, Integer)]
  # @return [Image]
  def crop(area); end

  # A smoothed copy at another size.
  # @param width [Integer]
  # @param height [Integer]
  # @return [Image]
  def resize(width, height); end

  # Whether it has the same pixels.
  # @param other [Object]
  # @return [Boolean]
  def ==(other); end

  # An image that has been shown is kept until the game ends. This lets it go, once nothing shows it any more. It
  # can still be used, and shown again.
  def release; end

  # Writes a PNG file, where `File.write` would.
  # @param name [String]
  def save(name); end

  # Sets every pixel to one of a palette's. `columns` is a grid of this image's size that says which column each
  # pixel takes, and `rows` which row. Numbers beyond the palette take its edge.
  # @param palette [Image]
  # @param columns [Grid]
  # @param rows [Grid]
  def colorize(palette, columns, rows); end

  # The frame as it was last drawn, at the canvas's size.
  # @return [Image]
  def self.capture; end

  # Draws shapes, text and pictures onto it with the graphics card. Whatever shows the image shows the change.
  # Result: itself.
  # @yieldparam canvas [Canvas] whose (0, 0) is the image's top left
  # @return [Image]
  def paint; end
end

# A generator of its own, apart from the game's. The same seed gives the same numbers.
class Random
  # Without a seed, it takes one from the game's generator.
  # @param seed [Integer, nil]
  def initialize(seed = nil); end

  # As the game's `rand`.
  # @param limit [Integer, Float, Range, nil]
  # @return [Object]
  def rand(limit = nil); end

  # All that it remembers.
  # @return [Integer]
  def state; end

  # Goes back to a state.
  # @param state [Integer]
  def state=(state); end

  # @param limit [Integer, Float, Range, nil]
  # @return [Numeric]
  def self.rand(limit = nil); end
end

# Samples in memory. It works wherever the name of a sound file does.
class Sound
  # Makes an effect from the synthesiser's settings.
  # @param settings [Hash]
  # @return [Sound]
  def self.synth(settings); end

  # Makes music. Each track is the synthesiser's settings, with `notes:`.
  # @param tracks [Array<Hash>]
  # @param tempo [Numeric]
  # @param loop [Boolean]
  # @return [Sound]
  def self.tune(tracks, tempo: 120, loop: false); end

  # Several sounds at once.
  # @param sounds [Array<String, Symbol, Sound>]
  # @return [Sound]
  def self.mix(sounds); end

  # In seconds.
  # @return [Numeric]
  def duration; end

  # Its loudest sample, from 0 to 1.
  # @return [Numeric]
  def peak; end

  # The pitch of a plain tone, in hertz; 0 for silence.
  # @return [Numeric]
  def frequency; end

  # What the left speaker plays.
  # @return [Sound]
  def left; end

  # What the right speaker plays.
  # @return [Sound]
  def right; end

  # So many seconds of it, from a time on.
  # @param from [Numeric] 0..
  # @param seconds [Numeric] 0..
  # @return [Sound]
  def part(from, seconds); end

  # The built-in sounds, which `play` takes by name.
  # @return [Array<Symbol>]
  def self.presets; end

  # Reads a file now, so that playing it later does not hold up the game.
  # @param sound [String, Symbol, Sound]
  # @return [Sound]
  def self.load(sound); end

  # Writes a WAV file, where `File.write` would.
  # @param name [String]
  def save(name); end
end

# A point or a direction. It never changes. Wherever one is taken, so is `[x, y]`.
class Vec2
  # Makes one.
  # @param x [Numeric]
  # @param y [Numeric]
  # @return [Vec2]
  def self.[](x, y); end

  # Makes one.
  # @param x [Numeric]
  # @param y [Numeric]
  # @return [Vec2]
  def self.new(x = 0, y = 0); end

  # Makes one from `[x, y]`.
  # @param point [Vec2, Array(Numeric, Numeric)]
  # @return [Vec2]
  def self.from(point); end

  # Points so many degrees clockwise from the right.
  # @param degrees [Numeric]
  # @param length [Numeric]
  # @return [Vec2]
  def self.from_angle(degrees, length = 1); end

  # Pixels to the right.
  # @return [Numeric]
  def x; end

  # Pixels down.
  # @return [Numeric]
  def y; end

  # Equal points are the same key of a hash.
  # @return [Integer]
  def hash; end

  # The sum.
  # @param other [Vec2, Array(Numeric, Numeric)]
  # @return [Vec2]
  def +(other); end

  # The difference.
  # @param other [Vec2, Array(Numeric, Numeric)]
  # @return [Vec2]
  def -(other); end

  # Scaled by a number, or part by part by a pair.
  # @param factor [Vec2, Array(Numeric, Numeric), Numeric]
  # @return [Vec2]
  def *(factor); end

  # Divided by a number, or part by part by a pair.
  # @param divisor [Vec2, Array(Numeric, Numeric), Numeric]
  # @return [Vec2]
  def /(divisor); end

  # The opposite.
  # @return [Vec2]
  def -@; end

  # The dot product.
  # @param other [Vec2, Array(Numeric, Numeric)]
  # @return [Numeric]
  def dot(other); end

  # Above 0 if the other points clockwise of this one.
  # @param other [Vec2, Array(Numeric, Numeric)]
  # @return [Numeric]
  def cross(other); end

  # Each part rounded to a whole number.
  # @return [Vec2]
  def round; end

  # Each part rounded down.
  # @return [Vec2]
  def floor; end

  # Each part without its sign.
  # @return [Vec2]
  def abs; end

  # How long it is.
  # @return [Numeric]
  def length; end

  # Its direction in degrees: 0 is right and 90 is down.
  # @return [Numeric]
  def angle; end

  # Whether both parts are 0.
  # @return [Boolean]
  def zero?; end

  # The same direction with a length of 1. Zero stays zero.
  # @return [Vec2]
  def normalize; end

  # The same direction, no longer than this.
  # @param length [Numeric] 0..
  # @return [Vec2]
  def limit(length); end

  # Turned clockwise.
  # @param degrees [Numeric]
  # @return [Vec2]
  def rotate(degrees); end

  # How far away a point is.
  # @param point [Vec2, Array(Numeric, Numeric)]
  # @return [Numeric]
  def distance_to(point); end

  # The way to a point, with a length of 1.
  # @param point [Vec2, Array(Numeric, Numeric)]
  # @return [Vec2]
  def direction_to(point); end

  # A fraction of the way to a point.
  # @param point [Vec2, Array(Numeric, Numeric)]
  # @param fraction [Numeric]
  # @return [Vec2]
  def lerp(point, fraction); end

  # A step toward a point that does not pass it.
  # @param point [Vec2, Array(Numeric, Numeric)]
  # @param step [Numeric] 0..
  # @return [Vec2]
  def toward(point, step); end

  # @return [Array(Float, Float)]
  def to_a; end

  # Result: x for 0 and y for 1.
  # @param index [Integer]
  # @return [Float, nil]
  def [](index); end

  # Result: whether it is the same point, as a Vec2 or as `[x, y]`.
  # @param other [Object]
  # @return [Boolean]
  def ==(other); end

  # Result: whether it is the same key of a hash.
  # @param other [Object]
  # @return [Boolean]
  def eql?(other); end

  # Lets a number come first: `2 * point`.
  # @param number [Numeric]
  # @return [Array(Vec2, Vec2)]
  def coerce(number); end

  # Result: itself, since it cannot change.
  # @return [Vec2]
  def dup; end

  # @return [String]
  def inspect; end
end

module Wisp
  # Dice as a rule book writes them: `Wisp::Dice.new("2d6 + 1")` is two six-sided dice, and one more.
  class Dice
    # Result: how many dice are thrown.
    # @return [Integer]
    def count; end

    # Result: of each die.
    # @return [Integer]
    def sides; end

    # Result: what is added to their sum.
    # @return [Integer]
    def bonus; end

    # @param notation [String] such as "d20", "3d6" or "2d6 + 1"; at most 100 dice of 100 sides
    def initialize(notation); end

    # Throws them. Result: what each die shows.
    # @param random [Random, nil] by default, the game's generator
    # @return [Array<Integer>]
    def faces(random: nil); end

    # Throws them. Result: their sum, with the bonus.
    # @param random [Random, nil] by default, the game's generator
    # @return [Integer]
    def roll(random: nil); end

    # Result: the lowest roll.
    # @return [Integer]
    def min; end

    # Result: the highest roll.
    # @return [Integer]
    def max; end

    # Result: the average roll.
    # @return [Float]
    def mean; end

    # Result: the exact chance of each roll, from the lowest to the highest.
    # @return [Hash{Integer => Float}]
    def odds; end

    # Result: whether it is the same dice.
    # @param other [Object]
    # @return [Boolean]
    def ==(other); end

    # Result: such as "2d6+1".
    # @return [String]
    def to_s; end

    # @return [String]
    def inspect; end
  end
end

module Wisp
  # What a WebSocket server and a client share. Their handlers run as a frame begins, whichever scene is on top.
  # The event :frame comes in every frame until it closes, after that frame's messages.
  class Endpoint
    # Sets the handler of an event, in place of any earlier one. Result: itself.
    # @param name [Symbol]
    # @yield
    # @return [Wisp::Endpoint]
    def on(name, &handler); end

    # Ends it, after what has been sent. No handler runs after this.
    # @return [nil]
    def close; end

    # Result: whether it has ended.
    # @return [Boolean]
    def closed?; end
  end
end

module Wisp
  # What `exit` raises.
  class Exit
    # @param status [Integer]
    def initialize(status); end
  end
end

module Wisp
  # The latest messages of a game, for `message_log` to show. It can be saved.
  class MessageLog
    # @param limit [Integer] how many lines it keeps before it forgets the oldest
    def initialize(limit: 100); end

    # Adds a line. One that repeats the last is counted instead: "You rest. ×3". Result: itself.
    # @param words [#to_s] they may have colour spans
    # @return [Wisp::MessageLog]
    def add(words); end

    # The same as `add`.
    # @param words [#to_s] they may have colour spans
    # @return [Wisp::MessageLog]
    def <<(words); end

    # Result: the latest lines, oldest first.
    # @param count [Integer] by default, all that it keeps
    # @return [Array<String>]
    def lines(count = @limit); end

    # Result: how many lines it holds.
    # @return [Integer]
    def size; end

    # Result: itself, with no lines.
    # @return [Wisp::MessageLog]
    def clear; end

    # @return [String]
    def inspect; end
  end
end

module Wisp
  # One client of a WebSocketServer, as the server sees it.
  class Peer
    # Result: never the same for two peers of one run.
    # @return [Integer]
    def id; end

    # Sends a message. It never waits, and does nothing once the peer has gone.
    # @param text [String]
    # @return [nil]
    def write(text); end

    # Ends the connection, after what has been sent. The server then hears :leave.
    # @param reason [String] the client is told its first 123 bytes
    # @return [nil]
    def close(reason = "closed"); end

    # @return [String]
    def inspect; end
  end
end

module Wisp
  # One playing of a sound.
  class Voice
    # Whether it has yet to end.
    # @return [Boolean]
    def playing?; end

    # Ends it, over so many seconds.
    # @param fade [Numeric]
    def stop(fade: 0); end

    # Holds it where it is.
    def pause; end

    # Goes on after `pause`.
    def resume; end

    # Whether it is being held.
    # @return [Boolean]
    def paused?; end

    # Seconds into its sound; nil once it has ended.
    # @return [Numeric, nil]
    def time; end

    # Alters it while it plays.
    # @param volume [Numeric, nil]
    # @param pitch [Numeric, nil]
    # @param pan [Numeric, nil]
    # @param fade [Numeric]
    def change(volume: nil, pitch: nil, pan: nil, fade: 0); end
  end
end

module Wisp
  # A connection to a WebSocket server. Its events are :open; :message with the text; and :close with a reason,
  # also if it could not connect.
  class WebSocketClient < Wisp::Endpoint
    # @param url [String] such as "ws://localhost:4000"; the "ws://" may be left out
    def initialize(url); end

    # Result: whether it is connected now.
    # @return [Boolean]
    def open?; end

    # Sends a message, as soon as it is connected. It never waits, and does nothing once it has closed.
    # @param text [String]
    # @return [nil]
    def write(text); end

    # Ends the connection, if there is one, and makes another with the same handlers. It is closed while it waits.
    # @param after [Numeric] seconds to wait
    # @return [nil]
    def reconnect(after: 0); end

    # Ends it, after what has been sent. No handler runs after this.
    # @return [nil]
    def close; end

    # @return [String]
    def inspect; end
  end
end

module Wisp
  # Lets other games and programs connect, and exchanges text with them. Its events are :ready; :join with a Peer;
  # :message with the peer and the text; :leave with the peer and a reason; and :close with a reason, if it cannot
  # listen.
  class WebSocketServer < Wisp::Endpoint
    # Result: the one that it listens on, from :ready onward.
    # @return [Integer, nil]
    def port; end

    # Result: 16 texts that nobody can guess, from :ready onward: passwords for a game's seats.
    # @return [Array<String>]
    def secrets; end

    # It takes the place of an open server of this game's that has the same port.
    # @param port [Integer] 0 takes any that is free
    # @param options [Hash] `address:` ("0.0.0.0" lets other computers in), `max_peers:`, `max_message:` in bytes,
    #   `max_rate:` in messages a second from each peer, and `origins:`, the web pages that may connect
    def initialize(port:, **options); end

    # Result: those that are connected, oldest first.
    # @return [Array<Wisp::Peer>]
    def peers; end

    # Sends a message to every peer.
    # @param text [String]
    # @return [void]
    def broadcast(text); end

    # @return [String]
    def inspect; end
  end
end
