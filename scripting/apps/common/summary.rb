# A game, an example or a template, as its folder describes it, without running any of it.
class Summary
  DECLARATION = /^game[ (]\s*(?:"((?:[^"\\\n]|\\.)*)"|'([^'\n]*)')/
  COVERS = ["assets/cover.png", "screenshot.png"].freeze # wisp:ok

  # @return [String]
  attr_reader :folder

  # @param name [String] such as "coin_cave"
  # @return [String] such as "Coin Cave"
  def self.title_for(name)
    words = name.split(/[\s_-]+/).reject(&:empty?)
    words.empty? ? name : words.map { |word| word[0].upcase + word[1..] }.join(" ")
  end

  # @param folder [String]
  # @param script [String] its first file
  def initialize(folder, script = "game.rb")
    @folder = folder
    @script = script
  end

  # @return [String] its folder's
  def name = File.basename(@folder)

  # @return [String] from its `game` line, or else from its name
  def title
    declared = source.match(DECLARATION)
    return declared[2] || declared[1].gsub(/\\(.)/) { |escape| escape[1] } if declared

    Summary.title_for(@script == "game.rb" ? name : File.basename(@script, ".rb"))
  end

  # @return [String] the comment on its first line
  def description = source[/\A# *(.*)/, 1].to_s.strip

  # @return [String, nil] the file of its picture
  def cover = COVERS.map { |name| File.join(@folder, name) }.find { |file| Disk.file?(file) }

  private

  def source
    @source ||= File.read(File.join(@folder, @script))
  rescue Wisp::FileError
    @source = ""
  end
end
