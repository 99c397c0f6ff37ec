# A call in the source that has arguments or a block, such as `spawn :hero, at: [40, 40]`.
class Call
  # `label` is the token of its keyword, if it has one.
  Argument = Struct.new(:label, :tokens) do
    # @return [Object] see Literal
    def value = tokens.empty? ? Literal::COMPUTED : Literal.read(tokens)

    # @return [Boolean]
    def computed? = Literal.computed?(value)

    # @return [Integer]
    def start = (label || tokens.first).start

    # @return [Integer]
    def stop = (tokens.last || label).stop
  end

  STARTS_ARGUMENT = [:name, :constant, :variable, :number, :string, :heredoc, :symbol, :other_literal, :label].freeze
  PREFIXES = %w[- * ** & ! ::].freeze
  ENDS_COMMAND = %w[do if unless while until and or then rescue].freeze
  LOOPS = /\A(?:each.*|.*_each|.*map|times|upto|downto|step|loop|cycle|zip|list|while|until|for)\z/

  attr_reader :file, :token, :arguments
  # The tokens that close its parentheses, that open its block, and that end it all. The first two may be nil.
  attr_reader :parenthesis, :block, :last

  # @param file [SourceFile]
  # @param token [Token]
  # @return [Call, nil] the one that it is the name of
  def self.at(file, token)
    return if token.kind != :name || file.after(token).nil? || declares?(file, token)

    call = new(file, token)
    call unless call.last.equal?(token)
  end

  # @param file [SourceFile]
  # @param token [Token]
  # @return [Boolean] whether it only names a method or a parameter, as in `def self.text(words)`
  def self.declares?(file, token)
    before = file.before(token)
    before = file.before(file.before(before)) if before&.dot?
    !before.nil? && (before.keyword?("def") || before.keyword?("alias") || before.text == "->")
  end

  # @param file [SourceFile]
  # @param token [Token]
  def initialize(file, token)
    @file = file
    @token = @last = token
    @arguments = Literal.split(read_arguments).map do |part|
      part.first.kind == :label ? Argument.new(part.first, part.drop(1)) : Argument.new(nil, part)
    end
    read_block
  end

  # @return [String]
  def name = @token.text

  # @return [Integer]
  def line = @file.line_of(@token.start)

  # @return [String]
  def place = "#{@file.name}:#{line}"

  # @param key [Symbol, Integer] a keyword, or a place among the arguments that have none
  # @return [Argument, nil]
  def [](key)
    return positional[key] if key.is_a?(Integer)

    @arguments.find { |argument| argument.label&.text == "#{key}:" }
  end

  # @param key [Symbol, Integer]
  # @return [Object] nil if it is missing or computed
  def literal(key) = self[key].nil? || self[key].computed? ? nil : self[key].value

  # @return [Array<Argument>]
  def positional = @arguments.reject { |argument| argument.label || %w[& **].include?(argument.tokens.first.text) }

  # @return [Array<Symbol>]
  def keywords = @arguments.filter_map { |argument| argument.label&.text&.chop&.to_sym }

  # @return [Token] where it begins, with its receiver
  def first
    token = @token
    while @file.before(token)&.dot?
      token = @file.before(@file.before(token))
      token = token.partner if token.kind == :close
      token = @file.before(token) if token.kind == :open && !token.spaced && @file.before(token)&.value?
    end
    token
  end

  # @return [Boolean] whether it is among another call's arguments, where a `do` would be the other's
  def argument?
    before = @file.before(first)
    !before.nil? && !["(", "["].include?(@token.within&.text) && [:name, :comma, :label].include?(before.kind)
  end

  # @return [Boolean] whether a loop is written around it
  def looped?
    opener = @token.within
    opener = opener.within until opener.nil? || owner_of(opener).match?(LOOPS)
    !opener.nil?
  end

  # @param other [Call]
  # @return [Boolean] whether that is this one, or inside it
  def holds?(other) = other.file.equal?(@file) && other.token.start.between?(@token.start, @last.start)

  private

  def read_arguments
    following = @file.after(@token)
    if following.text == "(" && !following.spaced && following.partner
      @last = @parenthesis = following.partner
      @file.tokens[(following.index + 1)...@last.index]
    elsif command?(following)
      @last = end_of_command(following)
      @file.tokens[following.index..@last.index]
    else
      []
    end
  end

  def command?(token)
    return false unless token.spaced
    return true if STARTS_ARGUMENT.include?(token.kind) || ["[", "(", "->"].include?(token.text)
    return token.value? && token.text != "end" if token.kind == :keyword

    PREFIXES.include?(token.text) && @file.after(token)&.spaced == false
  end

  def end_of_command(token)
    loop do
      token = token.partner if token.opens?
      following = @file.after(token)
      return token if following.nil? || ends_command?(following)

      token = following
    end
  end

  def ends_command?(token)
    return true if token.kind == :newline || token.kind == :close || token.keyword?("end")
    return false unless token.kind == :keyword && ENDS_COMMAND.include?(token.text)

    token.text == "do" ? owner_of(token) != "->" : !token.opens?
  end

  def read_block
    opener = @file.after(@last)
    return unless opener&.opens?
    return unless opener.keyword?("do") ? !argument? : opener.text == "{"

    @block = opener
    @last = opener.partner
  end

  # The name of what a block is given to, or else the keyword itself.
  def owner_of(opener)
    return opener.text unless ["do", "{"].include?(opener.text)

    token = @file.before(opener)
    token = @file.before(token.partner) if token&.text == ")" && token.partner
    token ? token.text.scrub : ""
  end
end
