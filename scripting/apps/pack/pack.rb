# A game with all that it needs to run where Wisp is not installed. docs/guides/shipping.md describes the folder.
class Pack
  STARTER = "play".freeze
  RECORD = "engine/wisp-pack.json".freeze
  FORMAT = 1
  # Of the shared assets: the sources of pictures and of the pixel font.
  SOURCES = %r{\A(art|fonts/build\.rb|fonts/wisp-pixel\.txt)\z}

  # @param folder [String]
  # @param name [String] of a file in it
  # @return [String] a short text that changes when the file does
  def self.digest(folder, name) = Wisp::Native.file_digest(File.join(folder, name))

  # @param script [String] the game's first file
  # @param name [String] of its data folder
  def initialize(script, name)
    @script = script
    @name = name
    @contents = Contents.new(script)
  end

  # @return [String]
  def title = Summary.new(File.dirname(@script), File.basename(@script)).title

  # @return [String]
  def requirements = "Linux on #{Libraries.processor} with #{Libraries.glibc} or later, and OpenGL 3.3"

  # @param folder [String] a new one
  # @return [void]
  def write(folder)
    @folder = folder
    copy_files(File.dirname(@script), @contents.files, "game/#{@name}")
    system_files = write_engine
    Licences.new(system_files).write(path("licences"))
    write_starter
    File.write(path("README.txt"), readme)
    files = Disk.files_in(folder).to_h { |name| [name, Pack.digest(folder, name)] }
    File.write(path(RECORD), JSON.pretty_generate({ format: FORMAT, wisp: Wisp::VERSION, files: files }))
  end

  private

  def path(name) = File.join(@folder, name)

  def copy_files(from, names, to)
    names.each { |name| Disk.copy(File.join(from, name), path("#{to}/#{name}")) }
  end

  # @return [Array<String>] the files that came from the system
  def write_engine
    Disk.copy(Wisp::Native.places[:executable], path("engine/wisp"))
    Wisp::Native.make_runnable(path("engine/wisp"))
    assets = File.join(Disk.wisp_folder, "assets")
    copy_files(assets, Disk.files_in(assets) { |name| !name.match?(SOURCES) }, "engine/assets")

    fonts = Wisp::Native.font_files(@contents.text).reject { |file| Disk.inside?(file, assets) }
    places = Libraries.places.merge(fonts.to_h { |file| [file, "assets/fonts/#{File.basename(file)}"] })
    places.each { |file, place| Disk.copy(file, path("engine/#{place}")) }
    places.keys
  end

  def write_starter
    script = Disk.quoted("game/#{@name}/#{File.basename(@script)}")
    lines = File.readlines("play.sh").drop(1).join.sub("GAME_SCRIPT") { script }
    File.write(path(STARTER), "#!/bin/sh\n#{lines}")
    Wisp::Native.make_runnable(path(STARTER))
  end

  def readme
    <<~TEXT
      #{title}

      To start it, run ./#{STARTER} in this folder. F11 switches to full screen and back.
      It needs #{requirements}.

      Saves and settings go to ~/.local/share/wisp/#{@name}
      If it stops over a library, try: WISP_SPARES=all ./#{STARTER}

      It was made with Wisp #{Wisp::VERSION}. The licences of the engine, its libraries and its fonts are in licences/.
    TEXT
  end
end
