module Wisp
  # What `locale` gives: the player's language, and the catalogues in the game's locales/ folder.
  class Locale
    # @api private
    Phrase = Struct.new(:words, :key, :options)
    # How many of the last results of `t` are recognised when they are given to a component.
    # @api private
    REMEMBERED = 16
    # @api private
    MOST_WARNINGS = 100
    # @api private
    ENGINE_LANGUAGES = [:en, :es].freeze
    # @api private
    NAMES = {
      ar: "العربية", cs: "Čeština", de: "Deutsch", en: "English", es: "Español", fr: "Français", he: "עברית",
      hr: "Hrvatski", it: "Italiano", ja: "日本語", ko: "한국어", nl: "Nederlands", pl: "Polski", pt: "Português",
      ru: "Русский", sv: "Svenska", tr: "Türkçe", uk: "Українська", zh: "中文"
    }.freeze

    # @return [Symbol] the language that the game is written in, which stands in for whatever another lacks
    attr_reader :fallback

    # @api private
    def initialize
      @fallback = :en
      @catalogs = {}
      @chains = {}
      @recent = []
      @warned = {}
    end

    # @api private
    # @param language [Symbol]
    # @return [void]
    def fallback=(language)
      Mistakes.wrong_type("a language", "a symbol such as :es", language) unless language.is_a?(Symbol)
      @fallback = language
      @chains.clear
    end

    # @return [Symbol] such as :en or :pt_BR
    def language = Wisp.settings[:language].to_sym

    # Changes the language, and keeps the change between runs.
    # @param language [Symbol]
    # @return [void]
    def language=(language)
      Wisp.settings[:language] = language
    end

    # @return [Array<Symbol>] the game's own and those of its catalogues; without any, the engine's
    def languages
      own = Native.catalog_names.map(&:to_sym)
      [@fallback] | (own.empty? ? ENGINE_LANGUAGES : own)
    end

    # @param language [Symbol]
    # @return [String] what its speakers call it: the phrase "wisp.language" in its catalogue, or a built-in name
    def name_of(language)
      own = catalogs("locales", language).filter_map { |catalog| catalog.find("wisp.language", nil, nil) }
      base, region = language.to_s.split("_")
      own.first || [NAMES.fetch(base.to_sym, base), region && "(#{region})"].compact.join(" ")
    end

    # @param key [String, Symbol]
    # @return [Boolean] whether the player's language, or the fallback, has a phrase for it
    def key?(key) = !find(key.to_s, nil, 1).nil?

    # @param language [Symbol]
    # @return [Array<String>] the keys that the game has in the fallback language, and not in this one
    def missing(language) = keys_of(@fallback) - keys_of(language)

    # @api private
    # @param language [Symbol]
    # @return [void]
    def check(language)
      return if language == @fallback || catalogs("locales", language).any? || catalogs("locales/wisp", language).any?

      raise ArgumentError, "there is no language :#{language}, only #{languages.inspect}. " \
                           "Add the file locales/#{language}.json"
    end

    # @api private
    # @param key [String, Symbol]
    # @param options [Hash{Symbol => Object}]
    # @return [String]
    def translate(key, options)
      Mistakes.wrong_type("t: the key", "a string", key) unless key.is_a?(String) || key.is_a?(Symbol)
      count = options[:count]
      Mistakes.wrong_type("t: count", "a number", count) unless count.nil? || count.is_a?(Numeric)
      pattern = find(key.to_s, options[:context], count) || untranslated(key.to_s, options)
      words = fill_in(pattern, key, options)
      @recent.shift if @recent.size >= REMEMBERED
      @recent << Phrase.new(words, key, options)
      words
    end

    # If the words have just come from `t`, has the property follow the language from now on.
    # @api private
    # @param component [Component]
    # @param property [Symbol]
    # @param words [String]
    # @return [void]
    def follow(component, property, words)
      phrase = @recent.find { |recent| recent.words.equal?(words) }
      return unless phrase && component.respond_to?(property)

      component.wisp_life.stage.links << LivePhrase.new(component, property, phrase)
    end

    # @api private
    # @param folder [String]
    # @param language [Symbol]
    # @return [Array<JsonCatalog, GettextCatalog>]
    def catalogs(folder, language)
      name = "#{folder}/#{language}"
      @catalogs[name] ||= [(JsonCatalog.new("#{name}.json", language) if File.exist?("#{name}.json")),
                           (GettextCatalog.read("#{name}.po") if File.exist?("#{name}.po"))].compact
    end

    private

    def find(key, context, count)
      chain.each do |catalog|
        found = catalog.find(key, context, count)
        return found if found
      end
      nil
    end

    # The catalogues to try, in order: :pt_BR, :pt, the fallback, and in each the game's before the engine's.
    def chain
      @chains[language] ||= begin
        wanted = [language, language.to_s.split("_").first.to_sym, @fallback].uniq
        wanted.flat_map { |each| catalogs("locales", each) + catalogs("locales/wisp", each) } +
          catalogs("locales/wisp", :en)
      end
    end

    def keys_of(language) = catalogs("locales", language).flat_map(&:keys)

    # A game without a catalogue in its own language uses its sentences as the keys.
    def untranslated(key, options)
      warn_of(key) if catalogs("locales", @fallback).any?
      options[:plural] && options[:count] != 1 ? options[:plural] : key
    end

    def warn_of(key)
      return if @warned.key?(key) || @warned.size >= MOST_WARNINGS

      @warned[key] = true
      nearest = Native.nearest_name(key, keys_of(@fallback))
      sentence = "no catalogue has the key #{key.inspect}#{". Did you mean #{nearest.inspect}?" if nearest}"
      Native.write_error("#{[Native.caller_line, sentence].compact.join(": ")}\n")
    end

    def fill_in(pattern, key, options)
      return pattern.dup unless pattern.include?("%{")

      first, *rest = pattern.split("%{", -1)
      rest.reduce(first) do |words, part|
        name, brace, after = part.partition("}")
        next "#{words}%{#{part}" if brace.empty?

        value = options.fetch(name.to_sym) { raise ArgumentError, "t(#{key.inspect}) needs the keyword #{name}:" }
        "#{words}#{value}#{after}"
      end
    end
  end

  # The game block's word for it.
  class Project
    # The language that the game is written in. It is :en unless this says otherwise.
    # @param name [Symbol]
    # @return [void]
    def language(name)
      Wisp.locale.fallback = name
    end
  end
end

# The words for translating.
module Kernel
  # A phrase in the player's language, from the game's locales/ folder. Without one, the key itself.
  # @param key [String, Symbol]
  # @param options [Hash{Symbol => Object}] a value for each `%{name}` in the phrase. `count:` also picks the plural
  #   form, `context:` tells two meanings of a key apart, and `plural:` is the plural of a key that is a sentence
  # @return [String]
  def t(key, **options) = Wisp.locale.translate(key, options)

  # @return [Wisp::Locale]
  def locale = Wisp.locale
end
