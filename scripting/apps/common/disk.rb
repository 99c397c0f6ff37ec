# A refusal that the user can act on. Its message is a whole sentence, shown without a backtrace.
class Refusal < StandardError; end

# Files and folders anywhere on the computer, for Wisp's own tools.
module Disk
  extend self

  Native = Wisp::Native

  # @return [String] the folder that holds Wisp's assets/, games/ and scripting/
  def wisp_folder = Native.places[:wisp]

  # @return [String] where the user started Wisp
  def current_folder = Native.places[:current]

  # @return [String]
  def home_folder = folder?(Native.places[:home]) ? absolute(Native.places[:home]) : current_folder

  # @param path [String] from the current folder; it need not exist
  # @return [String] from the root, with no links or dots in it
  def absolute(path) = Native.real_path(path)

  # @param path [String]
  # @return [Symbol, nil] :file, :folder, :linked_folder or :other; nil if there is nothing of that name
  def kind(path) = Native.kind_of_file(path)

  # @param path [String]
  # @return [Boolean]
  def file?(path) = kind(path) == :file

  # @param path [String]
  # @return [Boolean]
  def folder?(path) = [:folder, :linked_folder].include?(kind(path))

  # @param path [String]
  # @return [Boolean] whether a folder can go there without replacing anything
  def vacant?(path) = kind(path).nil? || (folder?(path) && Dir.empty?(path))

  # @param path [String]
  # @param folder [String]
  # @return [Boolean] also for the folder itself
  def inside?(path, folder) = "#{path}/".start_with?(File.join(folder, "/"))

  # @param folder [String]
  # @param within [String, nil] one of its folders, to list only that
  # @yieldparam name [String] of a file or a folder, from `folder`; the block says whether to take it
  # @return [Array<String>] the files at any depth, named from `folder`. Links to folders are not entered
  def files_in(folder, within = nil, &wanted)
    Dir.children(File.join([folder, within].compact)).flat_map do |child|
      name = [within, child].compact.join("/")
      next [] if wanted && !wanted.call(name)

      kind(File.join(folder, name)) == :folder ? files_in(folder, name, &wanted) : [name]
    end
  end

  # @param folder [String]
  # @return [Hash{String => String}] the files at any depth: each one's name from the folder, and its whole path
  def index(folder) = files_in(folder).to_h { |name| [name, File.join(folder, name)] }

  # @param from [String]
  # @param to [String] a file that does not exist yet; its folders are made
  # @return [void]
  def copy(from, to)
    Native.make_folders(File.dirname(to))
    Native.copy_file(from, to)
  end

  # @param path [String]
  # @return [String] with ~ for the home folder
  def abbreviated(path)
    home = home_folder
    home != "/" && inside?(path, home) ? "~#{path.delete_prefix(home)}" : path
  end

  # @param word [String]
  # @return [String] as a shell needs it
  def quoted(word)
    word.match?(%r{\A[\w./+-]+\z}) ? word : "'#{word.gsub("'") { "'\\''" }}'"
  end

  # @param name [String] for a folder
  # @return [void] raises a Refusal if Wisp or the system could not use it
  def check_name(name)
    longest = 200
    raise Refusal, "The game needs a name." if name.strip.empty?
    raise Refusal, "That name is too long: it may have #{longest} bytes." if File.basename(name).bytesize > longest
    raise Refusal, "That name is not UTF-8 text. Choose another." unless name.valid_encoding?
    raise Refusal, "A name cannot hold a backslash, a tab or a line break." if name.match?(/[\\[:cntrl:]]/)
  end
end
