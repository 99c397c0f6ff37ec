require_relative "harness"

class CheckTest < WispTest
  def problems(game = ".")
    result = wisp("check", game)
    *lines, total = result.output.lines(chomp: true)
    assert_equal ["", lines.empty? ? 0 : 1], [result.errors, result.status]
    assert_equal "#{lines.size} problem#{"s" unless lines.size == 1}", total
    lines
  end

  def in_scene(code, before: "") = write("game.rb", "scene :main do\n#{code}end\n#{before}")

  def test_all_that_comes_with_wisp_is_clean
    games = Dir.glob("{games,docs/examples,scripting/apps,scripting/templates}/*/game.rb", base: ROOT)
    assert_operator games.size, :>, 15
    assert_empty(games.flat_map { |game| problems(File.join(ROOT, game)).map { |line| "#{game}: #{line}" } })
  end

  def test_what_only_looks_like_a_mistake_is_left_alone
    FileUtils.cp(File.join(__dir__, "innocent.rb"), path("game.rb"))
    assert_empty problems
    assert_equal "", wisp(".", "--headless", "--frames", "70").errors
  end

  def test_the_game_is_not_played
    in_scene "raise \"played\"\n", before: "puts \"loading\"\nstore[:loaded] = true\n"
    assert_empty problems
    refute File.exist?(path("home"))
  end

  def test_syntax_in_every_file
    write "game.rb", "require_relative \"hero\"\n"
    write "hero.rb", "prefab :hero do\n  tag :friend\n"
    write "tests/hero_test.rb", "test \"it do\nend\n"
    assert_equal ["hero.rb:1: the `do` on this line has no `end`. Add one where its block finishes",
                  "tests/hero_test.rb:1: a string begins on this line and is never closed. " \
                  "Add a \" where its text ends"], problems
  end

  def test_one_file_is_checked_without_its_neighbours
    write "one.rb", "scene(:main) { go :mian }\n"
    write "other.rb", "if"
    assert_equal(["one.rb:1: unknown scene :mian"], problems("one.rb").map { |line| line[/.*?(?=\. )/] })
  end

  def test_a_game_that_does_not_load_or_has_no_scene
    write "game.rb", "\nrequire_relative \"levels\"\n"
    assert_equal ["game.rb:2: game.rb refers to \"levels.rb\", but there is no such file."], problems
    write "game.rb", "prefab(:hero) { nil }\n"
    assert_equal ["game.rb:1: this game has no scene. Add one: scene :main do ... end"], problems
    assert_equal 1, wisp("check", "nowhere").status
  end

  def test_assets
    write "assets/hero.png", ""
    in_scene <<~RUBY, before: "ICONS = [\"hero.png\", \"sword.png\"]\n"
      image "hero.png"
      image :face, "Hero.png"
      on(:click) { play "jump.wav" }
    RUBY
    assert_equal ["game.rb:3: there is no file \"Hero.png\". Did you mean \"hero.png\"? Capitals matter.",
                  "game.rb:4: there is no file \"jump.wav\".",
                  "game.rb:6: there is no file \"sword.png\"."], problems.map { _1.sub(/(wav|sword.png)"\.\K.*/, "") }
  end

  def test_what_a_map_refers_to
    map = File.read(File.join(ROOT, "tests/ruby/api/cave.tmx"))
    write "cave.tmx", map
    write "empty.tmx", <<~XML
      <map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
        <objectgroup name="things"><object id="1" type="Coim" x="0" y="0"/></objectgroup>
      </map>
    XML
    in_scene "world do\ntilemap \"cave.tmx\"\ntilemap \"empty.tmx\", spawn: true\nend\n",
             before: "prefab(:coin) { nil }"
    first, second = problems
    assert_match(/\Agame.rb:3: cave.tmx refers to "\S+png", but there is no such file/, first)
    assert_equal "game.rb:4: empty.tmx, object 1 in the layer \"things\": unknown prefab :coim. Did you mean :coin?",
                 second
  end

  def test_names
    in_scene <<~RUBY, before: "prefab(:coin) { |value: 1| value }\ngame(\"A\") { event :won; start :titel }"
      on(:click) { push :puase }
      on(:click) { spawn :coim, at: [1, 2] }
      on(:click) { world.spawn :coin, valeu: 2 }
      on(:update) { quit if input.pressed?(:cancle) }
      on(:click) { emit :wno }
      on(:click) { text settings[:fulscreen], color: :gld }
      on(:click) { txet Vec3 }
    RUBY
    found = problems.map { |line| line.scan(/\Agame.rb:(\d+): .*Did you mean [:`](\w+)/).first || line[/.*?(?=\. )/] }
    assert_equal [%w[2 pause], %w[3 coin], %w[4 value], %w[5 cancel], %w[6 won], %w[7 gold], %w[7 fullscreen],
                  %w[8 text], %w[8 Vec2], "game.rb:11: unknown scene :titel"], found
  end

  def test_translations
    write "locales/en.json", JSON.pretty_generate(
      menu: { play: "Play", hello: "Hello, %{name}" }, coins: { one: "A coin", other: "%{count} coins" }
    )
    write "locales/es.json", JSON.pretty_generate(menu: { hello: "Hola, %{nombre}" }, coins: "%{count} monedas")
    write "locales/fr.json", "{"
    in_scene "text t(\"menu.paly\")\ntext t(\"menu.hello\")\ntext t(:coins, count: 2)\ntext t(\"wisp.yes\")\n"
    *found, unreadable = problems
    assert_equal ["game.rb:2: no catalogue has the key \"menu.paly\". Did you mean \"menu.play\"?",
                  "game.rb:3: t(\"menu.hello\") needs the keyword name:",
                  "locales/es.json:1: there is no translation of \"menu.play\"",
                  "locales/es.json:3: the placeholders of \"menu.hello\" are %{nombre} here, but %{name} in :en"], found
    assert_match %r{\Alocales/fr.json:1: .*cannot be read}, unreadable
  end

  def test_translations_whose_keys_are_sentences
    write "locales/pl.po", "msgid \"Play\"\nmsgstr \"Graj\"\n\nmsgid \"Hi, %{name}\"\nmsgstr \"Hej\"\n"
    in_scene "text t(\"Play\")\ntext t(\"Quit\")\ntext t(\"Hi, %{name}\", name: \"Ada\")\n"
    assert_equal ["locales/pl.po:1: there is no translation of \"Quit\"",
                  "locales/pl.po:4: the placeholders of \"Hi, %{name}\" are none here, but %{name} in :en"], problems
  end
end
