require_relative "harness"

class DocsTest < WispTest
  PAGES = Dir[File.join(ROOT, "{README.md,{docs,games,assets,scripting}/**/*.md}")]
  # The tests use no network, so the manual keeps to home pages, which outlast the pages below them.
  HOME_PAGES = ["https://mruby.org", "https://www.mapeditor.org", "https://ldtk.io", "https://www.aseprite.org"].freeze

  def prose_of(page) = File.read(page).gsub(/^ *```.*?^ *```/m, "")

  # As GitHub makes them from the headings.
  def anchors_of(page)
    prose_of(page).scan(/^#+ (.*)/).flatten.map { |heading| heading.downcase.gsub(/[^[:word:] -]/, "").tr(" ", "-") }
  end

  def leads_somewhere?(page, link)
    file, anchor = link.split("#", 2)
    target = file.empty? ? page : File.join(File.dirname(page), file)
    File.exist?(target) && (anchor.nil? || anchors_of(target).include?(anchor))
  end

  def test_every_link_leads_to_a_file_and_a_heading_or_to_a_known_home_page
    broken = PAGES.flat_map do |page|
      links = prose_of(page).gsub(/`[^`\n]*`/, "").scan(/\]\(([^)]+)\)|src="([^"]+)"/).flatten.compact
      (links - HOME_PAGES).reject { |link| leads_somewhere?(page, link) }.map { |link| "#{page}: #{link}" }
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
