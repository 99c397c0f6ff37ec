# Opens a file at a line in the user's own text editor: $WISP_EDITOR, $VISUAL or $EDITOR, or else one that is installed.
module TextEditor
  extend self

  USUAL = %w[code codium subl zed kate gnome-text-editor gedit geany mousepad xdg-open].freeze
  IN_A_TERMINAL = %w[vi vim nvim nano pico micro hx joe ne editor].freeze
  TERMINALS = %w[x-terminal-emulator xterm].freeze

  # @param path [String]
  # @param line [Integer]
  # @return [String] the name of the program
  def open(path, line)
    words = chosen
    name = File.basename(words.first)
    terminal = IN_A_TERMINAL.include?(name) ? [installed(TERMINALS) || refuse("#{name} needs a terminal"), "-e"] : []
    # setsid lets it outlive the scene editor, which does not wait for it.
    Wisp::Native.run_program(["setsid", "--fork", *terminal, *words, *place_for(name, path, line)], true)
    name
  end

  private

  def chosen
    named = %w[WISP_EDITOR VISUAL EDITOR].map { |variable| Wisp::Native.environment(variable).split }.find(&:any?)
    return [installed(USUAL) || refuse("No text editor was found")] unless named

    installed(named.first(1)) ? named : refuse("#{named.first} was not found")
  end

  def refuse(reason) = raise(Refusal, "#{reason}. Name your text editor in the variable WISP_EDITOR.")

  def installed(programs)
    folders = Wisp::Native.environment("PATH").split(":")
    programs.find { |name| name.include?("/") ? Disk.file?(name) : folders.any? { Disk.file?(File.join(_1, name)) } }
  end

  def place_for(name, path, line)
    case name
    when "code", "codium" then ["--goto", "#{path}:#{line}"]
    when "subl", "zed", "hx" then ["#{path}:#{line}"]
    when "kate", "mousepad" then ["--line", line.to_s, path]
    when "xdg-open" then [path]
    else ["+#{line}", path]
    end
  end
end
