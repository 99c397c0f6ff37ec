module Remote
  # One connection, as the host sees it: its seat once it has one, and what it has yet to be told.
  class Guest
    # @return [Integer, nil]
    attr_reader :player

    # @param peer [Wisp::Peer]
    def initialize(peer)
      @peer = peer
      @arrived = @last_heard = Time.now
      @allowance = Protocol::MESSAGES_A_SECOND
      @reports = []
      @answers = []
    end

    # @return [Boolean] whether it has had long enough to say hello, and has not
    def loitering? = @player.nil? && Time.now - @arrived > Protocol::HELLO_SECONDS

    # Counts a message.
    # @return [Boolean] false if it has come too soon
    def may_speak?
      earned = (Time.now - @last_heard) * Protocol::MESSAGES_A_SECOND
      @last_heard = Time.now
      @allowance = [@allowance + earned, Protocol::MESSAGES_A_SECOND].min
      return false if @allowance < 1

      @allowance -= 1
      true
    end

    # Seats it, and tells it all that its player knows.
    # @param war [War]
    # @param player [Integer]
    # @return [void]
    def welcome(war, player)
      @war = war
      @player = player
      @told = Snapshot.new
      write type: :welcome, version: Protocol::VERSION, player: player, rules: Rulebook.to_h,
            recap: war.seat(player).recap, **changes
      war.history.subscribe(self)
    end

    # The history calls this.
    # @param mutator [Mutator]
    # @param _direction [Symbol]
    # @return [void]
    def notice(mutator, _direction)
      report = mutator.report(@war.view(@player), @war.state)
      @reports << report if report
    end

    # The answer follows the update that shows what the order did.
    # @param id [Integer, nil] the order's
    # @param refusal [Symbol, nil]
    # @return [void]
    def answer(id, refusal)
      @answers << (refusal ? refusal_of(id, refusal) : { type: :accepted, id: id })
    end

    # Sends what it has not been told. Of a change that its player cannot see, it is not even told that there was one.
    # @return [void]
    def publish
      if @player && @position != @war.history.position
        update = { reports: @reports.shift(@reports.size), **changes }
        write(type: :update, **update) unless update.values.all?(&:empty?)
      end
      write(**@answers.shift) until @answers.empty?
    end

    # @param message [Hash{Symbol => Object}]
    # @return [void]
    def write(**message) = @peer.write(JSON.generate(message))

    # Says why, and ends the connection.
    # @param reason [Symbol]
    # @return [void]
    def dismiss(reason)
      write(**refusal_of(nil, reason))
      @peer.close(reason.to_s)
    end

    # @return [void]
    def leave = @war&.history&.unsubscribe(self)

    private

    def refusal_of(id, reason) = { type: :refused, id: id, reason: reason, detail: Protocol::REFUSALS[reason] }.compact

    def changes
      earlier = @told
      @position = @war.history.position
      @told = Snapshot.new(@war.view(@player))
      @told.changes_since(earlier)
    end
  end
end
