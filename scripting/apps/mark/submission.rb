# What one student handed in: a game's folder, or only its game.rb under the student's name.
class Submission
  # The lesson's own tests do the marking, and the rest is of no use to it.
  LEFT_OUT = %r{\Atests\z|(\A|/)(\.|__MACOSX\z)}

  # @param folder [String]
  # @return [Array<Submission>] in the order of their names
  def self.all_in(folder)
    path = Disk.absolute(folder)
    raise Refusal, "There is no folder #{folder}." unless Disk.folder?(path)
    raise Refusal, "#{folder} is one game. Name the folder that holds the whole class's." if
      Disk.file?(File.join(path, "game.rb"))

    names = Dir.children(path).reject { |name| name.start_with?(".", "__MACOSX") || name.end_with?(".csv") }
    raise Refusal, "There is nothing to mark in #{folder}." if names.empty?

    names.sort.map { |name| new(File.join(path, name)) }
  end

  # @param path [String]
  def initialize(path)
    @path = path
  end

  # @return [String]
  def student = File.basename(@path).delete_suffix(".rb")

  # @return [Hash{String => String}] each file of the game, and where it is. Raises a Refusal if there is no one game
  def files
    return { "game.rb" => @path } if Disk.file?(@path) && @path.end_with?(".rb")
    raise Refusal, "This is not a folder or a Ruby file. If it is an archive, unpack it." unless Disk.folder?(@path)

    game = game_folder
    names = Disk.files_in(game) { |name| wanted?(name) }
    names.to_h { |name| [name, File.join(game, name)] }.select { |_name, file| plain_file?(file) }
  end

  private

  def wanted?(name) = name.valid_encoding? && !name.match?(LEFT_OUT)

  # A link could lead to any file of the teacher's.
  def plain_file?(file) = Disk.file?(file) && Disk.absolute(file) == file

  # An archive often unpacks into a folder of its own. A packed game inside the project is not the project.
  def game_folder
    folder = Disk.absolute(@path)
    scripts = Disk.files_in(folder) { |name| wanted?(name) }.select { |name| File.basename(name) == "game.rb" }
    scripts.select! { |name| plain_file?(File.join(folder, name)) }
    raise Refusal, "There is no game.rb in this folder." if scripts.empty?

    outermost = scripts.group_by { |name| name.count("/") }.min_by(&:first).last
    raise Refusal, "There are several games in this folder: #{outermost.sort.join(", ")}." if outermost.size > 1

    File.dirname(File.join(folder, outermost.first))
  end
end
