# The scene editor in a real window. Its other tests are in scripting/apps/editor/tests.
require_relative "windows"

class EditorTest < WispTest
  include Windows

  SAVED = "Stars - Wisp editor".freeze
  UNSAVED = "Stars .unsaved. - Wisp editor".freeze
  GAME = <<~RUBY.freeze
    game("Stars") { canvas 320, 180 }
    scene :main do
      rect at: [100, 40], size: 100, color: :gold # ours
    end
  RUBY

  def source = File.read(path("stars/game.rb"))

  def select_and_nudge
    xdotool "key", "ctrl+a", "Right"
    window_called UNSAVED
  end

  def test_an_edit_outlives_a_kill_and_is_then_saved
    write "stars/game.rb", GAME
    open_window SAVED, "edit", "stars"
    select_and_nudge
    Process.kill(:KILL, @game.pid)
    @game.join
    assert_equal GAME, source

    open_window UNSAVED, "edit", "stars"
    xdotool "key", "ctrl+s"
    window_called SAVED
    assert_equal GAME.sub("[100, 40]", "[101, 40]"), source
    xdotool "key", "ctrl+q"
    assert_equal [nil, 0], [next_line, exit_status]
  end

  def test_the_launcher_opens_a_project_in_the_editor_and_gets_the_window_back
    output_of "new", "stars"
    open_window "Wisp"
    xdotool "key", "Prior", "e"
    assert_equal @window, window_called(SAVED)
    xdotool "key", "ctrl+q"
    assert_equal @window, window_called("Wisp")
    xdotool "key", "Escape"
    assert_equal [nil, 0], [next_line, exit_status]
  end

  def test_a_folder_without_a_game_is_refused
    write "empty/notes.txt", ""
    _output, errors, status = Open3.capture3(environment, WISP, "edit", "empty", chdir: @folder)
    assert_equal 1, status.exitstatus
    assert_includes errors, "the folder empty has no game.rb"
  end
end
