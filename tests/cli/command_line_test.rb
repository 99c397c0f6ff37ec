require_relative "harness"

class CommandLineTest < WispTest
  def test_debug_mode_counts_the_draw_calls_of_the_last_frame_that_was_drawn
    write "game.rb", "scene(:main) { after(0.05) { puts Wisp::DebugOverlay.summary } }"
    assert_match(/ [1-9]\d* draw calls/, output_of("game.rb", "--headless", "--debug", "--stats", "--frames", "6"))
  end

  def test_help_and_version
    assert_match(/\Awisp \d+\.\d+\.\d+\n\z/, output_of("--version"))
    %w[run test eval].each { |command| assert_includes output_of("--help"), command }
    assert_includes output_of("run", "--help"), "--screenshot"
  end

  def test_a_bad_command_line_says_what_is_wrong
    { %w[mits] => "Did you mean mist?", %w[run missing.rb] => "there is no file or folder missing.rb",
      %w[run .] => "has no game.rb", %w[eval missing.rb] => "there is no file missing.rb",
      %w[mist --frames many] => "--frames", %w[mist --frames -1] => "--frames", %w[mist --fast] => "--fast",
      %w[mist --warmup 3] => "--stats", %w[mist --headless --scene titel] => "Did you mean :title?",
      %w[mist] => "--headless" }.each do |words, advice|
      result = wisp(*words)
      refute_equal 0, result.status, words
      assert_includes result.errors, advice
    end
  end

  def test_run_takes_frames_scene_and_arguments
    write "game.rb", <<~RUBY
      scene(:first) { puts "first" }
      scene(:second) { p ARGV; on(:update) { print "." } }
    RUBY
    assert_equal "first\n", output_of(".", "--headless", "--frames", "0")
    assert_equal "[\"a b\", \"--seed\"]\n...",
                 output_of("run", "game.rb", "--headless", "--scene", "second", "--frames", "3", "--", "a b", "--seed")
  end

  def test_the_seed_decides_the_numbers
    write "dice.rb", "scene(:main) { p rand(1_000_000), (1..9).to_a.shuffle; quit }"
    first, again, other = %w[7 7 8].map { |seed| output_of("dice.rb", "--headless", "--seed", seed) }
    assert_equal first, again
    refute_equal first, other
  end

  def test_screenshot_and_stats
    write "red.rb", "game(\"x\") { canvas 40, 30 }\nscene(:main) { rect size: [20, 30], color: \"#ff0000\" }"
    stats = JSON.parse(output_of(*%w[red.rb --headless --frames 9 --stats --warmup 4 --screenshot a.png]))
    assert_equal [5, 1], stats.values_at("frames", "draw_calls")
    assert_equal stats.values_at("median_ms", "p99_ms", "max_ms").sort, stats.values_at("median_ms", "p99_ms", "max_ms")
    assert_operator stats["peak_rss_mb"], :>, 1
    write "look.rb", "image = Image.load(\"a.png\")\np [image.width, image.height, image[5, 5], image[30, 5]]"
    assert_equal "[40, 30, [255, 0, 0, 255], [0, 0, 0, 255]]\n", output_of("eval", "look.rb")
  end

  def test_an_error_has_its_file_and_line_and_fails_the_command
    write "broken.rb", "\nraise \"no way\""
    [%w[run broken.rb --headless], %w[eval broken.rb]].each do |words|
      result = wisp(*words)
      assert_equal 1, result.status
      assert_match(/\Abroken.rb:2: no way/, result.errors)
    end
  end

  def test_eval_has_arguments_and_an_exit_status
    write "leave.rb", "puts ARGV.first\nexit 3"
    assert_equal ["hello\n", "", 3], wisp("eval", "leave.rb", "--", "hello").to_a
  end

  def test_a_game_that_exits_gives_its_status
    write "leave.rb", "scene(:main) { after(0.1) { exit 3 } }"
    assert_equal 3, wisp("leave.rb", "--headless").to_a.last
    _output, errors, status = wisp("tower_of_light", "--headless", "--frames", "9", "--", "dwarf", "mage").to_a
    assert_equal 1, status
    assert_includes errors, "orc, tauren, human, elf"
  end

  def test_the_store_lasts_between_runs_in_the_data_folder
    write "counter/game.rb", "scene(:main) { p(store[:runs] = store.fetch(:runs, 0) + 1); quit }"
    assert_equal %W[1\n 2\n], Array.new(2) { output_of("counter", "--headless") }
    assert_path_exists path("home/wisp/counter/store.db")
    assert_equal "1\n", output_of("counter", "--headless", "--data-dir", "other ü")
    assert_path_exists path("other ü/store.db")
  end

  def test_wisp_test_counts_and_fails
    write "sums/game.rb", "scene(:main) { text \"Hello\" }"
    write "sums/tests/sums_test.rb", <<~RUBY
      test("greets") { start; assert_text "Hello" }
      test("adds") { assert_equal 3, 1 + 1 }
      test("takes long", long: true) { assert true }
    RUBY
    result = wisp("test", "sums")
    assert_equal [1, "1 passed, 1 failed\n"], [result.status, result.output.lines.last]
    assert_includes result.output, "tests/sums_test.rb:2: expected 3, but got 2"
    assert_equal "ok    greets\n1 passed, 0 failed\n", output_of("test", "sums", "--only", "greet")
    assert_equal "ok    takes long\n1 passed, 0 failed\n", output_of("test", "sums", "--long")
    assert_equal 1, wisp("test", "sums", "--only", "nothing").status
  end
end
