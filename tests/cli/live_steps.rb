# Editing, recording and rewinding a running game from outside, as its author would: with files, keys and the console.
require_relative "windows"

module LiveSteps
  include Windows

  # Skips to the next line of output that matches, and returns the match.
  def line_like(pattern)
    skipped = []
    while (line = next_line)
      found = pattern.match(line.force_encoding("UTF-8"))
      return found if found

      skipped << line
    end
    flunk "the game ended without printing #{pattern.inspect}, after:\n#{skipped.join("\n")}"
  rescue Timeout::Error
    flunk "the game did not print #{pattern.inspect}, only:\n#{skipped.join("\n")}"
  end

  def toggle_console = xdotool("key", "grave")

  # The console must be open. It prints what is typed, and its answers.
  def console(line, answer)
    xdotool "type", "--delay", 2, line
    xdotool "key", "Return"
    line_like(answer)
  end

  def value_of(code) = console(code, /\A=> (.*)/)[1]
  def state_hash = console("/hash", /\Aframe (\d+) has the state hash (\h+)/).captures

  # Saves as many editors do: under another name, which is then renamed.
  def edit(name, from, to)
    text = File.read(path(name))
    assert_includes text, from
    File.rename(write("#{name}~", text.sub(from, to)), path(name))
  end

  def quit_from_the_console
    value_of "quit"
    assert_equal 0, exit_status
  end

  # The steps that follow are for a game from the platformer template, in the folder `game`.

  def start_playing(game, title, *words)
    open_window title, "run", game, *words
    toggle_console
    @start = value_of("world.first(:hero).x").to_f
    toggle_console
    xdotool "keydown", "Right"
    sleep 0.3
    toggle_console
    xdotool "keyup", "Right"
    console "/pause", /\Apaused/
    assert_operator value_of("world.first(:hero).x").to_f, :>, @start
  end

  def edit_and_see_the_change(game)
    place = value_of("world.first(:hero).position")
    edit "#{game}/objects/hero.rb", "RUN_SPEED = 110", "RUN_SPEED = 150"
    line_like(%r{reloaded objects/hero.rb})
    assert_equal ["150", place], [value_of("Hero::RUN_SPEED"), value_of("world.first(:hero).position")]
  end

  def break_it_and_mend_it(game)
    place = value_of("world.first(:hero).position")
    edit "#{game}/objects/hero.rb", "sprite \"hero.png\"", "sprte \"hero.png\""
    line_like(%r{\Aobjects/hero.rb:\d+: .*Did you mean `sprite`})
    edit "#{game}/objects/hero.rb", "sprte", "sprite"
    line_like(/reloaded/)
    assert_equal place, value_of("world.first(:hero).position")
  end

  def rewind_600_frames_and_return
    console "/step 650", /at frame/
    frame, hash = state_hash
    console "/rewind 600", /at frame #{frame.to_i - 600} of #{frame}, in the same state as before/
    refute_equal hash, state_hash.last
    console "/step 600", /at frame #{frame} of/
    assert_equal [frame, hash], state_hash
  end

  def replay_without_a_window(game, file)
    result = wisp("run", game, "--replay", file, "--headless")
    assert_equal 0, result.status, result.errors
    assert_match(/replayed ([1-9]\d*) frames, and all \1 state hashes match/, result.errors)
  end

  def live_with(game, title)
    start_playing game, title, "--debug", "--record", "first.replay"
    edit_and_see_the_change game
    break_it_and_mend_it game
    rewind_600_frames_and_return
    quit_from_the_console
    replay_without_a_window game, "first.replay"
  end
end
