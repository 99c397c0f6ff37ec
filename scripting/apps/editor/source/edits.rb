# Bytes of a file to replace. With `selects`, what the new text makes becomes the selection.
Splice = Struct.new(:file, :start, :stop, :text, :selects) do
  # @param text [String]
  # @param splices [Array<Splice>] that do not overlap
  # @return [String] the text after them
  def self.apply(text, splices)
    reached = 0
    pieces = in_order(splices).map do |splice|
      raise Refusal, "Those changes overlap. Make them one at a time." if splice.start < reached

      kept = text.byteslice(reached, splice.start - reached)
      reached = splice.stop
      kept + splice.text
    end
    pieces.join + text.byteslice(reached, text.bytesize)
  end

  # @param splices [Array<Splice>]
  # @return [Array<Splice>]
  def self.in_order(splices)
    splices.each_with_index.sort_by { |splice, index| [splice.start, splice.stop, index] }.map(&:first)
  end

  # @return [Integer] how many bytes longer it makes the file
  def growth = text.bytesize - (stop - start)
end

# Changes to the arguments of a call. Each gives the fewest splices that make it, and refuses to replace computed code.
module Edits
  extend self

  # As a value, it takes the keyword away.
  UNSET = Object.new.freeze

  # @param call [Call]
  # @param changes [Hash{Symbol, Integer => Object}] by keyword or by place
  # @return [Array<Splice>]
  def set(call, changes)
    present, missing = changes.partition { |key, _value| call[key] }
    added = missing.reject { |_key, value| UNSET.equal?(value) }.map do |key, value|
      key.is_a?(Integer) ? Literal.write(value) : "#{key}: #{Literal.write(value)}"
    end
    changed = present.flat_map do |key, value|
      UNSET.equal?(value) ? remove(call, call[key]) : replace(call.file, call[key].tokens, value, call[key].start)
    end
    added.empty? ? changed : changed + [append(call, added.join(", "), neighbour(call, present))]
  end

  # @param call [Call] that has arguments or a block
  # @param value [Object] to go before its other arguments
  # @return [Array<Splice>]
  def prepend(call, value)
    code = Literal.write(value)
    [call.arguments.any? ? insert(call.file, call.arguments.first.start, "#{code}, ") : append(call, code)]
  end

  # @param file [SourceFile]
  # @param tokens [Array<Token>] a literal
  # @param value [Object]
  # @param offset [Integer] for the message
  # @return [Array<Splice>] of an array, only the elements that differ
  def replace(file, tokens, value, offset = tokens.first.start)
    old = tokens.empty? ? Literal::COMPUTED : Literal.read(tokens)
    refuse(file, offset) if Literal.computed?(old)
    return [] if old == value
    if old.is_a?(Array) && value.is_a?(Array) && old.size == value.size
      return Literal.elements(tokens).zip(value).flat_map { |part, wanted| replace(file, part, wanted) }
    end

    [Splice.new(file.name, tokens.first.start, tokens.last.stop, Literal.write(value, old))]
  end

  # @param call [Call]
  # @param name [Symbol]
  # @return [Array<Token>, nil] the value of `self.name = value`, where its block says that
  def assignment(call, name)
    return unless call.block

    tokens = call.file.inside(call.block)
    first = tokens.each_cons(4).find { |run| run.map(&:text) == ["self", ".", name.to_s, "="] }&.last
    return unless first

    stop = tokens.find { |token| token.kind == :newline && token.index > first.index } || call.block.partner
    call.file.tokens[(first.index + 1)...stop.index]
  end

  # An object is turned or scaled in the block of its `spawn`.
  # @param call [Call]
  # @param name [Symbol]
  # @param value [Object]
  # @return [Array<Splice>]
  def assign(call, name, value)
    tokens = assignment(call, name)
    tokens ? replace(call.file, tokens, value) : Statements.add_inside(call, "self.#{name} = #{Literal.write(value)}")
  end

  private

  def refuse(file, offset)
    raise Refusal, "That value is computed at #{file.name}:#{file.line_of(offset)}, so change it there."
  end

  # In a call of several lines, what is added goes on one that changes anyway.
  def neighbour(call, changes)
    kept = changes.reject { |key, value| key.is_a?(Integer) || UNSET.equal?(value) }.map { |key, _value| call[key] }
    kept.last if kept.any? && call.file.line_of(kept.last.stop) < call.file.line_of(call.arguments.last.stop)
  end

  def append(call, code, last = nil)
    file = call.file
    last ||= call.arguments.reject { |argument| argument.tokens.first&.text == "&" }.last
    return insert(file, last.stop, ", #{code}") if last
    return insert(file, call.arguments.first.start, "#{code}, ") if call.arguments.any?
    return insert(file, call.parenthesis.start, code) if call.parenthesis

    insert(file, call.token.stop, call.block.text == "{" ? "(#{code})" : " #{code}")
  end

  def insert(file, offset, code) = Splice.new(file.name, offset, offset, code)

  def remove(call, argument)
    refuse(call.file, argument.start) if argument.computed?
    start, stop = extent_with_comma(call, argument)
    gaps = call.file.slice(start, argument.start) + call.file.slice(argument.stop, stop)
    raise Refusal, "A comment is in the way at #{call.place}, so remove it there." if gaps.include?("#")

    [Splice.new(call.file.name, start, stop, "")]
  end

  def extent_with_comma(call, argument)
    index = call.arguments.index { |other| other.equal?(argument) }
    return [call.arguments[index - 1].stop, argument.stop] if index > 0
    return [argument.start, call.arguments[1].start] if call.arguments.size > 1

    [call.parenthesis ? argument.start : call.token.stop, argument.stop]
  end
end
