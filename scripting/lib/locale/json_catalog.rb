module Wisp
  # The phrases of one JSON file. Nested names are joined with dots.
  # @api private
  class JsonCatalog
    # @param file [String]
    # @param language [Symbol]
    def initialize(file, language)
      @file = file
      @family = PluralRules.family_of(language)
      @phrases = {}
      tree = parse
      raise FileError, %(#{file} must hold an object, such as { "play": "Play" }) unless tree.is_a?(Hash)

      tree.each { |key, value| gather(key, value) }
    end

    # @return [Array<String>]
    def keys = @phrases.keys

    # @param key [String]
    # @param context [String, Symbol, nil]
    # @param count [Numeric, nil]
    # @return [String, nil]
    def find(key, context, count)
      phrase = (context && @phrases["#{key}@#{context}"]) || @phrases[key]
      return phrase unless phrase.is_a?(Hash)
      raise ArgumentError, "t(#{key.inspect}) needs count:, since #{@file} gives it plural forms" unless count
      return phrase["zero"] if count.zero? && phrase.key?("zero")

      phrase[PluralRules.form(@family, count)] || phrase["other"] || phrase.values.last
    end

    private

    def parse
      text = File.read(@file)
      begin
        JSON.parse(text)
      rescue StandardError => e
        raise FileError, "#{@file} cannot be read: #{e.message}"
      end
    end

    def gather(key, value)
      if value.is_a?(String) || plural?(value)
        @phrases[key] = value
      elsif value.is_a?(Hash)
        value.each { |name, inner| gather("#{key}.#{name}", inner) }
      else
        raise FileError, "#{@file}: #{key.inspect} must be a string or an object, not #{Native.show(value)}"
      end
    end

    def plural?(value)
      return false unless value.is_a?(Hash) && value.any?

      value.all? { |form, words| PluralRules::FORMS.include?(form) && words.is_a?(String) }
    end
  end
end
