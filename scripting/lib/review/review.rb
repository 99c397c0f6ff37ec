module Wisp
  # Reads a game's source for mistakes. The rules report only what they are sure of: where `self`, a name or a moment
  # cannot be worked out, they say nothing.
  # @api private
  module Review
    extend self

    # What would go wrong without a word. Every run looks for these.
    SILENT = [LocalRule, InstanceVariableRule, StillTextRule, EventRule, FilterRule, MethodRule, VectorRule, SlipRule,
              MomentRule].freeze
    # What would raise, or be reported, once its line runs. Only `wisp check` looks for these.
    LOUD = [ReferenceRule, SpellingRule, AssetRule, TranslationRule].freeze

    # @param rules [Array<Class>]
    # @param program [Program]
    # @return [Array<Finding>] in the files that have been loaded
    def findings(rules = SILENT, program = Program.new(Native.loaded_files))
      rules.each { |rule| rule.new(program).run }
      in_order(program.findings)
    end

    # A game may have changed Ruby's own classes in a way that trips the rules up, and must start all the same.
    # @return [String] a line for each silent mistake
    def warnings
      findings.map { |each| "#{each.file}:#{each.line}: warning: #{each.message}\n" }.join
    rescue StandardError, SystemStackError
      ""
    end

    # @param failure [Array(String, Integer, String), nil] the file, line and message of what stopped the game loading
    # @param whole_folder [Boolean] whether the other Ruby files in its folder are the game's too
    # @return [String] a line for each problem
    def check(failure, whole_folder:)
      found = failure ? [Finding.new(*failure)] : findings(SILENT + LOUD) + no_scene
      found += ruby_files.filter_map { |file| syntax_error_in(file) } if whole_folder
      in_order(found).map { |each| "#{each.file}:#{each.line}: #{each.message.tr("\n", " ")}\n" }.join
    end

    private

    def in_order(found) = found.uniq(&:to_a).sort_by(&:to_a)

    # What is under assets/ makes art, and may be meant for another Ruby.
    def ruby_files = Dir.glob("**/*.rb").reject { |file| file.start_with?("assets/") }

    def syntax_error_in(file)
      source = Native.read_source(file)
      Finding.new(file, *SyntaxAdvice.new(source).explain) if Native.syntax_error(source)
    rescue FileError => e
      Finding.new(file, 1, e.message)
    end

    def no_scene
      Wisp.project.opening_scene if SCENES.names.empty? && !Wisp.project.first_scene
      []
    rescue StateError => e
      [Finding.new(Native.loaded_files.min_by(&:size), 1, e.message)]
    end
  end
end
