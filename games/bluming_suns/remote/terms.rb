module Remote
  # How a war is hosted. `tokens` has one for each house that a person plays, in order; `turn_seconds` may be nil.
  Terms = Struct.new(:address, :port, :turn_seconds, :tokens, keyword_init: true) do
    # @return [Terms] for this computer alone
    def self.usual = new(address: Terms::LOOPBACK, port: Protocol::PORT, turn_seconds: nil, tokens: [])

    # @param changes [Hash{Symbol => Object}]
    # @return [Terms] a changed copy
    def with(**changes) = Terms.new(**to_h.merge(changes))

    # @return [Boolean] whether other computers may connect
    def shared? = address != Terms::LOOPBACK

    # @param war [War]
    # @return [Boolean] whether these could be that war's
    def fits?(war)
      address.is_a?(String) && Terms::PORTS.cover?(port) && (turn_seconds.nil? || turn_seconds > 0) &&
        tokens.size == war.seats.size && tokens.all? { |token| token.size >= Token::LENGTH }
    end
  end

  Terms::LOOPBACK = "127.0.0.1".freeze
  Terms::EVERYWHERE = "0.0.0.0".freeze
  Terms::PORTS = (0..65_535)
end
