module Wisp
  # String's methods for text that is not ASCII. Case is known for the Latin, Greek and Cyrillic alphabets.
  # @api private
  module Unicode
    extend self

    # Capitals, how far their small letters lie beyond them, and the step from one capital to the next.
    ALPHABETS = [
      [0x41..0x5A, 32, 1], [0xC0..0xD6, 32, 1], [0xD8..0xDE, 32, 1], [0x100..0x12E, 1, 2], [0x132..0x136, 1, 2],
      [0x139..0x147, 1, 2], [0x14A..0x176, 1, 2], [0x178..0x178, -121, 1], [0x179..0x17D, 1, 2], [0x1A0..0x1A4, 1, 2],
      [0x1AF..0x1AF, 1, 1], [0x1CD..0x1DB, 1, 2], [0x1F8..0x21E, 1, 2], [0x1E00..0x1E94, 1, 2], [0x1EA0..0x1EFE, 1, 2],
      [0x386..0x386, 38, 1], [0x388..0x38A, 37, 1], [0x38C..0x38C, 64, 1], [0x38E..0x38F, 63, 1],
      [0x391..0x3A1, 32, 1], [0x3A3..0x3AB, 32, 1], [0x400..0x40F, 80, 1], [0x410..0x42F, 32, 1],
      [0x460..0x480, 1, 2], [0x48A..0x4BE, 1, 2], [0x4D0..0x52E, 1, 2]
    ].freeze
    PAIRS = ALPHABETS.flat_map do |capitals, distance, step|
      capitals.step(step).map { |code| [code, code + distance].pack("U*").chars }
    end
    SMALL = PAIRS.to_h.merge("İ" => "i\u0307").freeze
    CAPITAL = PAIRS.to_h.invert.merge("ß" => "SS", "ς" => "Σ", "ı" => "I").freeze

    def upcase(text) = text.chars.map { |letter| CAPITAL[letter] || letter }.join
    def downcase(text) = text.chars.map { |letter| SMALL[letter] || letter }.join
    def swapcase(text) = text.chars.map { |letter| SMALL[letter] || CAPITAL[letter] || letter }.join
    def scrub(text, replacement) = text.chars.map { |letter| letter.valid_encoding? ? letter : replacement }.join

    # A byte that begins no character counts as one.
    def letters_of_damaged(text)
      letters = []
      at = 0
      while at < text.bytesize
        length = (1..4).find { |count| text.byteslice(at, count).valid_encoding? } || 1
        letters << text.byteslice(at, length)
        at += length
      end
      letters
    end

    def translate(text, from, to)
      return delete(text, [from]) if to.empty?

      targets = letters_in(to)
      if negated?(from)
        chosen = test_for([from])
        return text.chars.map { |letter| chosen.call(letter) ? targets.last : letter }.join
      end
      table = letters_in(from).each_with_index.to_h { |letter, index| [letter, targets[index] || targets.last] }
      text.chars.map { |letter| table[letter] || letter }.join
    end

    def delete(text, sets)
      raise ArgumentError, "wrong number of arguments (given 0, expected 1+)" if sets.empty?

      text.chars.reject(&test_for(sets)).join
    end

    def squeeze(text, sets)
      chosen = test_for(sets)
      text.chars.chunk_while { |before, letter| before == letter && chosen.call(letter) }.map(&:first).join
    end

    private

    def negated?(set) = set.size > 1 && set.start_with?("^")

    # Whether a letter is in every one of the sets.
    def test_for(sets)
      rules = sets.map { |set| [letters_in(negated?(set) ? set[1..] : set), !negated?(set)] }
      ->(letter) { rules.all? { |letters, wanted| letters.include?(letter) == wanted } }
    end

    # "a-c" is a, b and c.
    def letters_in(set)
      left = set.chars
      letters = []
      until left.empty?
        left.shift if left[0] == "\\" && ["-", "^", "\\"].include?(left[1])
        first, _, last = left.shift(left[1] == "-" && left[2] ? 3 : 1)
        letters.concat(last ? (first.ord..last.ord).to_a.pack("U*").chars : [first])
      end
      letters
    end
  end
end
