module Remote
  # Serves one war. It works as each frame begins, whichever scene is on top, until it is closed.
  #
  #   host = Remote::Host.new(war, Remote::Terms.usual, Remote::Ledger.new)
  #   host.tokens      # by player, once it is listening
  class Host
    # Beyond these the engine ends a connection. Up to them, the protocol answers with a refusal.
    HARD_LIMITS = { max_message: 4 * Protocol::LONGEST_MESSAGE, max_rate: 10 * Protocol::MESSAGES_A_SECOND }.freeze

    attr_reader :terms

    # The turn limit also waits while nobody is connected.
    attr_writer :clock_stopped

    # @return [String, nil] why it cannot serve
    attr_reader :failure

    # A new war has no tokens in its terms. It replaces what the ledger holds, once the port has opened.
    # @param war [War]
    # @param terms [Terms]
    # @param ledger [Ledger]
    def initialize(war, terms, ledger)
      @terms = terms.dup
      @ledger = ledger
      @referee = Referee.new(war, ledger, terms.turn_seconds)
      @guests = {}
      @readers = {}
      listen
    end

    # @return [War]
    def war = @referee.war

    # @return [Boolean]
    def listening? = @listening == true && !@server.closed?

    # @return [Boolean] whether there is no more to play
    def over? = @referee.over?

    # @return [String, nil] why the war cannot be saved just now
    def trouble = @trouble || @referee.trouble

    # @return [Hash{Integer => String}] by player
    def tokens = war.seats.map { |seat| seat.view.me }.zip(@terms.tokens).to_h

    # @return [Array<Integer>] the players who are connected
    def present = @guests.values.filter_map(&:player).sort

    # @return [String] where a game on this computer finds it
    def url
      address = @terms.address == Terms::EVERYWHERE ? Terms::LOOPBACK : @terms.address
      "ws://#{address.include?(":") ? "[#{address}]" : address}:#{@terms.port}"
    end

    # The ledger is always up to date, so there is nothing to save.
    # @return [void]
    def close
      @server.close
      @guests.each_value(&:leave).clear
    end

    private

    def listen
      @server = Wisp::WebSocketServer.new(address: @terms.address, port: @terms.port, **HARD_LIMITS)
      @server.on(:ready) { open_ledger }
      @server.on(:close) { |reason| @failure = reason }
      @server.on(:join) { |peer| @guests[peer.id] = Guest.new(peer) }
      @server.on(:leave) { |peer, _reason| @guests.delete(peer.id)&.leave }
      @server.on(:message) { |peer, text| hear(@guests[peer.id], text) if @guests.key?(peer.id) }
      @server.on(:frame) { work if listening? }
    end

    def open_ledger
      @terms.port = @server.port
      fresh = @terms.tokens.empty?
      @terms.tokens = @server.secrets.first(war.seats.size).map { |secret| Token.from(secret) } if fresh
      fresh ? @ledger.begin(war, @terms) : @ledger.amend(@terms)
      @listening = true
    rescue Wisp::FileError => e
      @failure = @trouble = e.message
      close
    end

    def hear(guest, text)
      in_time = guest.may_speak?
      message = Reader.parse(text)
      id = message["id"] if message["id"].is_a?(Integer)
      raise Refusal, :too_fast unless in_time

      guest.player ? guest.answer(id, take_order(guest.player, message)) : greet(guest, message)
    rescue Refusal => e
      guest.player ? guest.answer(id, e.reason) : dismiss(guest, e.reason)
    end

    def greet(guest, message)
      raise Refusal, :unknown_type unless message["type"] == "hello"
      raise Refusal, :wrong_version unless Protocol::VERSION.eql?(message["version"])
      raise Refusal, :malformed unless message["token"].is_a?(String)

      player, = tokens.find { |_player, token| Token.match?(token, message["token"]) }
      raise Refusal, :wrong_token unless player

      earlier = @guests.values.find { |other| other.player == player }
      dismiss(earlier, :replaced) if earlier
      @referee.keep
      guest.welcome(war, player)
      @announced = nil
    end

    def take_order(player, message)
      raise Refusal, :unknown_type unless message["type"] == "order"
      raise Refusal, :malformed unless message["id"].is_a?(Integer)

      @referee.submit(player, (@readers[player] ||= Reader.new).plain(message["order"]))
    end

    def dismiss(guest, reason)
      guest.dismiss(reason)
      @guests.delete(@guests.key(guest)).leave
    end

    def work
      @guests.values.select(&:loitering?).each { |guest| dismiss(guest, :no_hello) }
      @referee.update(@clock_stopped || present.empty? ? 0 : 1.0 / Wisp::FRAME_RATE)
      @referee.keep
      @guests.each_value(&:publish)
      announce
    end

    def announce
      situation = [present, over?, war.state.turn, war.state.current]
      return if situation == @announced

      @announced = situation
      status = { type: :status, present: present, seconds_left: @referee.seconds_left, over: over? }
      @guests.each_value { |guest| guest.write(**status) if guest.player }
    end
  end
end
