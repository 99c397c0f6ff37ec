# Turns the pictures in wisp-pixel.txt into wisp-pixel.bdf, which the engine reads.
#   ruby assets/fonts/build.rb

CAPITAL_HEIGHT = 7
ASCENT = 9
DESCENT = 2

# A character of the font. `dots` are [x, y] pairs, where y counts up from 0, the row that stands on the baseline.
Glyph = Struct.new(:code, :width, :dots)

# Reads the sheet of pictures.
module Sheet
  # @param path [String]
  # @return [Array<Glyph>]
  def self.read(path)
    lines = File.readlines(path, encoding: "UTF-8").reject { |line| line.start_with?("//") }
    blocks = lines.join.strip.split("\n\n")
    columns = blocks.flat_map { |block| block.lines.map(&:split).transpose }
    columns.map { |name, *rows| glyph(name, rows) }
  end

  # @param name [String] a character, or its number as in "U+0020"
  # @param rows [Array<String>]
  # @return [Glyph]
  def self.glyph(name, rows)
    code = name.start_with?("U+") ? name.delete_prefix("U+").hex : name.ord
    dots = []
    rows.each_with_index do |row, from_top|
      row.each_char.with_index do |pixel, x|
        dots << [x, CAPITAL_HEIGHT - 1 - from_top] if pixel == "#"
      end
    end
    Glyph.new(code, rows.first.size, dots)
  end
end

# Makes accented letters from plain letters and accents.
class Accents
  CODES = 0x300..0x36f
  LETTERS = 0xc0..0x21b
  ACUTE = 0x301
  RING = 0x30a
  COMMA = 0x326
  CEDILLA = 0x327
  OGONEK = 0x328
  BELOW = [COMMA, CEDILLA, OGONEK].freeze

  # @param glyphs [Array<Glyph>] all that the sheet has
  def initialize(glyphs)
    accents, letters = glyphs.partition { |glyph| CODES.cover?(glyph.code) }
    @accents = accents.group_by(&:code)
    @letters = letters.to_h { |glyph| [glyph.code, glyph] }
  end

  # @return [Array<Glyph>] the letters of the sheet, and every other that its accents can make
  def all_letters
    made = (LETTERS.to_a - @letters.keys).filter_map { |code| compose(code) }
    (@letters.values + made).sort_by(&:code)
  end

  private

  def compose(code)
    plain, mark, *more = [code].pack("U").unicode_normalize(:nfd).codepoints
    return unless @letters.key?(plain) && @accents.key?(mark) && more.empty?

    plain = "ı".ord if plain == "i".ord && !BELOW.include?(mark)
    letter = @letters[plain]
    dressed(code, letter, accent_for(letter, mark))
  end

  # The drawing that is no wider than the letter, and can be centred on it.
  def accent_for(letter, mark)
    @accents[mark].min_by do |accent|
      spare = letter.width - accent.width
      [[-spare, 0].max, spare % 2]
    end
  end

  def dressed(code, letter, accent)
    letter = shortened(letter) if placed(accent, letter).any? { |_, y| y >= ASCENT }
    dots = letter.dots + placed(accent, letter)
    accent.code == ACUTE ? Glyph.new(code, letter.width, dots) : fitted(code, letter.width, dots)
  end

  # A capital gives up a row, one that repeats if it has any, so that its accent stays clear of the line above.
  def shortened(letter)
    rows = letter.dots.group_by(&:last).transform_values { |dots| dots.map(&:first) }
    below_top = CAPITAL_HEIGHT - 2
    spare = below_top.downto(1).find { |y| rows[y] == rows[y - 1] } || below_top
    kept = letter.dots.reject { |_, y| y == spare }
    Glyph.new(letter.code, letter.width, kept.map { |x, y| [x, y > spare ? y - 1 : y] })
  end

  def placed(accent, letter)
    spare = letter.width - accent.width
    right = accent.code == OGONEK ? spare : spare / 2
    right = 0 if accent.code == ACUTE && spare < 0
    bottom, top = accent.dots.map(&:last).minmax
    up = BELOW.include?(accent.code) ? -1 - top : height_above(letter, accent) - bottom
    accent.dots.map { |x, y| [x + right, y + up] }
  end

  # The ring is too tall to leave a gap beneath it.
  def height_above(letter, accent)
    top = letter.dots.map(&:last).max
    accent.code == RING ? top + 1 : top + 2
  end

  # Widens a letter that is narrower than its accent. An acute needs no room: it leans over the next column.
  def fitted(code, width, dots)
    left, right = dots.map(&:first).minmax
    shift = [-left, 0].max
    Glyph.new(code, [width, right + 1].max + shift, dots.map { |x, y| [x + shift, y] })
  end
end

# Writes the Glyph Bitmap Distribution Format.
module Bdf
  SIZE = 8
  UNITS_PER_EM = 1000

  # @param glyphs [Array<Glyph>]
  # @return [String]
  def self.font(glyphs)
    <<~BDF
      STARTFONT 2.1
      COMMENT Made by build.rb from wisp-pixel.txt, which is the file to edit.
      FONT -Wisp-Pixel-Medium-R-Normal--#{SIZE}-#{SIZE}0-72-72-P-50-ISO10646-1
      SIZE #{SIZE} 72 72
      FONTBOUNDINGBOX #{glyphs.map(&:width).max} #{ASCENT + DESCENT} 0 #{-DESCENT}
      STARTPROPERTIES 7
      FAMILY_NAME "Wisp Pixel"
      PIXEL_SIZE #{SIZE}
      FONT_ASCENT #{ASCENT}
      FONT_DESCENT #{DESCENT}
      DEFAULT_CHAR #{"□".ord}
      CHARSET_REGISTRY "ISO10646"
      CHARSET_ENCODING "1"
      ENDPROPERTIES
      CHARS #{glyphs.size}
      #{glyphs.flat_map { |glyph| character(glyph) }.join("\n")}
      ENDFONT
    BDF
  end

  # @param glyph [Glyph]
  # @return [Array<String>]
  def self.character(glyph)
    advance = glyph.width + 1
    bottom, top = glyph.dots.map(&:last).minmax
    rows = top ? top.downto(bottom).map { |y| row(glyph, y) } : []
    box = top ? "#{ink_width(glyph)} #{rows.size} 0 #{bottom}" : "0 0 0 0"
    [format("STARTCHAR uni%04X", glyph.code), "ENCODING #{glyph.code}", "SWIDTH #{advance * UNITS_PER_EM / SIZE} 0",
     "DWIDTH #{advance} 0", "BBX #{box}", "BITMAP", *rows, "ENDCHAR"]
  end

  # @param glyph [Glyph]
  # @return [Integer]
  def self.ink_width(glyph)
    glyph.dots.map(&:first).max + 1
  end

  # @param glyph [Glyph]
  # @param y [Integer]
  # @return [String] the row's bits in hexadecimal, padded to whole bytes
  def self.row(glyph, y)
    bits = Array.new(ink_width(glyph)) { |x| glyph.dots.include?([x, y]) ? 1 : 0 }
    [bits.join].pack("B*").unpack1("H*").upcase
  end
end

glyphs = Sheet.read(File.join(__dir__, "wisp-pixel.txt"))
File.write(File.join(__dir__, "wisp-pixel.bdf"), Bdf.font(Accents.new(glyphs).all_letters))
