require "yaml"
require_relative "harness"

class NewTest < WispTest
  TEMPLATES = Dir.children(File.join(ROOT, "scripting/templates"))

  def refusal_of(*words)
    result = wisp("new", *words)
    assert_equal 1, result.status
    assert_match(/\Awisp: /, result.errors)
    result.errors
  end

  def test_every_template_makes_a_game_with_its_own_title_and_a_test
    TEMPLATES.each do |template|
      output_of "new", "my_#{template}", "--template", template
      title = "My #{template.split("_").map(&:capitalize).join(" ")}"
      assert_includes File.read(path("my_#{template}/game.rb")), %(game "#{title}" do)
      assert_equal "# #{title}\n", File.readlines(path("my_#{template}/README.md")).first
      refute_empty Dir.glob("my_#{template}/tests/*_test.rb", base: @folder)
      played = wisp("run", "my_#{template}", "--headless", "--frames", "60")
      assert_equal [0, ""], [played.status, played.errors]
    end
  end

  def test_an_editor_is_pointed_at_the_stubs
    output_of "new", "cave"
    patterns = YAML.load_file(path("cave/.solargraph.yml")).fetch("include")
    found = Dir.glob(patterns, base: path("cave")).map { |file| File.basename(file) }
    assert_empty Dir.glob("*.rb", base: File.join(ROOT, "scripting/stubs")) + ["game.rb"] - found
  end

  def test_odd_names_work_as_the_printed_commands_say
    ["Año 2", "洞窟", "it's \"$HOME\" \#{1 / 0} [a]*", "test", "mist", "a.rb", "deep/down/", "___"].each do |name|
      command = output_of("new", name)[/^  wisp (test .*)/, 1]
      output, = Open3.capture2e(environment, "sh", "-c", "\"$0\" #{command}", WISP, chdir: @folder)
      assert_includes output, "2 passed, 0 failed", name
    end
  end

  def test_names_that_cannot_work_get_a_sentence
    { "" => "needs a name", " " => "needs a name", "a\\b" => "backslash", "a\nb" => "line break",
      "x" * 300 => "too long", "caf\xE9" => "not UTF-8" }.each do |name, words|
      assert_includes refusal_of(name), words
    end
    assert_empty Dir.children(@folder) - ["home"]
  end

  def test_nothing_is_overwritten
    write "cave/game.rb", "mine"
    write "notes", "mine"
    File.symlink("nowhere", path("link"))
    %w[cave notes link .].each { |name| assert_includes refusal_of(name), "is there already" }
    refusal_of "notes/inside"
    assert_equal %w[mine mine], [File.read(path("cave/game.rb")), File.read(path("notes"))]
    assert_equal ["game.rb"], Dir.children(path("cave"))
  end

  def test_an_empty_folder_is_used
    Dir.mkdir(path("cave"))
    output_of "new", "cave"
    assert_path_exists path("cave/game.rb")
  end

  def test_a_wrong_template_lists_the_choices
    errors = refusal_of("cave", "--template", "platfromer")
    assert_includes errors, "Did you mean platformer?"
    TEMPLATES.each { |template| assert_match(/^  #{template} +\w/, errors) }
    refute_path_exists path("cave")
  end
end
