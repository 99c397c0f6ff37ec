# Finds where the game defines a scene, a prefab, a script or itself.
class Definitions
  # `opener` is the `do` of a block, the `def` of a class's setup, or else the `class`.
  Body = Struct.new(:file, :opener) do
    # @return [Integer]
    def line = file.line_of(opener.start)

    # @return [Array<Call>] its own statements
    def calls = file.inside(opener).filter_map { |token| file.call_of(token) if token.kind == :name }

    # @param keyword [Symbol] one of its parameters
    # @return [Object, nil] its default, if that is a literal
    def default_of(keyword)
      label = parameters.find { |part| part.first.text == "#{keyword}:" }
      value = label && label.size > 1 ? Literal.read(label.drop(1)) : nil
      value unless Literal.computed?(value)
    end

    # @return [Array<Array<Token>>] between the bars of a block, or the parentheses of a `def`
    def parameters
      tokens = file.tokens.drop(opener.index + (opener.keyword?("def") ? 2 : 1))
      return [] unless ["(", "|"].include?(tokens.first&.text)

      Literal.split(tokens.drop(1).take_while { |token| token.text != "|" && !token.equal?(tokens.first.partner) })
    end
  end

  VERBS = { scene: %w[scene menu_scene], prefab: %w[prefab], script: [] }.freeze

  # @param name [Symbol, String] such as :fire_ball
  # @return [String] such as "FireBall"
  def self.class_name(name) = name.to_s.split("_").map(&:capitalize).join

  # @param workspace [Workspace]
  def initialize(workspace)
    @workspace = workspace
  end

  # @param kind [Symbol] :scene, :prefab or :script
  # @param name [Symbol, String]
  # @return [Body, nil]
  def find(kind, name)
    verbs = VERBS.fetch(kind)
    mentioning(/(?:scene|prefab)[ (]:#{Regexp.escape(name.to_s)}\b/).each do |file|
      call = file.calls(verbs).find { |each| each.literal(0) == name.to_sym && each.block }
      return Body.new(file, call.block) if call
    end
    find_class(name.to_s.split("::").last.delete("_").downcase)
  end

  # @return [Call, nil] the call of `game`
  def game = mentioning(/^\W*game[ (]/).flat_map { |file| file.calls(["game"]) }.find { _1.token.within.nil? }

  private

  def mentioning(pattern)
    files = @workspace.texts.filter_map { |name, text| @workspace.file(name) if text.scrub.match?(pattern) }
    files.select(&:understood?)
  end

  def find_class(letters)
    mentioning(/class #{Regexp.escape(letters)} *</i).each do |file|
      opener = file.tokens.find { |token| token.keyword?("class") && file.after(token).text.downcase == letters }
      next unless opener

      setup = file.inside(opener).find { |token| token.keyword?("def") && file.after(token).text == "setup" }
      return Body.new(file, setup&.opens? ? setup : opener)
    end
    nil
  end
end
