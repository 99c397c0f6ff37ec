# All that one player has of a war: a view, a way to give orders, and reports of what that player could see happen.
class Seat
  attr_reader :view

  # @return [Array<Hash>] the board as this player's last turn ended, and the reports from then until the next began
  attr_accessor :recap

  # @param war [War]
  # @param player [Integer]
  def initialize(war, player)
    @war = war
    @view = war.view(player)
    @news = []
    @recap = [{ kind: :turn_ended, board: @view.board }]
  end

  # @param order [Hash{Symbol => Object}]
  # @return [Symbol, nil] why it was refused
  def submit(order)
    @acting = true
    @war.submit(@view.me, order)
  ensure
    @acting = false
  end

  # @return [Array<Hash>] the reports of this player's own orders that have not been taken yet
  def take_news = @news.shift(@news.size)

  # The history calls this.
  # @param mutator [Mutator]
  # @param direction [Symbol]
  # @return [void]
  def notice(mutator, direction)
    return forget if direction == :undo

    report = mutator.report(@view, @war.state)
    return unless report

    if report[:kind] == :turn_ended
      @acting = false
      @recap = []
    end
    (@acting ? @news : @recap) << report
  end

  private

  def forget
    @news.clear
    @recap = []
  end
end
