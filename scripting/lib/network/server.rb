module Wisp
  # One client of a WebSocketServer, as the server sees it.
  class Peer
    # @return [Integer] never the same for two peers of one run
    attr_reader :id

    # @api private
    # @param id [Integer]
    def initialize(id)
      @id = id
    end

    # Sends a message. It never waits, and does nothing once the peer has gone.
    # @param text [String]
    # @return [nil]
    def write(text) = Native.send_text(@id, text)

    # Ends the connection, after what has been sent. The server then hears :leave.
    # @param reason [String] the client is told its first 123 bytes
    # @return [nil]
    def close(reason = "closed") = Native.close_connection(@id, reason)

    # @return [String]
    def inspect = "peer #{@id}"
  end

  # Lets other games and programs connect, and exchanges text with them.
  # Its events are :ready; :join with a Peer; :message with the peer and the text; :leave with the peer and a reason;
  # and :close with a reason, if it cannot listen.
  class WebSocketServer < Endpoint
    # @api private
    EVENTS = [:ready, :join, :message, :leave, :close, :frame].freeze
    # @api private
    DEFAULTS = { address: "127.0.0.1", max_peers: 32, max_message: 65_536, max_rate: 200, origins: [] }.freeze

    # @return [Integer, nil] the one that it listens on, from :ready onward
    attr_reader :port
    # @return [Array<String>] 16 texts that nobody can guess, from :ready onward: passwords for a game's seats
    attr_reader :secrets

    # It takes the place of an open server of this game's that has the same port.
    # @param port [Integer] 0 takes any that is free
    # @param options [Hash] `address:` ("0.0.0.0" lets other computers in), `max_peers:`, `max_message:` in bytes,
    #   `max_rate:` in messages a second from each peer, and `origins:`, the web pages that may connect
    def initialize(port:, **options)
      super()
      @peers = {}
      @secrets = []
      Wisp.switchboard.endpoints.grep(WebSocketServer).each { |other| other.close if other.wisp_on_port?(port) }
      wisp_begin(Native.listen_on_port(port: port, **DEFAULTS.merge(options)))
      @wanted_port = port
    end

    # @return [Array<Peer>] those that are connected, oldest first
    def peers = closed? ? [] : @peers.values

    # Sends a message to every peer.
    # @param text [String]
    # @return [void]
    def broadcast(text) = peers.each { |peer| peer.write(text) }

    # @return [String]
    def inspect = "the server on port #{@port || @wanted_port}"

    # @api private
    # @param port [Integer]
    # @return [Boolean]
    def wisp_on_port?(port) = port != 0 && port == (@port || @wanted_port)

    # @api private
    # @param kind [Symbol]
    # @param number [Integer]
    # @param text [String]
    # @return [void]
    def wisp_hear(kind, number, text)
      case kind
      when :listening then wisp_ready(number, text)
      when :opened then wisp_tell(:join, @peers[number] = Peer.new(number))
      when :message then wisp_tell(:message, @peers[number], text)
      when :closed then wisp_tell(:leave, @peers.delete(number), text)
      end
    end

    private

    def wisp_ready(port, secrets)
      @port = port
      @secrets = secrets.split.freeze
      wisp_tell(:ready)
    end
  end
end
