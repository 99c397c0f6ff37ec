module Wisp
  # What a WebSocket server and a client share. Their handlers run as a frame begins, whichever scene is on top.
  # The event :frame comes in every frame until it closes, after that frame's messages.
  class Endpoint
    # @api private
    def initialize
      @handlers = {}
      @socket = nil
    end

    # Sets the handler of an event, in place of any earlier one.
    # @param name [Symbol]
    # @yield
    # @return [Endpoint] itself
    def on(name, &handler)
      known = self.class::EVENTS
      raise ArgumentError, Native.unknown_name("network event", name, known) unless known.include?(name)
      raise ArgumentError, "on(#{name.inspect}) needs a block" unless handler

      @handlers[name] = handler
      self
    end

    # Ends it, after what has been sent. No handler runs after this.
    # @return [nil]
    def close
      Native.end_socket(@socket) if @socket
      Wisp.switchboard.remove(self)
      @socket = nil
    end

    # @return [Boolean] whether it has ended
    def closed? = @socket.nil?

    # @api private
    # @param reason [String]
    # @return [void]
    def wisp_end(reason)
      close
      wisp_tell(:close, reason)
    end

    # @api private
    # @return [void]
    def wisp_frame = closed? || wisp_tell(:frame)

    # @api private
    # @param socket [Integer]
    # @return [Boolean]
    def wisp_owns?(socket) = @socket == socket

    private

    def wisp_begin(socket)
      @socket = socket
      Wisp.switchboard.add(self)
    end

    def wisp_tell(name, *arguments) = @handlers[name]&.call(*arguments)
  end

  # Gives each of a frame's network events to its server or client.
  # @api private
  class Switchboard
    def initialize
      @endpoints = []
    end

    # @return [Array<Endpoint>] those that are open, or wait to reconnect
    def endpoints = @endpoints.dup

    # @param endpoint [Endpoint]
    # @return [void]
    def add(endpoint)
      @endpoints |= [endpoint]
    end

    # @param endpoint [Endpoint]
    # @return [void]
    def remove(endpoint) = @endpoints.delete(endpoint)

    # @return [void]
    def tick
      return if @endpoints.empty?

      Native.network_events.each do |socket, kind, number, text|
        endpoint = @endpoints.find { |one| one.wisp_owns?(socket) }
        kind == :ended ? endpoint&.wisp_end(text) : endpoint&.wisp_hear(kind, number, text)
      end
      endpoints.each(&:wisp_frame)
    end
  end

  # The game block's word.
  class Project
    # Lets the game use WebSocketServer and WebSocketClient.
    # @return [void]
    def network = Native.allow_network
  end
end
