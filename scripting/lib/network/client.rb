module Wisp
  # A connection to a WebSocket server. Its events are :open; :message with the text; and :close with a reason, also
  # if it could not connect.
  class WebSocketClient < Endpoint
    # @api private
    EVENTS = [:open, :message, :close, :frame].freeze

    # @param url [String] such as "ws://localhost:4000"; the "ws://" may be left out
    def initialize(url)
      super()
      @url = url
      @early = []
      wisp_begin(Native.connect(url))
    end

    # @return [Boolean] whether it is connected now
    def open? = !closed? && !@connection.nil?

    # Sends a message, as soon as it is connected. It never waits, and does nothing once it has closed.
    # @param text [String]
    # @return [nil]
    def write(text)
      # No connection has the number 0, so that only checks the text.
      Native.send_text(open? ? @connection : 0, text)
      @early << text.dup unless @connection || closed?
      nil
    end

    # Ends the connection, if there is one, and makes another with the same handlers. It is closed while it waits.
    # @param after [Numeric] seconds to wait
    # @return [nil]
    def reconnect(after: 0)
      raise ArgumentError, "after: is a number of seconds, not #{after.inspect}" unless after.is_a?(Numeric)

      close
      @frames_to_wait = after * FRAME_RATE
      Wisp.switchboard.add(self)
      nil
    end

    # (see Endpoint#close)
    def close
      @connection = @frames_to_wait = nil
      @early.clear
      super
    end

    # @return [String]
    def inspect = "the client of #{@url}"

    # @api private
    # @return [void]
    def wisp_frame
      return super unless @frames_to_wait

      @frames_to_wait -= 1
      return if @frames_to_wait > 0

      @frames_to_wait = nil
      wisp_begin(Native.connect(@url))
    end

    # @api private
    # @param kind [Symbol]
    # @param number [Integer]
    # @param text [String]
    # @return [void]
    def wisp_hear(kind, number, text)
      return wisp_tell(:message, text) if kind == :message

      @connection = number
      write(@early.shift) until @early.empty?
      wisp_tell(:open)
    end
  end
end
