# A game or an example, described by its folder: the first line of game.rb, and assets/cover.png if it has one.
class Entry
  # @return [Array<Entry>]
  def self.all
    Wisp::Native.bundled_games.map { |folder| new(folder) }
  end

  # @param folder [String]
  def initialize(folder)
    @folder = folder
  end

  # @return [String] its folder's
  def name = File.basename(@folder)

  # @return [Boolean]
  def example? = File.basename(File.dirname(@folder)) == "examples"

  # @return [String] a game's own title, or an example's name
  def title
    declaration = lines.find { |line| line.start_with?("game \"") } unless example?
    declaration ? declaration.split("\"")[1] : name.tr("_", " ").capitalize
  end

  # @return [String]
  def description
    lines.first.to_s.start_with?("#") ? lines.first.delete_prefix("#").strip : ""
  end

  # @return [String, nil] the file of its picture
  def cover
    ["assets/cover.png", "screenshot.png"].map { |name| File.join(@folder, name) }.find { |file| File.exist?(file) }
  end

  # @return [String] what starts it from a terminal
  def command = "wisp #{example? ? "docs/examples/#{name}" : name}"

  # @return [void]
  def launch = Wisp::Native.launch(@folder)

  private

  def lines
    @lines ||= File.readlines(File.join(@folder, "game.rb"))
  end
end
