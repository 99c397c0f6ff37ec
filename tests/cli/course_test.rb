require_relative "harness"

# Each lesson, as `wisp new` hands it out.
class CourseTest < WispTest
  LESSONS = (1..10)

  def page_of(lesson) = File.read(File.join(ROOT, "docs/course/lesson-#{lesson}/README.md"))

  # Each exercise's label, such as "Step 1", and how it went: "ok", "not yet" or "FAIL".
  def verdicts(*options)
    result = wisp("test", "game", *options)
    assert_equal "", result.errors
    result.output.scan(/^(ok|not yet|FAIL) +([^:\n]+)/).to_h(&:reverse)
  end

  # Types a block of the page under the comment that it begins with.
  def type_in(block)
    marker, *lines = block.lines
    game = File.read(path("game/game.rb"))
    place = /^( *)#{Regexp.escape(marker)}/
    assert_match place, game
    write("game/game.rb", game.sub(place) { |found| found + lines.map { |line| found[/ */] + line }.join })
  end

  LESSONS.each do |lesson|
    define_method(:"test_the_solution_of_lesson_#{lesson}_passes") do
      output_of "new", "game", "--template", "lesson-#{lesson}-solution"
      assert_equal ["ok"], verdicts.values.uniq
      output_of "check", "game"
    end

    define_method(:"test_the_page_of_lesson_#{lesson}_leads_from_its_starter_step_by_step") do
      output_of "new", "game", "--template", "lesson-#{lesson}"
      assert_equal ["not yet"], verdicts.values.uniq
      blocks = page_of(lesson).scan(/^```ruby\n(.*?)^```/m).flatten
      steps = blocks.group_by { |block| block[/\A# (Step \d+)/, 1] }
      steps.each do |step, parts|
        parts.each { |block| type_in(block) }
        assert_equal({ step => "ok" }, verdicts("--only", "#{step}:"))
      end
      challenges = (1..3).to_h { |number| ["Challenge #{number}", "not yet"] }
      assert_equal steps.transform_values { "ok" }.merge(challenges), verdicts
    end
  end

  def test_a_students_folder_has_the_page_and_no_solution
    output_of "new", "game", "--template", "lesson-3"
    assert_equal ["screenshot.png"], File.read(path("game/README.md")).scan(/\]\((.*?)\)/).flatten
    assert_equal %w[backstage.rb game.rb kit.rb], Dir.glob("*.rb", base: path("game"))
  end

  def test_an_exercise_shows_only_its_hint_but_an_error_shows_its_line
    write "game.rb", "scene(:main) { text 'Hi' }"
    write "tests/a_test.rb", %(exercise("one") { flunk "Try this." }\nexercise("two") { nil + 1 }\n)
    result = wisp("test", ".")
    assert_equal 1, result.status
    assert_match(%r{\Anot yet  one\n +Try this.\n\nFAIL  two\ntests/a_test.rb:2: .*^0 passed, 2 failed}m, result.output)
  end

  def test_the_last_lesson_ships_as_its_page_says
    output_of "new", "game", "--template", "lesson-10-solution"
    commands = page_of(10).scan(/^   ((?:wisp|tar) .*)/).flatten.map { |line| line.sub("wisp", '"$0"') }
    script = ["cd game", *commands.insert(-2, "cd .."), "my_game/play --headless --frames 5"].join(" && ")
    output, status = Open3.capture2e(environment, "sh", "-c", script, WISP, chdir: @folder)
    assert_predicate status, :success?, output
  end
end
