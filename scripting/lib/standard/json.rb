# Reads and writes JSON text.
module JSON
  # Bad text and unfit values are both bad arguments.
  class JSONError < ArgumentError; end
  class ParserError < JSONError; end
  class NestingError < ParserError; end
  class GeneratorError < JSONError; end

  # @api private
  DEEPEST = 100

  class << self
    # @param text [String]
    # @param symbolize_names [Boolean] whether the keys of hashes become symbols
    # @return [Object] the value that the text describes
    def parse(text, symbolize_names: false)
      Wisp::Native.parse_json(text, symbolize_names)
    rescue ArgumentError => e
      raise ParserError, e.message
    rescue Wisp::LimitError => e
      raise NestingError, e.message
    end
    alias load parse

    # @param name [String] of a file
    # @param symbolize_names [Boolean]
    # @return [Object]
    def load_file(name, symbolize_names: false)
      parse(File.read(name), symbolize_names: symbolize_names)
    rescue ParserError => e
      raise e.class, "#{name}: #{e.message}"
    end

    # @param value [Object] an object that JSON has no form for is asked for its `to_json`
    # @return [String] on one line
    def generate(value) = text_of(value, false)
    alias dump generate

    # @param value [Object]
    # @return [String] indented, with an item on each line
    def pretty_generate(value) = text_of(value, true)

    private

    def text_of(value, pretty)
      Wisp::Native.json_text(value, pretty) || Wisp::Native.json_text(plain(value, 0), pretty)
    rescue Wisp::LimitError => e
      raise NestingError, e.message
    end

    def plain(value, depth)
      raise NestingError, "this is nested more than #{DEEPEST} deep, or holds itself" if depth > DEEPEST

      case value
      when Hash then value.to_a.to_h { |key, item| [checked(key.to_s), plain(item, depth + 1)] }
      when Array then value.map { |item| plain(item, depth + 1) }
      when nil, true, false, Integer, Float, String, Symbol then checked(value)
      else parse(value.to_json)
      end
    end

    def checked(value)
      return value if Wisp::Native.json_text(value, false)

      raise GeneratorError, "JSON cannot hold #{value.is_a?(Float) ? value : "text that is not valid UTF-8"}"
    end
  end
end

# Any object can be written as JSON.
class Object
  # Define it in a class of your own to say how it is written: `def to_json(*) = { hp: @hp }.to_json`.
  # @return [String] what JSON has no form for is written as its `to_s`
  def to_json(*)
    case self
    when Hash, Array, String, Symbol, Integer, Float, nil, true, false then JSON.generate(self)
    else JSON.generate(to_s)
    end
  end
end
