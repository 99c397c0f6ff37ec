# Names of files. They use / on every system.
module File
  # @param parts [Array<String>]
  # @return [String]
  def self.join(*parts)
    path = parts.flatten.join("/")
    path = path.gsub("//", "/") while path.include?("//")
    path
  end

  # @param path [String]
  # @return [String] its folder
  def self.dirname(path)
    slash = path.rindex("/")
    return "." unless slash

    slash.zero? ? "/" : path[0...slash]
  end

  # @param path [String]
  # @param ending [String] to take off
  # @return [String] its last part
  def self.basename(path, ending = "")
    name = path.split("/").last.to_s
    name.delete_suffix(ending == ".*" ? extname(name) : ending)
  end

  # @param path [String]
  # @return [String] such as ".png"
  def self.extname(path)
    name = path.split("/").last.to_s
    dot = name.rindex(".")
    dot&.positive? ? name[dot..] : ""
  end

  # @param name [String]
  # @param chomp [Boolean] whether to take off the line ends
  # @return [Array<String>]
  def self.readlines(name, chomp: false)
    lines = read(name).lines
    chomp ? lines.map(&:chomp) : lines
  end

  # @param name [String]
  # @param chomp [Boolean] whether to take off the line ends
  # @yieldparam line [String]
  # @return [Enumerator, Array<String>]
  def self.foreach(name, chomp: false, &block) = readlines(name, chomp: chomp).each(&block)

  # Reads or writes a file bit by bit. What is written replaces the file in one step, when it is closed.
  # @param name [String]
  # @param mode [String] "r" reads, "w" writes and "a" adds to the end
  # @yieldparam file [StringIO] which is closed when the block ends. If the block raises, the file stays as it was
  # @return [StringIO, Object] the file, or what the block gave
  def self.open(name, mode = "r")
    Wisp::Parts.load("stringio")
    file = Wisp::OpenFile.new(name, mode)
    return file unless block_given?

    begin
      yield file
    rescue Exception # rubocop:disable Lint/RescueException -- it is raised again
      file = nil
      raise
    ensure
      file&.close
    end
  end

  # @param name [String]
  # @return [Integer] in bytes
  def self.size(name) = binread(name).bytesize

  # @param name [String]
  # @return [Boolean] whether it is a file that `read` would find
  def self.file?(name) = exist?(name)

  # @param name [String]
  # @return [Boolean] whether it is a folder that `Dir` can list
  def self.directory?(name) = Dir.exist?(name)
end
