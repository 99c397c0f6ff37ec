# Which of a game's files its players need.
class Contents
  WORKSHOP = ["tests", "bench", "replays", "assets/source", "screenshot.png"].freeze
  # The files of editors and paint programs, backups, and archives such as an earlier pack.
  WORKING_FILE = /(_test\.rb|~|\.(aseprite|ase|xcf|psd|kra|tiled-project|tiled-session|bak|tar\.gz|zip))\z/
  TEXT_FILE = /\.(rb|json|po|txt|csv|tmx|tmj|ldtk)\z/
  QUOTED = /"([^"\n]+)"|'([^'\n]+)'/
  # What a game that is a single file takes from beside it, without naming it.
  COMPANIONS = ["assets", "locales"].freeze

  # @param script [String] the game's first file
  def initialize(script)
    @folder = File.dirname(script)
    @script = File.basename(script)
  end

  # @return [Array<String>] named from the game's folder
  def files
    @files ||= (@script == "game.rb" ? wanted_in(nil) : single_file_and_companions).select { |name| plain?(name) }
  end

  # @return [String] all its code and words, from which to tell the fonts that it needs
  def text
    files.grep(TEXT_FILE).map { |name| text_of(name) }.join
  end

  private

  def path(name) = File.join(@folder, name)

  def wanted_in(within)
    Disk.files_in(@folder, within) do |name|
      !File.basename(name).start_with?(".") && !WORKSHOP.include?(name) && !name.match?(WORKING_FILE) &&
        !Disk.file?(File.join(path(name), Pack::RECORD))
    end
  end

  def plain?(name)
    return true if Disk.file?(path(name)) && Disk.inside?(Disk.absolute(path(name)), @folder)

    warn "wisp: #{name} is left out, because it is a link to a folder or out of the game, or is no ordinary file"
    false
  end

  # Such a file may lie among anything at all, so only what it names goes with it.
  def single_file_and_companions
    found = [@script]
    # The list grows as it is read, so what those files name is found too.
    found.each { |name| found.concat(named_in(name) - found) if name.match?(/\.(rb|tmx|tsx|tmj|json|ldtk)\z/) }
    found | COMPANIONS.select { |name| Disk.folder?(path(name)) }.flat_map { |name| wanted_in(name) }
  end

  def named_in(name)
    words = text_of(name).scan(QUOTED).flatten.compact.grep_v(/\0/)
    paths = words.flat_map { |word| [path(word), File.join(File.dirname(path(name)), word)] }
    paths = paths.flat_map { |file| [file, "#{file}.rb"] }.select { |file| Disk.file?(file) }
    inside = paths.map { |file| Disk.absolute(file) }.select { |file| Disk.inside?(file, @folder) }
    inside.map { |file| file.delete_prefix(File.join(@folder, "/")) }.uniq
  end

  def text_of(name)
    File.read(path(name))
  rescue Wisp::FileError
    "" # It is no text after all, and is packed as it is.
  end
end
