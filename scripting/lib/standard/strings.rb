# What CRuby's String has and mruby's lacks. mruby changes case and translates byte by byte, which is right only for
# ASCII; other text goes to on_demand/unicode.rb.
class String
  # mruby's own version says yes to any bytes, once their size has been asked.
  def valid_encoding? = Wisp::Native.utf8?(self)
  def ascii_only? = size == bytesize && valid_encoding?
  def sum = bytes.sum
  def delete_prefix(prefix) = start_with?(prefix) ? byteslice(prefix.bytesize, bytesize) : dup
  def delete_suffix(suffix) = end_with?(suffix) ? byteslice(0, bytesize - suffix.bytesize) : dup
  def grapheme_clusters = scan(/\X/)
  def scrub(replacement = "\uFFFD") = valid_encoding? ? dup : wisp_unicode.scrub(self, replacement)

  # Every string is UTF-8.
  def force_encoding(name)
    return self if name.to_s.casecmp?("UTF-8")

    raise ArgumentError, "every string is UTF-8, so it cannot become #{name}"
  end

  def encode(name = "UTF-8") = dup.force_encoding(name)

  # mruby's own version never gets past a byte that is not UTF-8.
  # @api private
  alias wisp_chars chars
  def chars(&block)
    return wisp_chars(&block) if valid_encoding?

    letters = wisp_unicode.letters_of_damaged(self)
    block ? letters.each(&block) && self : letters
  end

  # @api private
  alias wisp_each_line each_line
  def each_line(separator = "\n", chomp: false, &block)
    return to_enum(:each_line, separator, chomp: chomp) unless block

    chomp ? wisp_each_line(separator) { |line| yield line.chomp(separator) } : wisp_each_line(separator, &block)
  end

  # @api private
  alias wisp_lines lines
  def lines(separator = "\n", chomp: false, &block)
    return wisp_lines(&block) if separator == "\n" && !chomp

    block ? each_line(separator, chomp: chomp, &block) : each_line(separator, chomp: chomp).to_a
  end

  [:upcase, :downcase, :capitalize, :swapcase, :tr, :delete, :squeeze, :count].each do |name|
    alias_method :"wisp_#{name}", name
  end

  def upcase = size == bytesize ? wisp_upcase : wisp_unicode.upcase(self)
  def downcase = size == bytesize ? wisp_downcase : wisp_unicode.downcase(self)
  def capitalize = size == bytesize ? wisp_capitalize : self[0].upcase + self[1..].downcase
  def swapcase = size == bytesize ? wisp_swapcase : wisp_unicode.swapcase(self)
  def casecmp?(other) = other.is_a?(String) ? downcase == other.downcase : nil
  def tr(from, to) = wisp_ascii?(from + to) ? wisp_tr(from, to) : wisp_unicode.translate(self, from, to)
  def delete(*sets) = wisp_simple?(sets) ? wisp_delete(*sets) : wisp_unicode.delete(self, sets)
  def count(*sets) = wisp_simple?(sets) ? wisp_count(*sets) : size - delete(*sets).size
  def squeeze(*sets) = wisp_simple?(sets) ? wisp_squeeze(*sets) : wisp_unicode.squeeze(self, sets)

  def upcase! = wisp_change(upcase)
  def downcase! = wisp_change(downcase)
  def capitalize! = wisp_change(capitalize)
  def swapcase! = wisp_change(swapcase)
  def delete_prefix!(prefix) = wisp_change(delete_prefix(prefix))
  def delete_suffix!(suffix) = wisp_change(delete_suffix(suffix))
  def tr!(from, to) = wisp_change(tr(from, to))
  def delete!(*sets) = wisp_change(delete(*sets))
  def squeeze!(*sets) = wisp_change(squeeze(*sets))

  private

  def wisp_unicode
    Wisp::Parts.load("unicode")
    Wisp::Unicode
  end

  def wisp_change(changed) = wisp_become(changed == self ? nil : changed)

  def wisp_ascii?(set) = size == bytesize && set.size == set.bytesize

  # mruby takes one set, and leaves out the last letter of a range.
  def wisp_simple?(sets)
    set = sets.first.to_s
    sets.size <= 1 && wisp_ascii?(set) && (set.size < 3 || !set.include?("-"))
  end
end

# What CRuby's Symbol has and mruby's lacks.
class Symbol
  def upcase = to_s.upcase.to_sym
  def downcase = to_s.downcase.to_sym
  def capitalize = to_s.capitalize.to_sym
  def swapcase = to_s.swapcase.to_sym
  def succ = to_s.succ.to_sym
  def slice(*place) = to_s[*place]
end
