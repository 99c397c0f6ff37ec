# Keeps unsaved work in the editor's data folder, so that it outlives a crash.
class Drafts
  FORMAT = 1
  # `base` is what was on the disk when the work began.
  Draft = Struct.new(:base, :text)

  # @return [String] the file that holds them
  attr_reader :path
  # @return [String, nil] why they could not be read, or the last ones not be written
  attr_accessor :trouble

  # @param script [String] the path of the game's first file
  def initialize(script)
    @path = File.join(Wisp::Native.places[:data], "unsaved", "#{Wisp::Native.digest(script)}.json")
  end

  # A file that cannot be understood is set aside, as the next edit would replace it.
  # @return [Hash{String => Draft}] by the name of the file
  def read
    Disk.file?(@path) ? decode(JSON.parse(File.read(@path))) : {}
  rescue ArgumentError, Wisp::FileError => e
    put_aside(e.message)
    {}
  end

  # Editing goes on without them if the data folder cannot be written.
  # @param drafts [Hash{String => Draft}]
  # @return [void]
  def write(drafts)
    return Wisp::Native.remove_all(@path) if drafts.empty?

    # Base64, because a source file need not be valid UTF-8.
    files = drafts.transform_values { |draft| draft.to_h.transform_values { |text| [text].pack("m0") } }
    File.write(@path, JSON.generate({ format: FORMAT, files: files }))
  rescue Wisp::FileError => e
    @trouble = "Unsaved work would not outlive a crash: #{e.message}"
  end

  private

  def decode(stored)
    format, files = stored.values_at("format", "files") if stored.is_a?(Hash)
    raise ArgumentError, "it is from a newer Wisp" if format.is_a?(Integer) && format > FORMAT
    raise ArgumentError, "it is damaged" unless format == FORMAT && files.is_a?(Hash)

    files.to_h { |name, texts| [name, draft_of(name, texts)] }
  end

  def draft_of(name, texts)
    parts = texts.is_a?(Hash) ? texts.values_at("base", "text") : [nil]
    in_the_game = name.end_with?(".rb") && !name.match?(Workspace::NOT_THE_GAMES)
    raise ArgumentError, "it is damaged" unless in_the_game && parts.all?(String)

    Draft.new(*parts.map { |part| part.unpack1("m") })
  end

  def put_aside(reason)
    kept = "#{@path}.#{Wisp::Native.file_digest(@path)}"
    Disk.copy(@path, kept) unless Disk.file?(kept)
    Wisp::Native.remove_all(@path)
    @trouble = "Unsaved work could not be brought back (#{reason}). It is kept in #{Disk.abbreviated(kept)}"
  rescue Wisp::FileError => e
    @trouble = "Unsaved work could not be brought back: #{e.message}"
  end
end
