# A tilemap that can be painted: it was made from letters, which are a heredoc somewhere in the game.
#
#   tilemap <<~MAP, tiles: { "#" => tile("wall.png") }
#     ..##
#   MAP
class LetterMap
  SPARE_LETTERS = "#abcdefghijklmnopqrstuvwxyz".chars.freeze
  USUAL_LEGEND = %("." => 0, "#" => 1).freeze

  # `call` is its `tile` or `autotile`, if the tilemap's call has that written out. `object` names the prefab that the
  # game spawns on each such letter.
  Brush = Struct.new(:letter, :value, :call, :object)

  # @return [TileText]
  attr_reader :text

  # @param thing [Thing]
  # @param workspace [Workspace]
  # @return [LetterMap, nil] nil if the letters are not written out, or are written in several places
  def self.of(thing, workspace)
    return if thing.lock || thing[:rows].nil?

    own = thing.call[0]&.tokens || []
    found = heredocs(thing.call.file, own, thing[:rows])
    found = heredocs_of_game(workspace, thing[:rows]) if found.empty?
    new(thing, found.first) if found.size == 1
  end

  # @param workspace [Workspace]
  # @param rows [Array<String>]
  # @return [Array<TileText>]
  def self.heredocs_of_game(workspace, rows)
    names = workspace.texts.keys.select { |name| workspace.texts[name].include?(rows.first) }
    names.map { |name| workspace.file(name) }.flat_map { |file| heredocs(file, file.tokens, rows) }
  end

  # @param file [SourceFile]
  # @param tokens [Array<Token>]
  # @param rows [Array<String>]
  # @return [Array<TileText>] those that have these rows
  def self.heredocs(file, tokens, rows)
    tokens.select(&:body).map { |token| TileText.new(file, token) }.select { |text| text.rows == rows }
  end

  # @param recipe [String] a call of `tile` or `autotile`
  # @param columns [Integer]
  # @param rows [Integer]
  # @return [String] the code of an empty map
  def self.blank(recipe, columns, rows)
    head = %(tilemap <<~MAP, tiles: { "#" => #{recipe} })
    [head, *Array.new(rows, "  #{"." * columns}"), "MAP"].join("\n")
  end

  # @param thing [Thing]
  # @param text [TileText]
  def initialize(thing, text)
    @thing = thing
    @text = text
    @text.ground = "." if thing[:by_letter]
    @recipes = pairs(thing.call[:tiles])
  end

  # @return [Array<Brush>]
  def brushes
    @brushes ||= @thing[:legend].map do |letter, value|
      object = @thing[:objects][letter]
      Brush.new(letter, value, object ? nil : recipe_in(tokens_for(letter, value)), object)
    end
  end

  # @return [Brush] the one that draws nothing, or else the first
  def eraser = brushes.find { |brush| !brush.object && draws_nothing?(brush) } || brushes.first

  # @return [Array<Brush>] those that draw something
  def paints = brushes.select { |brush| brush.object || !draws_nothing?(brush) }

  # @param cells [Array<Array(Integer, Integer)>]
  # @param letter [String]
  # @return [Array<Splice>]
  def paint(cells, letter) = @text.paint(cells, letter, eraser.letter)

  # @return [Boolean] whether its legend and its tiles are written out, so that it can be given another
  def extendable?
    return !@recipes.nil? if @recipes.nil? || @thing[:by_letter]

    parse = @text.parse
    !parse.nil? && (parse[1].nil? || !pairs(parse[1]).nil?)
  end

  # @param recipe [String] a call of `tile` or `autotile`
  # @return [Array<Splice>]
  def add_brush(recipe)
    letter = (SPARE_LETTERS - @thing[:legend].keys).first
    raise Refusal, "This map has no letter left for another tile." unless letter
    return [add_pair(@thing.call, :tiles, "#{letter.inspect} => #{recipe}")] if @thing[:by_letter]

    value = (@thing[:legend].values + @recipes.keys.grep(Integer)).max + 1
    [add_letter("#{letter.inspect} => #{value}"), add_pair(@thing.call, :tiles, "#{value} => #{recipe}")]
  end

  private

  def tokens_for(letter, value) = @recipes&.[](@thing[:by_letter] ? letter : value)

  def draws_nothing?(brush)
    tokens = tokens_for(brush.letter, brush.value)
    tokens ? tokens.map(&:text) == ["nil"] : @thing[:by_letter] && !@recipes.nil?
  end

  # Of several that lie one over another, the last.
  def recipe_in(tokens)
    name = tokens&.reverse&.find { |token| %w[tile autotile].include?(token.text) }
    name && @thing.call.file.call_of(name)
  end

  # Of a hash in braces: each key, and the tokens of its value.
  def pairs(argument)
    tokens = argument&.tokens
    return unless tokens && tokens.first&.text == "{" && tokens.first.partner.equal?(tokens.last)

    entries = Literal.split(tokens[1...-1])
    entries.to_h { |entry| [Literal.read(entry.first(1)), entry.drop(2)] } if entries.all? { _1[1]&.text == "=>" }
  end

  def add_letter(entry)
    parse = @text.parse
    return add_pair(parse, 1, entry) if parse[1]

    Splice.new(parse.file.name, parse[0].stop, parse[0].stop, ", { #{USUAL_LEGEND}, #{entry} }")
  end

  def add_pair(call, key, code)
    last = Literal.split(call[key].tokens[1...-1]).last&.last
    offset = (last || call[key].tokens.first).stop
    Splice.new(call.file.name, offset, offset, last ? ", #{code}" : " #{code} ")
  end
end
