# The Ruby files of the game that is being edited. Their text is the one truth: every edit is a new text, and undo is a
# stack of texts.
class Workspace
  Step = Struct.new(:texts, :label, :selection)
  MOST_STEPS = 500
  NOT_THE_GAMES = %r{(?:\A|/)\.|\A(?:tests|bench|assets/source)\z}

  attr_reader :folder, :script, :drafts
  # @return [Hash{String => String}] by the name of the file
  attr_reader :texts
  # @return [Hash{String => String}] as they are on the disk
  attr_reader :saved
  # @return [Array<String>] the files that have changed both here and on the disk
  attr_reader :conflicts

  # @param script [String] the path of its game.rb
  def initialize(script)
    @folder = Disk.absolute(File.dirname(script))
    @script = File.basename(script)
    @saved = read_disk
    @texts = @saved
    @stamps = read_stamps
    @files = {}
    @done, @undone, @conflicts = [], [], []
    @drafts = Drafts.new(path(@script))
  end

  # @param name [String]
  # @return [String]
  def path(name) = File.join(@folder, name)

  # @return [Array<String>] every file of the game, also those that are not Ruby
  def listing
    whole_folder = @script == "game.rb"
    Disk.files_in(@folder) do |name|
      next false unless inside?(name)

      !name.match?(NOT_THE_GAMES) && (whole_folder || name.start_with?("assets") || Disk.file?(path(name)))
    end
  end

  # @param name [String]
  # @param text [String]
  # @return [SourceFile]
  def file(name, text = @texts.fetch(name))
    @files[name] = SourceFile.new(name, text) unless @files[name]&.text == text
    @files[name]
  end

  # @param splices [Array<Splice>]
  # @return [Hash{String => String}] the texts as they would be
  def texts_after(splices)
    @texts.merge(splices.group_by(&:file).to_h { |name, own| [name, Splice.apply(@texts.fetch(name), own)] })
  end

  # @param texts [Hash{String => String}]
  # @param label [String] what was done
  # @param selection [Array] to bring back when it is undone
  # @return [void]
  def commit(texts, label, selection)
    @done = @done.last(MOST_STEPS - 1) << Step.new(@texts, label, selection)
    @undone = []
    become(texts)
  end

  # Makes the last two edits one step of undo.
  # @return [void]
  def join_last_steps = @done.pop

  # @param selection [Array]
  # @return [Step, nil]
  def undo(selection) = travel(@done, @undone, selection)

  # (see #undo)
  def redo(selection) = travel(@undone, @done, selection)

  # @return [Boolean]
  def undo? = @done.any?

  # @return [Boolean]
  def redo? = @undone.any?

  # @return [Array<String>]
  def unsaved = @texts.keys.reject { |name| @texts[name] == @saved[name] }

  # @return [Array<String>] the files that it wrote
  def save
    look_at_disk
    raise Refusal, "#{@conflicts.first} has changed on the disk. Choose which to keep." if @conflicts.any?

    locked = unsaved.find { |name| Wisp::Native.read_only?(path(name)) }
    raise Refusal, "#{locked} is read-only, so nothing was saved." if locked

    unsaved.each do |name|
      File.write(Disk.absolute(path(name)), @texts[name])
      @saved = @saved.merge(name => @texts[name])
    end
  ensure
    become(@texts)
  end

  # Takes in what was changed outside, or notes a conflict.
  # @return [Array<String>] the files that it took in
  def look_at_disk
    disk = read_disk
    changed = (disk.keys | @saved.keys).reject { |name| disk[name] == @saved[name] }
    @conflicts = (changed & unsaved).reject { |name| disk[name] == @texts[name] }
    (changed - @conflicts).each { |name| take(name, disk[name]) }
  end

  # @return [Array<String>] the pictures, maps and other files that have changed since it was last asked
  def changed_assets
    before, @stamps = @stamps, read_stamps
    (before.keys | @stamps.keys).reject { |name| before[name] == @stamps[name] }
  end

  # @param name [String] one of the conflicts
  # @param keep [Symbol] :mine, which the next save will write, or :theirs
  # @return [void]
  def resolve(name, keep)
    @conflicts -= [name]
    return take(name, read_disk[name]) if keep == :theirs

    @saved = @saved.merge(name => read_disk[name]).compact
    become(@texts)
  end

  # Brings back what was not saved when the editor last ended without asking.
  # @return [Array<String>] those files
  def recover
    drafts = @drafts.read.reject { |name, draft| draft.text == @saved[name] }
    return [] if drafts.empty?

    commit(@texts.merge(drafts.transform_values(&:text)), "Recovery", [])
    @saved = @saved.merge(drafts.transform_values(&:base))
    become(@texts)
    look_at_disk
    drafts.keys
  end

  # @return [void]
  def forget_drafts = @drafts.write({})

  private

  # The editor may touch any file, so it must not read or write for the game what a link of the game's leads out to.
  def inside?(name) = Disk.inside?(Disk.absolute(path(name)), @folder)

  def read_stamps = listing.grep_v(/\.rb\z/).to_h { |name| [name, Wisp::Native.file_stamp(path(name))] }

  def read_disk
    listing.select { |name| name.end_with?(".rb") && Disk.file?(path(name)) }.to_h do |name|
      [name, File.binread(path(name))]
    rescue Wisp::FileError
      [name, @saved&.[](name)]
    end.compact
  end

  def travel(from, to, selection)
    step = from.pop
    return unless step

    to << Step.new(@texts, step.label, selection)
    become(step.texts)
    step
  end

  # Undo must not take back what somebody wrote elsewhere.
  def take(name, text)
    @saved = @saved.merge(name => text).compact
    if (@done + @undone).all? { |step| step.texts[name] == @texts[name] }
      (@done + @undone).each { |step| step.texts = step.texts.merge(name => text).compact }
    else
      @done, @undone = [], []
    end
    become(@texts.merge(name => text).compact)
  end

  def become(texts)
    @texts = texts
    @drafts.write(unsaved.to_h { |name| [name, Drafts::Draft.new(@saved[name].to_s, @texts[name])] })
  end
end
