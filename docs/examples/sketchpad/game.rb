# Draw together over the network: host in one window, and join from others.
game "Sketchpad" do
  network
  background "#1b2036"
  setting :port, :int, default: 4747, hidden: true
end

INKS = ["#ffd166", "#5ce1e6", "#ff7aa2", "#9be564", "#b89cff"].freeze
PEN_WIDTH = 8
MOST_STROKES = 3000

# The host's part: it checks each stroke, and tells it to everyone.
class Board
  # @return [Wisp::WebSocketServer]
  attr_reader :server

  # @param port [Integer]
  def initialize(port)
    @messages = []
    @server = Wisp::WebSocketServer.new(port: port)
    @server.on(:join) { |peer| @messages.each { |message| peer.write(message) } }
    @server.on(:message) { |peer, text| share(peer, text) }
  end

  private

  # Never trust a message: anything can connect.
  def share(peer, text)
    numbers = text.split.map { |word| Integer(word, 10) }
    return peer.close("a stroke is four numbers") unless numbers.size == 4 && numbers.all? { |n| n.abs < 10_000 }

    message = JSON.generate(from: numbers.first(2), to: numbers.last(2), ink: peer.id % INKS.size)
    @messages = @messages.last(MOST_STROKES) << message
    @server.broadcast(message)
  rescue ArgumentError, RangeError
    peer.close("a stroke is four numbers")
  end
end

menu_scene :title do
  item("Host") { go :pad, hosting: true }
  item("Join") { go :pad, hosting: false }
  item("Quit") { quit }
  on(:press, :cancel) { quit }
end

# The host draws through a client too, like everyone else.
class Pad < Scene
  # @return [Board, nil] the host's
  attr_reader :board

  # @param hosting [Boolean]
  # @return [void]
  def setup(hosting:)
    @strokes = []
    @status = "Connecting"
    hosting ? host : join(settings[:port])
    text -> { @status }, anchor: :bottom, at: [0, -20], color: "#8f9bc4", markup: false
    on(:press, :cancel) { leave }
  end

  # @param _dt [Float]
  # @return [void]
  def update(_dt)
    here = input.mouse.round.to_a.map(&:to_i)
    @client&.write((@pen + here).join(" ")) if @pen && @pen != here
    @pen = input.down?(:mouse_left) ? here : nil
  end

  # @param canvas [Wisp::Canvas]
  # @return [void]
  def draw(canvas)
    @strokes.each do |stroke|
      canvas.line stroke["from"], stroke["to"], color: INKS[stroke["ink"]], width: PEN_WIDTH
      canvas.circle stroke["to"], PEN_WIDTH / 2, color: INKS[stroke["ink"]]
    end
  end

  private

  def host
    @board = Board.new(settings[:port])
    @board.server.on(:ready) { join(@board.server.port) }
    @board.server.on(:close) { |reason| @status = "Not hosting: #{reason}" }
  end

  def join(port)
    @client = Wisp::WebSocketClient.new("ws://127.0.0.1:#{port}")
    @client.on(:open) { @status = "Drag to draw. Start Sketchpad again in another window, and join." }
    @client.on(:message) { |text| @strokes = @strokes.last(MOST_STROKES) << JSON.parse(text) }
    @client.on(:close) { |reason| @status = "Not connected: #{reason}" }
  end

  def leave
    @client&.close
    @board&.server&.close
    go :title
  end
end
