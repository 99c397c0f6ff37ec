# Adding, removing and moving whole statements. New code is given with plain line ends and no indentation.
module Statements
  extend self

  STEP = "  ".freeze

  # @param call [Call]
  # @return [Range, nil] the bytes of its lines, with its heredocs and a condition after it, if it has them to itself
  def lines_of(call)
    file = call.file
    first = variable_of(call) || call.first
    before = file.before(first)
    return unless file.begins_line?(first) && (before.nil? || before.kind == :newline)

    ending = line_end_after(call)
    file.line_start(first.start)...ending if ending
  end

  # @param call [Call]
  # @return [Array<Splice>]
  def remove(call)
    check_unused(call)
    lines = lines_of(call)
    return [Splice.new(call.file.name, lines.begin, lines.end, "")] if lines

    before, after = call.file.before(call.first), call.file.after(call.last)
    refuse(call) unless before&.text == "{" && after&.text == "}"
    [Splice.new(call.file.name, before.stop, after.start, "")]
  end

  # @param call [Call]
  # @param changes [Array<Splice>] that the copy gets
  # @return [Array<Splice>]
  def duplicate(call, changes)
    [lines_at(call.file, (lines_of(call) || refuse(call)).end, copy_of(call, changes), selects: true)]
  end

  # @param call [Call]
  # @param changes [Array<Splice>] that the copy gets
  # @return [Lines] a copy, to be added anywhere
  def detach(call, changes)
    copy = SourceFile.new(call.file.name, copy_of(call, changes))
    Lines.of(copy, 0...copy.text.bytesize, call.file.indent_at(call.first.start))
  end

  # The comment above each goes with it.
  # @param calls [Array<Call>]
  # @param place [Symbol] :before, :after or :inside
  # @param target [Call]
  # @return [Array<Splice>]
  def move(calls, place, target)
    raise Refusal, "It cannot go inside itself." if calls.any? { |call| call.holds?(target) }

    removals = calls.map do |call|
      lines = lines_of(call) || refuse(call)
      Splice.new(call.file.name, comment_start(call.file, lines.begin), lines.end, "")
    end
    code = calls.zip(removals).map do |call, gone|
      Lines.of(call.file, gone.start...gone.stop, call.file.indent_at(call.first.start))
    end.reduce(:+)
    removals + (place == :inside ? add_inside(target, code, selects: true) : add_beside(target, place, code))
  end

  # @param call [Call]
  # @param place [Symbol] :before or :after
  # @param code [String, Lines]
  # @return [Array<Splice>]
  def add_beside(call, place, code)
    file = call.file
    lines = lines_of(call) || refuse(call)
    offset = place == :before ? comment_start(file, lines.begin) : lines.end
    [lines_at(file, offset, Lines.from(code).indented(file.indent_at(call.first.start), file.line_end), selects: true)]
  end

  # At the end of its block, which it is given if need be.
  # @param call [Call]
  # @param code [String, Lines]
  # @param selects [Boolean]
  # @return [Array<Splice>]
  def add_inside(call, code, selects: false)
    return add_to_body(call.file, call.block, code, selects: selects) if call.block
    if call.arguments.any? { |argument| argument.tokens.first&.text == "&" }
      raise Refusal, "Its block is passed in at #{call.place}, so add to it there."
    end

    lines_of(call) ? add_block(call, Lines.from(code), selects) : add_braces(call, Lines.from(code), selects)
  end

  # @param file [SourceFile]
  # @param opener [Token] of a block or a method
  # @param code [String, Lines]
  # @param selects [Boolean]
  # @return [Array<Splice>]
  def add_to_body(file, opener, code, selects: false)
    closer = opener.partner
    code = Lines.from(code)
    if file.begins_line?(closer)
      text = code.indented(file.indent_at(closer.start) + STEP, file.line_end)
      return [lines_at(file, file.line_start(closer.start), text, selects: selects)]
    end

    last = file.before(closer)
    joint = last.equal?(opener) || ["|", ";"].include?(last.text) ? " " : "; "
    [Splice.new(file.name, last.stop, last.stop, joint + code.as_one_line(file, opener), selects)]
  end

  # @param file [SourceFile]
  # @param code [String]
  # @return [Array<Splice>] after a blank line
  def add_to_file(file, code)
    offset = file.text.split(/^__END__\r?$/, 2).first.to_s.bytesize
    [lines_at(file, offset, file.line_end + Lines.from(code).indented("", file.line_end))]
  end

  private

  def refuse(call)
    raise Refusal, "It shares its line with other code at #{call.place}, so change it there."
  end

  # Without the variable that it is assigned to.
  def copy_of(call, changes)
    lines = lines_of(call) || refuse(call)
    variable = variable_of(call)
    changes += [Splice.new(call.file.name, variable.start, call.first.start, "")] if variable
    shifted = changes.map { |each| Splice.new(each.file, each.start - lines.begin, each.stop - lines.begin, each.text) }
    Splice.apply(call.file.slice(lines.begin, lines.end), shifted)
  end

  def variable_of(call)
    sign = call.file.before(call.first)
    variable = sign&.text == "=" && call.file.before(sign)
    variable if variable && [:name, :variable].include?(variable.kind)
  end

  def check_unused(call)
    variable = variable_of(call)
    use = variable && call.file.tokens.find { |token| token.text == variable.text && !token.equal?(variable) }
    raise Refusal, "It is used as #{use.text} at #{call.file.name}:#{call.file.line_of(use.start)}." if use
  end

  def line_end_after(call)
    token = call.file.after(call.last)
    if token && (token.keyword?("if") || token.keyword?("unless"))
      token = call.file.after(token.opens? ? token.partner : token) until token.nil? || token.kind == :newline
    end
    return call.file.text.bytesize unless token

    token.stop if token.kind == :newline && token.text != ";"
  end

  def comment_start(file, start)
    while file.line_of(start) > 1
      above = file.line_start(start - 1)
      break unless file.slice(above, start).lstrip.start_with?("#")

      start = above
    end
    start
  end

  # A file's last line may lack its end.
  def lines_at(file, offset, text, selects: false)
    open_ended = offset == file.text.bytesize && offset > 0 && !file.text.end_with?("\n")
    Splice.new(file.name, offset, offset, open_ended ? file.line_end + text : text, selects)
  end

  def add_block(call, code, selects)
    file = call.file
    indent = file.indent_at(call.first.start)
    ending = file.after(call.last)
    return add_braces(call, code, selects) if ending && ending.kind != :newline

    body = "#{code.indented(indent + STEP, file.line_end)}#{indent}end#{file.line_end}"
    [Splice.new(file.name, call.last.stop, call.last.stop, " do"),
     lines_at(file, lines_of(call).end, body, selects: selects)]
  end

  def add_braces(call, code, selects)
    name = call.file.name
    line = code.as_one_line(call.file, call.token)
    braces = Splice.new(name, call.last.stop, call.last.stop, " { #{line} }", selects)
    return [braces] if call.parenthesis

    [Splice.new(name, call.token.stop, call.arguments.first.start, "("),
     Splice.new(name, call.last.stop, call.last.stop, ")"), braces]
  end
end
