# The calls that may make something visible. In the copy of the game that the editor shows, each is renamed to a
# method of its own, which notes what the call made. So every component and object is known by its exact call.
class Sites
  COMPONENTS = %w[block rect circle line polygon text image world button item toggle slider choice text_input table
                  progress_bar panel scroll tabs tab list menu message_log].freeze
  PARTS = %w[sprite render body light emitter script].freeze
  VERBS = (COMPONENTS + PARTS + %w[spawn tilemap]).freeze
  # A game's own verb passes its keywords on: `def label(words, **properties)`.
  OWN_VERB = /^\s*def (?:self\.)?(\w+)\([^\n]*\*\*/

  Renamed = Struct.new(:file, :calls, :text)

  def initialize
    @verbs_of = {}
    @renamed = {}
  end

  # @param workspace [Workspace]
  # @param texts [Hash{String => String}]
  # @return [Array<Renamed>] the files that have such calls. A site is a place in this list and a place in `calls`
  def rename(workspace, texts)
    files = texts.map { |name, text| workspace.file(name, text) }
    learn(VERBS | (files.flat_map { |file| own_verbs(file) } - %w[setup initialize]))
    files.each_with_index.map do |file, number|
      known = @renamed[[file.name, number]]
      known&.file.equal?(file) ? known : @renamed[[file.name, number]] = renamed(file, number)
    end
  end

  private

  def own_verbs(file)
    known = @verbs_of[file.name]
    known = @verbs_of[file.name] = [file, file.text.scrub.scan(OWN_VERB).flatten] unless known&.first.equal?(file)
    known.last
  end

  def learn(verbs)
    return if @verbs == Set.new(verbs)

    @verbs = Set.new(verbs)
    @mention = /^[^#\n]*?\b(?:#{verbs.join("|")})(?:\(| [^=])/
    @renamed.clear
  end

  def renamed(file, number)
    calls = file.text.scrub.match?(@mention) && file.understood? ? file.calls(@verbs) : []
    splices = calls.each_with_index.map do |call, index|
      Splice.new(file.name, call.token.start, call.token.stop, "wisp_site_#{number}_#{index}")
    end
    Renamed.new(file, calls, Splice.apply(file.text, splices))
  end
end
