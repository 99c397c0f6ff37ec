module Remote
  # A player's connection to a host. Once it has been welcomed, it comes back by itself whenever it is cut.
  class Link
    RETRY_SECONDS = 1
    # After these refusals it is no use trying again.
    DISMISSALS = [:wrong_version, :wrong_token, :replaced].freeze

    transient :@client

    # @return [Array<Hash>] the welcomes, updates and answers that have come, for the reader to take
    attr_reader :inbox
    # @return [Array<Integer>] the players who are connected
    attr_reader :present
    # @return [Symbol, nil] why it has given up: :unreachable, :not_a_host, or the reason of the host's refusal
    attr_reader :failure

    # @param url [String]
    # @param token [String]
    def initialize(url, token)
      @url = url
      @token = token
      @inbox = []
      @present = []
      connect
    end

    # A link that has been through a reload needs this again.
    # @return [void]
    def connect
      return if @client

      @seated = false
      @client = Wisp::WebSocketClient.new(@url)
      @client.on(:open) { write(type: :hello, version: Protocol::VERSION, token: @token) }
      @client.on(:message) { |text| hear(text) }
      @client.on(:close) { retry_or_give_up }
    end

    # @return [Boolean] whether it has its seat now
    def seated? = @seated == true

    # @return [Boolean] whether the host has said that there is no more to play
    def over? = @over == true

    # @return [Integer, nil] of the turn, if it has a limit
    def seconds_left
      [(@deadline - Time.now).ceil, 0].max if @deadline && seated?
    end

    # @param message [Hash{Symbol => Object}]
    # @return [void]
    def write(**message) = @client.write(JSON.generate(message))

    # @return [void]
    def close
      @seated = false
      @client&.close
    end

    private

    def hear(text)
      message = Plain.load(text)
      case message.is_a?(Hash) && message[:type]
      when :welcome then sit_down(message)
      when :status then note_status(message)
      when :update, :accepted then @inbox << message
      when :refused then message[:id] ? @inbox << message : dismissed(message[:reason])
      else give_up(:not_a_host) unless @welcomed
      end
    rescue JSON::ParserError
      give_up(:not_a_host)
    end

    def note_status(status)
      @present, @over = status.values_at(:present, :over)
      @deadline = status[:seconds_left] && (Time.now + status[:seconds_left])
    end

    # A replica needs the host's own tables, and not only its protocol.
    def sit_down(welcome)
      return give_up(:wrong_version) unless welcome[:rules] == Plain.load(Plain.dump(Rulebook.to_h))

      @seated = @welcomed = true
      @inbox << welcome
    end

    def dismissed(reason)
      give_up(reason) if DISMISSALS.include?(reason)
    end

    def retry_or_give_up
      @seated = false
      return give_up(:unreachable) unless @welcomed

      @client.reconnect(after: RETRY_SECONDS) unless over?
    end

    def give_up(reason)
      @failure = reason
      close
    end
  end
end
