# For tests that drive the real window with real key and mouse events, on an X server of their own.
require "timeout"
require_relative "harness"

module Windows
  PATIENCE = 30

  def setup
    super
    reader, writer = IO.pipe
    # Without -noreset it restarts as each xdotool ends, and drops a game that is just then connecting.
    @server = spawn("Xvfb", "-displayfd", writer.fileno.to_s, "-screen", "0", "1600x900x24", "-nolisten", "tcp",
                    "-noreset", writer => writer, err: File::NULL)
    writer.close
    @display = ":#{Timeout.timeout(PATIENCE) { reader.gets }.strip}"
  end

  def teardown
    Process.kill(:KILL, @game.pid) if @game&.alive?
    Process.kill(:TERM, @server)
    Process.wait(@server)
    super
  end

  def environment = super.merge("DISPLAY" => @display, "SDL_VIDEODRIVER" => "x11")

  def xdotool(*words)
    output, status = Open3.capture2(environment, "xdotool", *words.map(&:to_s))
    output.strip if status.success?
  end

  def open_window(title, *words)
    _input, @output, @game = Open3.popen2e(environment, @executable || WISP, *words, chdir: @folder)
    @window = window_called(title)
    xdotool("windowmove", @window, 0, 0)
    xdotool("windowfocus", "--sync", @window)
  end

  def window_called(title)
    Timeout.timeout(PATIENCE) do
      until (found = xdotool("search", "--onlyvisible", "--name", "^#{title}$"))
        flunk "it ended with no window called #{title}: #{@output.read}" unless @game.alive?
        sleep 0.05
      end
      found
    end
  end

  def next_line = Timeout.timeout(PATIENCE) { @output.gets&.chomp }
  def exit_status = Timeout.timeout(PATIENCE) { @game.value.exitstatus }
end
