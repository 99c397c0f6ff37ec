require "csv"
require_relative "harness"

class MarkTest < WispTest
  LESSON = File.join(ROOT, "docs/course/lesson-2")
  SOLUTION = File.read("#{LESSON}/solution.rb")
  STARTER = File.read("#{LESSON}/starter.rb")

  def marks(*options)
    output_of "mark", "class", "--lesson", "2", *options
    CSV.read(path("marks.csv"), headers: true, encoding: "bom|utf-8").to_h { |row| [row["Student"], row] }
  end

  def summary(row) = row.values_at("Mark", "Status")

  def test_folders_and_single_files_are_marked_exercise_by_exercise
    write "class/Zoë/lander/game.rb", SOLUTION
    write "class/Zoë/lander/lander-linux/game/lander/game.rb", STARTER
    write "class/half.rb", "\uFEFF#{STARTER.sub("# Step 1", "self.vy += GRAVITY * dt").gsub("\n", "\r\n")}"
    write "class/.DS_Store", ""
    rows = marks
    assert_equal %w[Zoë half], rows.keys
    assert_equal %w[8 complete], summary(rows["Zoë"])
    assert_equal %w[1 8 unfinished 1 0], rows["half"].values_at("Mark", "Out of", "Status", "Step 1", "Step 2")
    assert_includes rows["half"]["First problem"], "Holding up does not lift it"
  end

  def test_the_courses_tests_are_used_and_the_work_is_left_alone
    write "class/a/game.rb", STARTER
    write "class/a/tests/lesson_test.rb", 'exercise("Step 1: the lander falls") { assert true }'
    before = Dir.glob("class/**/*", base: @folder)
    assert_equal %w[0 unfinished], summary(marks["a"])
    assert_equal before, Dir.glob("class/**/*", base: @folder)
  end

  def test_broken_work_costs_only_what_it_breaks
    write "class/error.rb", SOLUTION.sub("self.vx = 0", "self.vx = zreo")
    write "class/leaves.rb", SOLUTION.sub("self.vx = 0", "exit")
    write "class/syntax.rb", "scene :main do\n"
    write "class/empty/notes.txt", ""
    write "class/work.zip", ""
    %w[a b].each { |name| write "class/two/#{name}/game.rb", SOLUTION }
    rows = marks
    assert_equal [%w[7 error], %w[7 error]], [summary(rows["error"]), summary(rows["leaves"])]
    { "error" => /game.rb:\d+: .*zreo/, "syntax" => /game.rb:1: .*`end`/, "empty" => /no game.rb/,
      "work.zip" => /unpack/, "two" => /several games/ }.each do |student, words|
      assert_match words, rows[student]["First problem"]
    end
  end

  def test_a_game_that_hangs_is_stopped
    write "class/a.rb", %(game("Slow") { watchdog 3000 }\nloop { puts "again" }\n)
    write "class/b.txt", ""
    rows = marks("--seconds", "1")
    assert_equal [["0", "crashed or hung"], %w[a b.txt]], [summary(rows["a"]), rows.keys]
  end

  def test_students_text_stays_text
    names = ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "007", "true", "a;=1", "a,\"b\"\n=1", "caf\xE9"]
    names.each { |name| write "class/#{name}/notes.txt", "" }
    write "class/hint.rb", STARTER.sub("# Step 1", "raise Wisp::Failure, '=2+2'")
    rows = marks
    expected = ["'=1+1", "'+1", "'-1", "'@SUM(A1)", "' =1", "'007", "'true", "a,=1", "a,\"b\" =1", "caf?", "hint"]
    assert_equal expected.sort, rows.keys.sort
    assert_equal "'=2+2", rows["hint"]["First problem"]
  end

  def test_mistakes_on_the_command_line_get_a_sentence
    write "class/a/game.rb", STARTER
    write "marks.csv", "mine"
    Dir.mkdir path("none")
    { %w[class --lesson 11] => "from 1 to 10", %w[clas --lesson 2] => "no folder", %w[none --lesson 2] => "nothing",
      %w[class/a --lesson 2] => "one game", %w[class --lesson 2] => "is there already" }.each do |words, answer|
      result = wisp("mark", *words)
      assert_equal 1, result.status
      assert_includes result.errors, answer
    end
    assert_equal "mine", File.read(path("marks.csv"))
  end
end
