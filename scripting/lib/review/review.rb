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

    @told = {}

    # @param rules [Array<Class>]
    # @param program [Program]
    # @return [Array<Finding>] in the files that have been loaded
    def findings(rules = SILENT, program = Program.new(Native.loaded_files))
      rules.each { |rule| rule.new(program).run }
      in_order(program.findings)
    end

    # Tells of the silent mistakes in the files as they are now. Each is told once, however often this is called.
    # @param on_screen [Boolean] as well as on standard error
    # @return [nil]
    def announce(on_screen:)
      @current = silent_mistakes
      fresh = @current.reject { |finding| @told.key?(identity(finding)) }
      fresh.each { |finding| Native.write_error("#{finding.file}:#{finding.line}: warning: #{finding.message}\n") }
      @told = @current.to_h { |finding| [identity(finding), @told.fetch(identity(finding), :shown)] }
      show_banner if on_screen
      nil
    end

    # @param finding [Finding] that the player has read
    # @return [void]
    def dismiss(finding)
      @told[identity(finding)] = :dismissed
      show_banner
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

    # An edit above a mistake moves it to another line, and does not make it a new one.
    def identity(finding) = [finding.file, finding.message]
    def show_banner = Banner.show(@current.reject { |finding| @told[identity(finding)] == :dismissed })

    # A game may have changed Ruby's own classes in a way that trips the rules up, and must start all the same.
    def silent_mistakes
      findings
    rescue StandardError, SystemStackError
      []
    end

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
