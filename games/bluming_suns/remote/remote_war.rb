module Remote
  # What the planetside has in place of a War: one seat, and the host too if it is this game.
  class RemoteWar
    transient :@host

    # @return [Host, nil]
    attr_reader :host

    # @param link [Link] which has just been welcomed
    # @param host [Host, nil]
    def initialize(link, host = nil)
      @seat = RemoteSeat.new(link)
      @host = host
    end

    # @return [Array<RemoteSeat>]
    def seats = [@seat]

    # @return [void]
    def close
      @seat.link.close
      @host&.close
    end
  end
end
