module Remote
  # A seat at a war on another machine. It is used as a local one is, but an order is answered some frames later.
  # Its view moves on only in `take_news`, so it never runs ahead of the reports that are being shown.
  class RemoteSeat
    attr_reader :link, :recap

    # @param link [Link] which has just been welcomed
    def initialize(link)
      @link = link
      welcome = link.inbox.shift
      @replica = Replica.new(welcome[:player])
      @orders_sent = 0
      catch_up(welcome)
    end

    # @return [View]
    def view = @replica.view

    # @return [Boolean] whether an order would have to wait: for an answer, for news to be taken, or for the host
    def busy? = @unanswered == true || news? || !@link.seated?

    # @return [Boolean] whether the host has said something that has not been taken
    def news? = @link.inbox.any?

    # @param order [Hash{Symbol => Object}]
    # @return [Symbol, nil] why it was not sent. The host checks it again
    def submit(order)
      return :no_host unless @link.seated?

      # A dialog may have been open while a whole round went by.
      refusal = busy? ? :overtaken : Orders.new(view).refusal(order)
      return refusal if refusal

      @link.write(type: :order, id: @orders_sent += 1, order: order)
      @unanswered = true
      nil
    end

    # Brings the view up to date.
    # @return [Array<Hash>] reports of what has happened since, whoever did it; a refusal is one of the kind :refused
    def take_news = @link.inbox.shift(@link.inbox.size).flat_map { |message| take(message) }

    private

    def take(message)
      return follow(message) if message[:type] == :update

      @unanswered = false
      return rejoin(message) if message[:type] == :welcome

      message[:type] == :refused ? [{ kind: :refused, reason: message[:reason] }] : []
    end

    def follow(update)
      acting = view.my_turn?
      update[:reports].each do |report|
        if report[:kind] == :turn_ended
          acting = false
          @recap = []
        end
        @recap << report unless acting
      end
      @replica.apply(update)
      update[:reports]
    end

    # What was missed is the end of the host's recap, if that goes on from this one. If not, it is all of it.
    def rejoin(welcome)
      known = @recap
      catch_up(welcome)
      @recap.first(known.size) == known ? @recap.drop(known.size) : @recap.dup
    end

    def catch_up(welcome)
      @replica.replace(welcome)
      @recap = welcome[:recap].dup
    end
  end
end
