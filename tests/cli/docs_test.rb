require_relative "harness"

class DocsTest < WispTest
  PAGES = Dir[File.join(ROOT, "{README.md,docs/**/*.md,games/*/**/README.md}")]

  def test_every_link_leads_to_a_file
    broken = PAGES.flat_map do |page|
      prose = File.read(page).gsub(/^```.*?^```/m, "").gsub(/`[^`\n]*`/, "")
      targets = prose.scan(/\]\(([^)#]+)[^)]*\)/).flatten.grep_v(/\Ahttps?:/)
      missing = targets.reject { |target| File.exist?(File.join(File.dirname(page), target)) }
      missing.map { |target| "#{page}: #{target}" }
    end
    assert_empty broken
  end

  def test_the_readme_lists_every_guide
    readme = File.read(File.join(ROOT, "README.md"))
    assert_empty(Dir.glob("docs/{,guides/}*.md", base: ROOT).reject { |page| readme.include?("(#{page})") })
  end

  def test_the_game_in_the_readme_can_be_played
    write "game.rb", File.read(File.join(ROOT, "README.md"))[/^```ruby\n(.*?)^```/m, 1]
    write "tests/play_test.rb", <<~RUBY
      test "the player catches a firefly" do
        start
        firefly = world.first(:firefly)
        world.first(:player).position = firefly.position
        step 2
        refute firefly.alive?
        refute_text "Caught: 0"
      end
    RUBY
    assert_includes output_of("test", "."), "1 passed, 0 failed"
  end

  def test_getting_started_works_as_written
    blocks = File.read(File.join(ROOT, "docs/getting_started.md")).scan(/^```ruby\n(.*?)^```/m).flatten
    write "first.rb", blocks.shift
    assert_equal "", output_of("first.rb", "--headless", "--frames", "10")
    blocks.each { |code| write "dodge/#{code[/\A# (\S+)/, 1]}", code }
    assert_includes output_of("test", "dodge"), "2 passed, 0 failed"
  end
end
