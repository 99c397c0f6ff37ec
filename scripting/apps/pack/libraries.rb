# Sorts the shared libraries that Wisp has loaded by where they go in a pack. See docs/guides/shipping.md.
module Libraries
  extend self

  # Never packed: these must match the player's own system and graphics driver.
  BASE = /\A(ld-linux|lib(c|m|dl|rt|pthread|resolv|stdc\+\+|gcc_s)\.so|lib(E?GL|GLX|GLdispatch|OpenGL)\.so)/
  # Always used from the pack: the game was tested with these versions.
  OWN = /\Alib(SDL2|box2d|fmt|onig|pugixml|sqlite3|stb)/

  # The rest are spares. The player's drivers load some of them too, and may need newer ones than the pack has.
  # @return [Hash{String => String}] each library's file, and its place in the pack's engine/
  def places
    files = Wisp::Native.loaded_libraries.reject { |file| File.basename(file).match?(BASE) }
    files.to_h do |file|
      name = File.basename(file)
      [file, name.match?(OWN) ? "lib/#{name}" : "spare/#{name}/#{name}"]
    end
  end

  # @return [String] such as "glibc 2.36"
  def glibc = Wisp::Native.run_program(["getconf", "GNU_LIBC_VERSION"], false)[/\Aglibc [\d.]+/] || "the same C library"

  # @return [String] such as "x86_64"
  def processor = Wisp::Native.run_program(["uname", "-m"], true).strip
end
