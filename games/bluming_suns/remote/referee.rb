module Remote
  # Runs a hosted war: passes orders to the rules, plays the computer's houses, minds the clock, and keeps the ledger.
  class Referee
    THOUGHTS_PER_FRAME = 6

    attr_reader :war

    # @return [String, nil] why the last save failed
    attr_reader :trouble

    # A person's order goes through their seat, which keeps it out of their replay of the others' turns.
    # @param war [War]
    # @param player [Integer]
    # @param order [Object]
    # @return [Symbol, nil] why it was refused
    def self.obey(war, player, order)
      return war.submit(player, order) if war.state.player(player).computer?

      war.seat(player).submit(order).tap { war.seat(player).take_news }
    end

    # @param state [State]
    # @return [Boolean] whether there is a winner, or no person is left to play
    def self.over?(state) = !state.winner.nil? || state.order.all? { |player| state.player(player).computer? }

    # @param war [War]
    # @param ledger [Ledger]
    # @param turn_seconds [Integer, nil]
    def initialize(war, ledger, turn_seconds)
      @war = war
      @state = war.state
      @ledger = ledger
      @turn_seconds = turn_seconds
      @generals = {}
      @unsaved = []
      @seconds_used = 0
    end

    # @return [Boolean]
    def over? = Referee.over?(@state)

    # @return [Integer, nil] of a person's turn, if there is a limit
    def seconds_left
      (@turn_seconds - @seconds_used).ceil if @turn_seconds && !over? && !computers_turn?
    end

    # @param player [Integer]
    # @param order [Object]
    # @return [Symbol, nil] why it was refused, in which case nothing has changed
    def submit(player, order)
      step = @war.history.position
      turn = [@state.turn, @state.current]
      refusal = Referee.obey(@war, player, order)
      @unsaved << [step, player, order] if @war.history.position > step
      begin_turn unless turn == [@state.turn, @state.current]
      refusal
    end

    # @param seconds [Float] that count against a person's turn
    # @return [void]
    def update(seconds)
      THOUGHTS_PER_FRAME.times { think if computers_turn? }
      return unless seconds_left

      @seconds_used += seconds
      submit(@state.current, { type: :end_turn }) if seconds_left <= 0
    end

    # Puts on disk what has happened. The host calls it before anyone is told, so a restart takes nothing back.
    # @return [void]
    def keep
      return if @unsaved.empty?

      @save_due || @trouble ? @ledger.save(@war) : @ledger.note(@unsaved)
      @save_due = @trouble = nil
    rescue Wisp::FileError => e
      @trouble = e.message
    ensure
      @unsaved.clear
    end

    private

    def computers_turn? = !over? && @state.player(@state.current).computer?

    def think
      player = @state.current
      order = (@generals[player] ||= General.new(@war.view(player))).next_order
      submit(player, order) if order
    end

    def begin_turn
      @seconds_used = 0
      @save_due = true unless computers_turn?
    end
  end
end
