require_relative "../common/disk"
require_relative "../common/recent"
require_relative "../common/summary"

# A game to start from. Every folder of scripting/templates/ that has a game.rb is one.
class Template < Summary
  STUBS = ".wisp/stubs".freeze
  # Solargraph is the language server that reads YARD comments.
  EXTRAS = {
    ".solargraph.yml" => <<~YAML,
      # Gives an editor with Solargraph completion and help for Wisp's words.
      include:
        - "**/*.rb"
        - "#{STUBS}/*.rb"
      exclude: []
      reporters: []
    YAML
    ".gitignore" => "/.wisp/\n/tests/failures/\n"
  }.freeze

  # @return [Array<Template>] in the order of their names
  def self.all
    shelf = File.join(Disk.wisp_folder, "scripting/templates")
    Dir.glob("*/game.rb", base: shelf).map { |script| new(File.join(shelf, File.dirname(script))) }
  end

  # @param name [String]
  # @return [Template] raises a Refusal with the choices if there is none
  def self.named(name)
    known = all + Lesson.all + Lesson.all.map(&:solution)
    found = known.find { |template| template.name == name }
    return found if found

    nearest = Wisp::Native.nearest_name(name, known.map(&:name))
    question = " Did you mean #{nearest}?" if nearest
    choices = (all + Lesson.all).map { |template| "  #{template.name.ljust(12)}#{template.description}" }
    raise Refusal, ["There is no template \"#{name}\".#{question} The templates are:", *choices].join("\n")
  end

  # @return [Hash{String => String}] each file of a new game, and the file that it is a copy of
  def originals = Disk.index(folder)

  # Makes a game from it, and adds that to the recent projects. If this fails, nothing is left behind.
  # @param path [String] a folder that is new or empty
  # @return [String] the game's folder
  def create(path)
    Disk.check_name(path)
    target = Disk.absolute(path)
    Disk.check_name(target)
    raise Refusal, "#{File.basename(target)} is there already, and Wisp overwrites nothing. Choose another name." unless
      Disk.vacant?(target)

    fill(target)
    Recent.add(target)
    target
  end

  private

  def fill(target)
    existed = Disk.folder?(target)
    Wisp::Native.make_folders(target)
    begin
      write_files(target)
    rescue Wisp::FileError
      written = existed ? Dir.children(target).map { |child| File.join(target, child) } : [target]
      written.each { |path| Wisp::Native.remove_all(path) }
      raise
    end
  end

  def write_files(target)
    originals.each { |name, original| Disk.copy(original, File.join(target, name)) }
    stubs = File.join(Disk.wisp_folder, "scripting/stubs")
    copy_files(stubs, File.join(target, STUBS)) if Disk.folder?(stubs)
    EXTRAS.each { |name, text| File.write(File.join(target, name), text) }

    title = Summary.title_for(File.basename(target))
    replace_in(File.join(target, "game.rb"), DECLARATION, "game #{title.inspect}")
    adapt_readme(File.join(target, "README.md"), title)
  end

  def adapt_readme(file, title) = replace_in(file, /\A# .*/, "# #{title}")

  def copy_files(from, to)
    Disk.files_in(from).each { |name| Disk.copy(File.join(from, name), File.join(to, name)) }
  end

  def replace_in(file, pattern, text)
    File.write(file, File.read(file).sub(pattern) { text }) if Disk.file?(file)
  end
end

require_relative "lesson"
