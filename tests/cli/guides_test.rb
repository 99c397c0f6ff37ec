require_relative "harness"

# The guides' code, run as it is printed.
class GuidesTest < WispTest
  def code_of(guide) = File.read(File.join(ROOT, "docs/guides/#{guide}.md")).scan(/^```ruby\n(.*?)^```/m).flatten

  def check(game, test)
    write "game.rb", [*game].join
    write "tests/guide_test.rb", "test \"the guide\" do\n#{test}\nend"
    assert_includes output_of("test", "."), "1 passed"
  end

  def test_scenes
    check code_of(:scenes), 'start; press :confirm; assert_text "Coins: 9"; click :door; assert_scene :pause'
  end

  def test_objects
    check code_of(:objects), <<~RUBY
      start
      hold :right, seconds: 1
      ghost = world.spawn :ghost
      wait 0.2
      assert_equal [0, false], [world.count(:coin), ghost.visible]
    RUBY
  end

  def test_events
    check code_of(:events), "start; press :confirm; assert_equal 5, scene.instance_variable_get(:@coins)"
  end

  def test_time
    check code_of(:time), 'start; wait 1.6; assert_text "Press Enter"; press :confirm; assert quit?'
  end

  def test_saving
    calls, door, rescuing, migrations = code_of(:saving)
    check [door, migrations], <<~RUBY
      start { world { spawn :door }; #{rescuing} }
      assert_text "there is no saved game"
      Database.open("scores").query("CREATE TABLE runs (score)")
      emit :lever
      #{calls}
      wait 3
      assert_equal false, world.first.instance_variable_get(:@open)
    RUBY
  end

  def test_testing
    write "tests/guide_test.rb", code_of(:testing).last
    write "game.rb", code_of(:objects).join
    assert_includes output_of("test", "."), "1 passed"
  end
end
