# Where a pack goes: a folder or a .tar.gz. It replaces an earlier pack, and nothing else.
class Destination
  ARCHIVE = /\.(tar\.gz|tgz)\z/

  # @return [String]
  attr_reader :path

  # @param given [String] by the user, or empty
  # @param name [String] the game's
  # @param game_folder [String]
  def initialize(given, name:, game_folder:)
    @path = Disk.absolute(given.empty? ? File.join(usual_folder(game_folder), "#{name}-linux") : given)
    Disk.check_name(@path)
    raise Refusal, "An archive's name must end in .tar.gz." if @path.match?(/\.(zip|tar|gz|xz|7z)\z/) && !archive?
    raise Refusal, "The pack needs a folder of its own, not the current one." if @path == Disk.current_folder
    return if replaceable?

    raise Refusal, "#{Disk.abbreviated(@path)} holds something that `wisp pack` did not put there, so it stays as " \
                   "it is. Move it, or choose another place with --output."
  end

  # @return [Boolean]
  def archive? = @path.match?(ARCHIVE)

  # The pack is made beside its place and then moved in, so a failure leaves an earlier one whole.
  # @yieldparam folder [String] to write the pack into
  # @return [void]
  def fill
    workshop = File.join(File.dirname(@path), ".wisp-pack-#{rand(1 << 32)}")
    name = File.basename(@path).sub(ARCHIVE, "")
    raise Refusal, "The archive needs a name before its ending." if name.empty?

    Wisp::Native.make_folders(workshop)
    begin
      yield File.join(workshop, name)
      made = archive? ? compress(workshop, name) : File.join(workshop, name)
      Wisp::Native.remove_all(@path) unless archive?
      Wisp::Native.move_file(made, @path)
    ensure
      Wisp::Native.remove_all(workshop)
    end
  end

  private

  # Inside the game's folder, the pack's copy of the code would be taken for a part of the game.
  def usual_folder(game_folder)
    here = Disk.current_folder
    Disk.inside?(here, game_folder) && Disk.file?(File.join(game_folder, "game.rb")) ? File.dirname(game_folder) : here
  end

  def replaceable?
    return Disk.kind(@path).nil? || own_archive? if archive?

    Disk.vacant?(@path) || own_folder?
  end

  def own_archive?
    Disk.file?(@path) && Wisp::Native.run_program(["tar", "-tzf", @path], false).include?("/#{Pack::RECORD}\n")
  end

  # A file that someone has added or changed since would be lost.
  def own_folder?
    record = JSON.parse(File.read(File.join(@path, Pack::RECORD)))
    return false unless record.is_a?(Hash) && record["files"].is_a?(Hash)

    (Disk.files_in(@path) - [Pack::RECORD]).all? { |name| record["files"][name] == Pack.digest(@path, name) }
  rescue Wisp::FileError, JSON::ParserError
    false
  end

  def compress(workshop, name)
    archive = File.join(workshop, "#{name}.tar.gz")
    options = ["--owner=0", "--group=0", "--numeric-owner", "--mode=go+rX", "--sort=name"]
    Wisp::Native.run_program(["tar", "-czf", archive, *options, "-C", workshop, "--", name], true)
    archive
  end
end
