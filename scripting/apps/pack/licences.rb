# The licences of what a pack holds besides the game. Those of libraries and fonts come from their Debian packages.
class Licences
  COMMON = %r{/usr/share/common-licenses/[\w.-]*\w}
  INTRODUCTION = <<~TEXT.freeze
    This game runs on Wisp (wisp.txt), which holds mruby (mruby.txt) and code from the projects in built-in/.
    The libraries and fonts below are unchanged copies from a distribution's packages. Each package's licence is
    in NAME.txt, and those that they refer to in /usr/share/common-licenses are in common/. You may replace any
    library with your own build. `apt-get source NAME=VERSION` fetches the source package that is named here.
  TEXT

  # @param files [Array<String>] the system's files that are packed
  def initialize(files)
    @files = files
  end

  # @param folder [String]
  # @return [void]
  def write(folder)
    copy_own(folder)
    packages = @files.group_by { |file| package_of(file) }
    unknown = packages.delete(nil)
    packages.each_key { |package| Disk.copy(copyright_of(package), File.join(folder, "#{package}.txt")) }
    copy_common(folder)
    lines = packages.sort.map { |package, files| "#{package} (#{source_of(package)}): #{names_of(files)}\n" }
    File.write(File.join(folder, "README.txt"), "#{INTRODUCTION}\n#{lines.join}")
    warn "wisp: no licence was found for #{names_of(unknown)}. Add theirs to licences/ before you publish" if unknown
  end

  private

  def names_of(files) = files.map { |file| File.basename(file) }.join(", ")
  def copyright_of(package) = "/usr/share/doc/#{package}/copyright"

  # The build puts them beside the executable, and installing puts them with Wisp's other files.
  def copy_own(folder)
    places = [Disk.wisp_folder, File.dirname(Wisp::Native.places[:executable])].map { |at| File.join(at, "licences") }
    own = places.find { |place| Disk.folder?(place) }
    raise Refusal, "Wisp's licences are missing from #{places.first}. Install it again." unless own

    Disk.files_in(own).each { |name| Disk.copy(File.join(own, name), File.join(folder, name)) }
  end

  def copy_common(folder)
    texts = Disk.files_in(folder).map { |name| File.read(File.join(folder, name)) }
    texts.flat_map { |text| text.scan(COMMON) }.uniq.each do |file|
      Disk.copy(file, File.join(folder, "common", File.basename(file))) if Disk.file?(file)
    end
  end

  def package_of(file)
    package = spellings_of(file).filter_map { |path| owners[path] }.first
    package if package && Disk.file?(copyright_of(package))
  end

  # /lib is a link to /usr/lib, and a package may list its files under either.
  def spellings_of(file)
    real = Disk.absolute(file)
    [real, real.delete_prefix("/usr")]
  end

  def owners
    @owners ||= begin
      answer = Wisp::Native.run_program(["dpkg-query", "--search", *@files.flat_map { spellings_of(_1) }], false)
      answer.scan(%r{^([a-z0-9][a-z0-9+.-]+)(?::\w+)?: (/.*)$}).to_h(&:reverse)
    end
  end

  def source_of(package)
    @sources ||= begin
      layout = "--showformat=${Package} ${source:Package}=${source:Version}\n"
      answer = Wisp::Native.run_program(["dpkg-query", "--show", layout, *owners.values.uniq], false)
      answer.scan(/^(\S+) (\S+)$/).to_h
    end
    @sources[package]
  end
end
