# Drives the real window with real key and mouse events.
require_relative "windows"

class WindowTest < WispTest
  include Windows

  def test_keys_and_clicks_reach_a_letterboxed_game
    write "game.rb", <<~RUBY
      game("Probe") { canvas 400, 300 }
      scene :main do
        rect(at: [190, 140], size: 20) { on(:click) { |event| puts "click \#{event.position.round.to_a}" } }
        on(:press, :left) { puts "left" }
        on(:release, :left) { puts "let go" }
        on(:press, :space) { after(0.2) { puts "ready" } }
        on(:press, :cancel) { quit }
      end
    RUBY
    open_window "Probe", "game.rb"
    xdotool "key", "a"
    assert_equal ["left", "let go"], [next_line, next_line]

    xdotool "windowsize", "--sync", @window, 1000, 600
    xdotool "key", "space"
    assert_equal "ready", next_line
    xdotool "mousemove", "--window", @window, 500, 300, "click", 1
    assert_equal "click [200.0, 150.0]", next_line

    xdotool "key", "Escape"
    assert_equal [nil, 0], [next_line, exit_status]
  end

  def test_text_is_copied_and_pasted_through_the_clipboard
    write "game.rb", <<~RUBY
      game("Notes") {}
      scene(:main) { text_input value: "Zośka ", focused: true, submit: ->(line) { puts line.inspect } }
    RUBY
    open_window "Notes", "game.rb"
    %w[a c End v].each do |key|
      xdotool "keydown", "ctrl", "key", key, "key", "Return"
      next_line
      xdotool "keyup", "ctrl"
    end
    xdotool "key", "Return"
    assert_equal '"Zośka Zośka "', next_line.force_encoding("UTF-8")
  end

  def test_the_launcher_starts_a_project_and_gets_it_back
    output_of "new", "first steps"
    open_window "Wisp"
    xdotool "key", "Prior"
    xdotool "sleep", 0.3, "mousemove", "--window", @window, 180, 200, "sleep", 0.3, "click", 1
    assert_equal @window, window_called("First Steps")
    xdotool "key", "Escape"
    assert_equal @window, window_called("Wisp")
    xdotool "key", "Escape"
    assert_equal [nil, 0], [next_line, exit_status]
  end

  def test_a_driver_without_opengl_3_3_gets_a_sentence
    write "game.rb", "scene(:main) { text 'Hello' }"
    old_driver = environment.merge("MESA_GL_VERSION_OVERRIDE" => "2.1")
    said, status = Open3.capture2e(old_driver, WISP, "run", @folder, "--frames", "1")
    assert_equal 1, status.exitstatus
    assert_match(/\Awisp: Wisp needs OpenGL 3.3 .* Update the graphics driver/, said)
  end

  def test_a_game_with_no_sound_device_plays_on
    write "game.rb", "scene(:main) { every(0.02) { play Sound.synth(duration: 0.1) }; after(0.2) { puts 'on'; quit } }"
    output, errors, status = Open3.capture3(environment.merge("SDL_AUDIODRIVER" => "none"), WISP, "run", @folder)
    assert_equal ["on\n", 0], [output, status.exitstatus]
    assert_equal 1, errors.lines.grep(/sound/).size, errors
  end

  def test_an_error_stays_on_screen_until_the_player_leaves
    write "game.rb", "game(\"Broken\") {}\nscene(:main) { on(:press, :space) { raise \"oops\" } }"
    open_window "Broken", "game.rb"
    xdotool "key", "space"
    assert_equal "game.rb:2: oops (RuntimeError)", next_line
    assert_predicate @game, :alive?
    xdotool "key", "Escape"
    assert_equal 1, exit_status
  end

  def test_a_reload_tells_only_of_new_mistakes
    source = "game \"Careless\"\nscene :main do\n  on(:updat) { quit }\nend\n"
    write "game.rb", source
    open_window "Careless", "game.rb"
    assert_match(/\Agame.rb:3: warning: nothing emits :updat/, next_line)
    write "game.rb", source.sub("  on", "  # moved down\n  on").sub("end", "  on(:drw) { quit }\nend")
    line = next_line
    line = next_line until line.include?("warning")
    assert_match(/\Agame.rb:5: warning: nothing emits :drw/, line)
  end

  def test_a_warning_is_seen_in_the_window_and_not_in_a_headless_picture
    write "game.rb", "scene(:main) { on(:updat) { quit } }"
    write "peek.rb", "puts Image.load(ARGV[0])[2, 717].first(3).sum > 0"
    seen = [[], ["--headless"]].map do |flags|
      output_of(".", "--frames", "2", "--screenshot", "frame.png", *flags)
      output_of("eval", "peek.rb", "--", "frame.png").chomp
    end
    assert_equal ["true", "false"], seen
  end
end
