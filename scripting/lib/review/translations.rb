module Wisp
  module Review
    # Phrases that a language lacks, and `%{names}` that differ between languages or that a call does not fill.
    # @api private
    class TranslationRule < Rule
      # Between them these pick every plural form of every language.
      COUNTS = [0, 1, 2, 3, 5, 11, 21, 100, 1.5].freeze

      # @return [void]
      def run
        @locale = Wisp.locale
        @catalogs = @locale.languages.to_h { |language| [language, read(language)] }
        @main = @catalogs[@locale.fallback]
        calls = @program.engine_calls(:t).select { |call| key_of(call) }
        calls.each { |call| check_call(call, key_of(call)) }
        @contexts = calls.to_h { |call| [key_of(call), call.keywords[:context]&.name] }
        (@catalogs.keys - [@locale.fallback]).each { |language| check_language(language) }
      end

      private

      # Without a catalogue in the game's own language, its sentences are the keys.
      def keys = @main.any? ? @main.flat_map(&:keys).uniq : @contexts.keys.grep_v(/\Awisp\./)

      def key_of(call)
        key = call.arguments.first
        key && (key.string || key.symbol&.to_s)
      end

      def read(language)
        @locale.catalogs("locales", language)
      rescue FileError, ArgumentError => e
        note(language, nil, e.message)
        (@unreadable ||= []) << language
        []
      end

      def check_call(call, key)
        return if @unreadable&.include?(@locale.fallback)

        wanted = gaps(@main + @locale.catalogs("locales/wisp", :en), key, call.keywords[:context]&.name)
        return report_unknown(call, key) if wanted.nil? && @main.any?
        return if call.keywords.key?(nil)

        missing = (wanted || gaps_in(key)) - call.keywords.keys.map(&:to_s)
        report call, "t(#{key.inspect}) needs the keyword #{missing.first}:" if missing.any?
      end

      def report_unknown(call, key)
        return if call.keywords.key?(:context) && !call.keywords[:context].name

        nearest = Mistakes.nearest(key, @main.flat_map(&:keys))
        advice = nearest ? "Did you mean #{nearest.inspect}?" : "Add it to #{file_of(@locale.fallback)}"
        report call, "no catalogue has the key #{key.inspect}. #{advice}"
      end

      def check_language(language)
        return if @unreadable&.include?(language) || @catalogs[language].empty?

        base = language.to_s.split("_").first.to_sym
        catalogs = @catalogs[language] + @catalogs.fetch(base, [])
        keys.each do |key|
          found = gaps(catalogs, key, @contexts[key])
          next compare(language, key, found) if found
          next if base == @locale.fallback || catalogs.any? { |catalog| catalog.keys.include?(key) }

          note language, nil, "there is no translation of #{key.inspect}"
        end
      end

      # A language may spell the count out, or need it where another does not.
      def compare(language, key, found)
        wanted = gaps(@main, key, @contexts[key]) || gaps_in(key)
        return if (found - ["count"]).sort == (wanted - ["count"]).sort

        note language, key, "the placeholders of #{key.inspect} are #{listed(found)} here, " \
                            "but #{listed(wanted)} in :#{@locale.fallback}"
      end

      def listed(names) = names.empty? ? "none" : names.map { |name| "%{#{name}}" }.join(" ")

      # The names in a phrase's `%{...}`, in any of its forms; nil if there is no such phrase.
      def gaps(catalogs, key, context)
        catalogs.each do |catalog|
          forms = COUNTS.filter_map { |count| catalog.find(key, context, count) }
          return forms.uniq.flat_map { |form| gaps_in(form) }.uniq if forms.any?
        end
        nil
      end

      def gaps_in(phrase) = phrase.scan(/%\{([^}]*)\}/).flatten.uniq

      def file_of(language)
        Native.find_file(["locales/#{language}.json", "locales/#{language}.po"].find { |name| File.exist?(name) })
      end

      def note(language, key, message)
        file = file_of(language)
        @program.findings << Finding.new(file, key ? line_of(file, key) : 1, message)
      end

      # "menu.play" may be written whole, or as "play" somewhere after "menu".
      def line_of(file, key)
        lines = Native.read_source(file).lines
        parts = lines.any? { |line| line.include?("\"#{key}\"") } ? [key] : key.split(".")
        found = 0
        parts.each { |part| found += lines.drop(found).index { |line| line.include?("\"#{part}\"") } || 0 }
        found + 1
      end
    end
  end
end
