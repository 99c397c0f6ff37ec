module Remote
  # The secret that gives a seat, such as "K7QM-2XPD-9WFA": 60 bits, in letters that can be read aloud.
  module Token
    extend self

    LETTERS = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ".freeze
    LENGTH = 12
    GROUP = 4

    # @param secret [String] one of a server's, in hexadecimal
    # @return [String]
    def from(secret)
      letters = secret.scan(/../).first(LENGTH).map { |byte| LETTERS[byte.to_i(16) % LETTERS.size] }
      letters.each_slice(GROUP).map(&:join).join("-")
    end

    # Case, spaces and dashes do not matter.
    # @param token [String]
    # @param typed [String]
    # @return [Boolean]
    def match?(token, typed) = bare(token) == bare(typed)

    private

    def bare(text) = text.upcase.gsub(/[\s-]/, "")
  end
end
