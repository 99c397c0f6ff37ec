require "shellwords"
require_relative "harness"

# Runs every sample of the manual, each as a game of its own. guides_test.rb also checks what some of them do.
class SamplesTest < WispTest
  # Lessons and these pages are followed from top to bottom, in docs_test.rb and course_test.rb.
  PAGES = Dir.glob("docs/{,guides/,course/}*.md", base: ROOT) - ["docs/getting_started.md"]
  DEFINES = /^(game|scene|menu_scene|prefab|class|test|exercise)\b/
  SHEET = File.join(ROOT, "scripting/templates/topdown/assets/water.png")
  FILES = {
    "cave.tmx" => "tests/ruby/imports/cave.tmx",
    "hero.json" => "tests/ruby/imports/hero.json",
    "colours.png" => "tests/ruby/imports/colours.png",
    "some_gem.rb" => "scripting/templates/topdown/sounds.rb"
  }.freeze
  # What must come before a sample that has these words in it.
  PREAMBLES = {
    "tilemap ground" => "ground = Grid.new([[0, 1, 2]])",
    "planet.to_image" => "planet = HexGrid.new(4, 4, size: [32, 28])",
    "@bag" => '@bag = ["rope"]',
    "settings.controls" => "Wisp.project.action :jump, keys: :space",
    "SELECT * FROM runs" => 'Database.open("scores").query("CREATE TABLE runs (score)")',
    "count: @coins" => "@coins = 2"
  }.freeze
  TRY_EVERYTHING = <<~RUBY.freeze
    test "every scene and prefab of the sample" do
      SAMPLE_SCENES.each { |name| start(name) && step(20) }
      start :cave if SAMPLE_SCENES.empty?
      start { world(:side) { SAMPLE_PREFABS.each { |name| spawn name } } } if SAMPLE_SCENES.empty?
      step 20
    end
  RUBY

  def self.blocks(page, language) = File.read(File.join(ROOT, page)).scan(/^```#{language}\n(.*?)^```/m).flatten

  def copy(from, to) = write(to, File.binread(File.expand_path(from, ROOT)))

  def supply_files(code, page)
    FileUtils.cp_r(File.join(__dir__, "samples/."), @folder)
    FileUtils.cp_r(File.join(ROOT, "docs/examples/imports/assets/."), @folder) if page.end_with?("imports.md")
    FILES.each { |name, original| copy(original, name) }
    code.scan(/"([\w-]+\.png)"/).flatten.each { |name| copy(SHEET, name) }
    write "locales/en.json", self.class.blocks(page, "json").first if page.end_with?("localisation.md")
  end

  # A sample that defines nothing is run in a scene, or if it begins with `sprite`, in a prefab.
  def as_game(code)
    return "" if code.match?(/^(test|exercise) /)
    return code if code.match?(DEFINES)
    return "prefab :sample do\n#{code}end\n" if code.start_with?("sprite")

    preamble = PREAMBLES.select { |words, _| code.include?(words) }.values
    world = "world :topdown" unless code.match?(/^world :/)
    "scene :sample do\n#{world}\nafter 0 do\n#{preamble.join("\n")}\n#{code}end\nend\n"
  end

  def run_sample(code)
    write "game.rb", <<~RUBY
      built_in = Wisp::SCENES.names
      #{as_game(code)}
      SAMPLE_SCENES = Wisp::SCENES.names - built_in
      SAMPLE_PREFABS = Wisp::PREFABS.names
      require_relative "cast"
    RUBY
    write "tests/sample_test.rb", code.match?(/^(test|exercise) /) ? code : TRY_EVERYTHING
    output_of "run", ".", "--headless", "--frames", "5", "--record", "tests/boss.replay" if code.include?("boss.replay")
    output_of "test", "."
  end

  PAGES.each do |page|
    blocks(page, "ruby").each.with_index(1) do |code, number|
      define_method(:"test_sample_#{number}_of_#{page}") do
        supply_files code, page
        run_sample code
      end
    end

    blocks(page, "glsl").each.with_index(1) do |code, number|
      define_method(:"test_shader_#{number}_of_#{page}") do
        write "sample.frag", code
        write "game.rb", 'scene(:main) { root.effect "sample.frag" }'
        output_of "run", ".", "--headless", "--frames", "1", "--screenshot", "frame.png"
      end
    end
  end

  # The sample goes into a copy of a source file, before `marker`, and is compiled as the build compiles that file.
  def assert_compiles(sample, inside:, marker:)
    original = File.join(ROOT, inside)
    rules = JSON.parse(File.read(File.join(File.dirname(WISP), "compile_commands.json")))
    rule = rules.find { |entry| File.identical?(entry["file"], original) }
    source = File.read(original)
    assert_includes source, marker
    copy = write("sample.cpp", source.sub(marker) { sample + marker })
    compiler = rule["command"][/.*(?= -o )/].shellsplit
    report, status = Open3.capture2e(*compiler, "-fsyntax-only", copy, chdir: rule["directory"])
    assert_predicate status, :success?, report
  end

  def test_the_samples_in_cpp_compile_where_the_manual_puts_them
    binding_sample, maze_sample, *others = PAGES.flat_map { |page| self.class.blocks(page, "cpp") }
    assert_empty others
    assert_compiles binding_sample, inside: "scripting/bindings/camera.cpp", marker: '  camera.method("view"'
    assert_compiles maze_sample, inside: "engine/grid/carving/rows.cpp", marker: "} // namespace wisp::carving"
  end
end
