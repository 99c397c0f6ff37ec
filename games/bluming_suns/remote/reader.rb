module Remote
  # Turns what one seat sends into plain data that is safe to give to the rules, or raises a Refusal.
  class Reader
    WORD = /\A[a-z0-9_]{1,32}\z/
    NUMBERS = (-1_000_000_000..1_000_000_000)
    # A symbol is never freed, so one seat may make only so many.
    MOST_WORDS = 2000

    # @param text [String]
    # @return [Hash{String => Object}]
    def self.parse(text)
      raise Refusal, :too_long if text.bytesize > Protocol::LONGEST_MESSAGE

      message = JSON.parse(text)
      message.is_a?(Hash) ? message : raise(Refusal, :not_json)
    rescue JSON::ParserError
      raise Refusal, :not_json
    end

    def initialize
      @words = {}
    end

    # @param data [Object] from `parse`
    # @return [Object] frozen, with symbols for strings
    def plain(data)
      case data
      when nil, true, false then data
      when Integer then NUMBERS.cover?(data) ? data : raise(Refusal, :malformed)
      when String then word(data)
      when Array then data.map { |part| plain(part) }.freeze
      when Hash then data.to_h { |key, part| [word(key), plain(part)] }.freeze
      else raise Refusal, :malformed
      end
    end

    private

    def word(text)
      @words.fetch(text) do
        raise Refusal, :malformed unless text.match?(WORD) && @words.size < MOST_WORDS

        @words[text] = text.to_sym
      end
    end
  end
end
