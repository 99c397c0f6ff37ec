# Hot reload, the console, replays and rewinding, in a real window.
require_relative "live_steps"

class LiveTest < WispTest
  include LiveSteps

  PROBE = <<~RUBY.freeze
    game("Probe") { canvas 320, 180, mode: :pixel_perfect }
    prefab(:crate) { @hp = 3; render :rect, size: 20 }
    scene :main do
      @keys = []
      world { spawn :crate, at: [60, 40] }
      on(:press) { |event| @keys << event.key; puts "heard \#{event.key}" }
      on(:press, :b) { store[:booms] = 1; raise "boom" }
      on(:press, :h) { loop {} }
    end
  RUBY

  def click(x, y) = xdotool("mousemove", "--window", @window, x, y, "click", 1)

  def open_probe(*words)
    write "probe/game.rb", PROBE
    open_window "Probe", "probe", "--data-dir", "data", *words
    xdotool "windowsize", "--sync", @window, 1280, 720
    xdotool "key", "a"
    line_like(/heard a/)
  end

  def test_a_new_game_is_edited_broken_mended_rewound_and_replayed
    output_of "new", "fox run", "--template", "platformer"
    live_with "fox run", "Fox Run"
  end

  def test_the_console_keeps_its_keys_and_inspects_what_is_clicked
    open_probe "--record", "run.replay"
    toggle_console
    assert_equal "[:a]", value_of("@keys")
    click 240, 160
    xdotool "type", "@h"
    xdotool "key", "Tab"
    assert_equal "8", value_of(" += 5")
    xdotool "key", "Up"
    assert_equal "13", value_of("")
    xdotool "key", "Escape", "c"
    assert_equal "heard c", next_line
    toggle_console
    quit_from_the_console

    replayed = wisp("probe", "--replay", "run.replay")
    assert_equal [0, "heard a\nheard c\n"], [replayed.status, replayed.output]
    assert_includes replayed.errors, "state hashes match"
  end

  def test_the_timeline_goes_back_by_key_and_by_mouse_and_resumes_with_edited_code
    open_probe "--debug"
    xdotool "key", "F6", "ctrl+F8"
    last = line_like(/at frame (\d+)\z/)[1].to_i
    xdotool "key", "F7"
    line_like(/at frame #{last - 1} of #{last}, in the same state/)
    click 287, 702
    line_like(/at frame 0 of/)
    edit "probe/game.rb", "heard", "felt"
    line_like(/reloaded/)
    xdotool "key", "F6", "c"
    line_like(/felt c/)
    toggle_console
    assert_equal "[:c]", value_of("@keys")
  end

  def test_a_crash_leaves_a_replay_that_leads_to_it
    open_probe
    xdotool "key", "b"
    file = line_like(/--replay (.*)/)[1]
    FileUtils.rm(path("data/store.db"))
    replayed = wisp("probe", "--headless", "--data-dir", "data", "--replay", file)
    assert_equal 1, replayed.status
    assert_includes replayed.errors, "game.rb:7: boom"
    refute_path_exists path("data/store.db")
  end

  def test_a_killed_game_leaves_one_too
    open_probe
    xdotool "key", "h"
    line_like(/heard h/)
    Process.kill(:KILL, @game.pid)
    @game.join
    file = wisp("probe", "--data-dir", "data", "--frames", "1").errors[/Its replay is (.*)/, 1]
    edit "probe/game.rb", "loop {}", "puts :here"
    replayed = wisp("probe", "--headless", "--replay", file)
    assert_equal "heard a\nheard h\nhere\n", replayed.output
    assert_includes replayed.errors, "was killed here"
  end
end
