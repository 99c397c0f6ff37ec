module Remote
  # The numbers of the protocol, and what a host says when it refuses a message before the rules have seen it.
  module Protocol
    VERSION = 1
    PORT = 4747
    LONGEST_MESSAGE = 16_384 # bytes
    MESSAGES_A_SECOND = 100
    HELLO_SECONDS = 30

    REFUSALS = {
      not_json: "a message must be one JSON object, nested at most 100 deep",
      malformed: "a field is missing, or of the wrong kind. Numbers are integers, and texts are lower-case names",
      unknown_type: 'the type of a message is "hello" for the first, and "order" from then on',
      too_long: "a message can be at most #{LONGEST_MESSAGE} bytes",
      too_fast: "send at most #{MESSAGES_A_SECOND} messages a second",
      wrong_version: "this host speaks version #{VERSION}",
      wrong_token: "no seat has that token",
      no_hello: "say hello within #{HELLO_SECONDS} seconds",
      replaced: "another connection has taken this seat"
    }.freeze
  end

  # A message is not acted on.
  class Refusal < StandardError
    # @return [Symbol] a key of Protocol::REFUSALS
    attr_reader :reason

    # @param reason [Symbol]
    def initialize(reason)
      super(Protocol::REFUSALS.fetch(reason))
      @reason = reason
    end
  end
end
