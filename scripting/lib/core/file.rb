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
end
