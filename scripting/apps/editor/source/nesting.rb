# Joins each bracket, `do`, `def`, `if` and the like to the token that closes it.
class Nesting
  ALWAYS = %w[begin case class module for].freeze
  # After a value these only modify it, and have no `end`.
  CONDITIONAL = %w[if unless while until].freeze
  LOOPS = %w[while until for].freeze
  JUMPS = %w[return next break redo retry].freeze
  BRACKETS = { ")" => "(", "]" => "[", "}" => "{" }.freeze

  # @param tokens [Array<Token>] they are given their `index`, `partner` and `within`
  def initialize(tokens)
    @tokens = tokens
    @open = []
    @balanced = true
    tokens.each_with_index do |token, index|
      token.index = index
      visit(token)
    end
  end

  # @return [Boolean] whether everything that opens is closed by its own kind
  def balanced? = @balanced && @open.empty?

  private

  def visit(token)
    token.within = @open.last
    case token.kind
    when :open then @open << token
    when :close then close(token)
    when :newline then @in_condition = false
    when :keyword then visit_keyword(token)
    end
  end

  def visit_keyword(token)
    return close(token) if token.text == "end"
    return unless opens?(token)

    @open << token
    @in_condition = LOOPS.include?(token.text)
  end

  def opens?(token)
    case token.text
    when *ALWAYS then true
    when *CONDITIONAL then !modifies?(token)
    when "def" then !endless?(token)
    when "do" then !(@in_condition && LOOPS.include?(@open.last&.text))
    end
  end

  def modifies?(token)
    before = token.index > 0 && @tokens[token.index - 1]
    before && (before.value? || (before.kind == :keyword && JUMPS.include?(before.text)))
  end

  # The = of `def name(...) = value` has a space before it, unlike that of `def name=(value)`.
  def endless?(token)
    index = token.index + 2
    index += 1 while @tokens[index] && !@tokens[index].spaced && @tokens[index].kind != :newline &&
                     @tokens[index].text != "("
    index = after_parameters(index) if @tokens[index]&.text == "("
    @tokens[index]&.text == "="
  end

  def after_parameters(index)
    depth = 0
    while @tokens[index]
      depth += { open: 1, close: -1 }.fetch(@tokens[index].kind, 0)
      index += 1
      break if depth.zero?
    end
    index
  end

  def close(token)
    opener = @open.pop
    @balanced &&= !opener.nil? && (token.kind == :close ? opener.text == BRACKETS[token.text] : opener.kind == :keyword)
    return unless opener

    opener.partner = token
    token.partner = opener
    token.within = @open.last
  end
end
