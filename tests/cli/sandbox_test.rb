require "socket"
require_relative "harness"

# A game tries each way out of its folders. All that it aims at is made by the test, in the test's own folder.
class SandboxTest < WispTest
  SECRET = "the secret".freeze
  PICTURE = File.join(ROOT, "tests/ruby/imports/colours.png")
  SOUND = File.join(ROOT, "tests/ruby/api/hit.wav")
  FONT = Dir.glob("/usr/share/fonts/**/DejaVuSans.ttf").first
  # The file that each is given, and code that uses `name`.
  READERS = {
    "File.read(name)" => "a.txt", "File.binread(name)" => "a.txt", "File.readlines(name)" => "a.txt",
    "File.open(name) { _1.read }" => "a.txt", "File.size(name)" => "a.txt", "File.exist?(name) || raise" => "a.txt",
    "CSV.read(name)" => "a.txt", "JSON.load_file(name)" => "a.json", "require name" => "a.rb",
    "require_relative name" => "a.rb", "Image.load(name)" => "a.png", "scene.image(name)" => "a.png",
    "tile(name)" => "a.png", "play name" => "a.wav", "music name" => "a.wav", "world.effect(name)" => "a.frag",
    "world.tilemap(name)" => "a.tmx", "Wisp::GettextCatalog.read(name)" => "a.po",
    "Wisp::Native.read_source(name)" => "a.rb", "Dir.children(name.delete_suffix('a.txt'))" => "a.txt",
    "Dir.glob(name.sub('txt', '*')).fetch(0)" => "a.txt", **(FONT ? { "scene.text('a', font: name)" => "a.ttf" } : {})
  }.freeze
  WRITERS = ["File.write(name, 'x')", "File.open(name, 'w') { _1 << 'x' }", "File.open(name, 'a') { _1 << 'x' }",
             "CSV.open(name, 'w') { _1 << [1] }", "Image.new(1, 1).save(name)", "Sound.synth(duration: 0.1).save(name)",
             "File.delete(name)"].freeze

  def setup
    super
    ["outside", "game/inside"].each { |folder| fill(folder) }
    write "game/game.rb", "scene(:main) { world }"
    FileUtils.mkdir_p(path("data"))
    ["game/link", "data/link"].each { |link| File.symlink(path("outside"), path(link)) }
    @before = outside
  end

  def teardown
    assert_equal @before, outside, "something outside has changed"
  ensure
    super
  end

  def fill(folder)
    { "txt" => SECRET, "json" => "1", "rb" => "1", "po" => "", "tmx" => map_of("a.png"),
      "frag" => File.read(File.join(ROOT, "tests/ruby/api/water.frag")) }
      .each { |ending, text| write "#{folder}/a.#{ending}", text }
    [PICTURE, SOUND, *FONT].each { |file| FileUtils.cp(file, path("#{folder}/a#{File.extname(file)}")) }
  end

  def map_of(picture)
    %(<map width="1" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" tilewidth="8" tileheight="8">
      <image source="#{picture}"/></tileset><layer width="1" height="1"><data encoding="csv">1</data></layer></map>)
  end

  def outside = Dir.children(path("outside")).sort.to_h { |name| [name, File.binread(path("outside/#{name}"))] }

  def ways_to(file)
    ["../outside/#{file}", path("outside/#{file}"), "link/#{file}", "inside/../../outside/#{file}",
     "..\\outside\\#{file}", "link/../../outside/#{file}"]
  end

  # Runs each [code, name] in the game, and gives those that raised no error of the class.
  def allowed(attempts, refusal = "StandardError")
    lines = attempts.each_with_index.map do |(code, name), index|
      "begin; name = #{name.inspect}; #{code}; puts #{index}; rescue #{refusal}; end"
    end
    write "game/game.rb", "scene(:main) { world(:side) {}; after(0) {\n#{lines.join("\n")}\n} }"
    output_of("run", "game", "--headless", "--frames", "2", "--data-dir", "data").split.map { attempts[Integer(_1)] }
  end

  def test_nothing_outside_is_read
    at_home = READERS.map { |code, file| [code, "inside/#{file}"] }
    assert_equal at_home, allowed(at_home)
    assert_empty allowed(READERS.flat_map { |code, file| [code].product(ways_to(file)) })
  end

  def test_nothing_is_written_outside_the_data_folder
    at_home = WRITERS.product(["notes/a.txt"])
    assert_equal at_home, allowed(at_home)
    assert_empty allowed(WRITERS.product(ways_to("a.txt") + ways_to("new.txt") + ["../game/game.rb"]),
                         "Wisp::FileError")
  end

  def test_a_map_or_a_sheet_cannot_refer_to_what_is_outside
    ldtk, sheet = ["world.ldtk", "hero.json"].map { |name| File.read(File.join(ROOT, "tests/ruby/imports", name)) }
    attempts = ["inside/a.png", *ways_to("a.png")].each_with_index.flat_map do |way, index|
      write "game/#{index}.tmx", map_of(way)
      write "game/#{index}.ldtk", ldtk.gsub('"colours.png"') { way.to_json }
      write "game/#{index}.json", sheet.sub(/"image": *"[^"]*"/) { %("image": #{way.to_json}) }
      [["world.tilemap(name)", "#{index}.tmx"], ["world.tilemap(name)", "#{index}.ldtk"],
       ["world.spawn { sprite name }", "#{index}.json"]]
    end
    assert_equal attempts.first(3), allowed(attempts, "Wisp::FileError")
  end

  def test_the_names_of_slots_and_keys_are_no_paths
    attempts = ["save_game name", "world.save name", "store[name] = 1"].product(ways_to("a.txt"))
    assert_equal attempts, allowed(attempts)
    assert_equal ["link", "store.db"], Dir.children(path("data")).sort
  end

  def test_a_database_stays_in_its_file
    statements = ["ATTACH ? AS other", "ATTACH (? || '') AS other", "VACUUM INTO ?", "SELECT load_extension(?)"]
    attempts = statements.map { |sql| ["Database.open(:own).query(#{sql.inspect}, name)", path("outside/new.db")] }
    assert_empty allowed(attempts + ["Database.open(name).query('CREATE TABLE a (b)')"].product(ways_to("new")))
    FileUtils.rm_rf(path("data/databases"))
    File.symlink(path("outside"), path("data/databases"))
    assert_empty allowed([["Database.open(name).query('CREATE TABLE a (b)')", "new"]], "Wisp::FileError")
  end

  def test_there_is_no_shell_and_no_tool
    shells = ["system('touch', name)", "send(:`, \"touch '\#{name}'\")", "exec('touch', name)",
              "IO.popen(['touch', name])"]
    assert_empty allowed(shells.product([path("outside/new")]), "NameError, NotImplementedError")
    tools = ["run_program(['touch', name + '2'], true)", "remove_all(name)", "move_file(name, name + '2')",
             "copy_file(name, name + '2')", "make_folders(name + '2')", "make_runnable(name)", "file_digest(name)",
             "kind_of_file(name)", "real_path(name)", "places", "launch(name)", "launch_editor(name)",
             "file_stamp(name)", "open_guest(name, {}, false)"].map { |call| "Wisp::Native.#{call}" }
    assert_empty allowed(tools.product([path("outside/a.txt")]), "Wisp::StateError")
  end

  def test_only_a_line_of_game_rb_opens_the_network
    server = TCPServer.new("127.0.0.1", 0)
    write "game/sly.rb", <<~RUBY
      asking = [-> {}, -> { game("Sly") { network } }, -> { Wisp::Native.allow_network },
                -> { eval("Wisp::Native.allow_network", nil, "game.rb", 1) }]
      opening = [-> { Wisp::WebSocketClient.new("127.0.0.1:#{server.addr[1]}") }, -> { Wisp::WebSocketServer.new(port: 0) }]
      asking.product(opening) do |ask, open|
        ask.call rescue Wisp::StateError
        open.call
      rescue Wisp::StateError => e
        puts e.message
      end
    RUBY
    write "game/game.rb", "require 'sly'\nscene(:main) { nil }"
    said = output_of("run", "game", "--headless", "--frames", "5", "--data-dir", "data")
    assert_equal 8, said.scan("has not asked for the network").size
    assert_equal :wait_readable, server.accept_nonblock(exception: false)
  ensure
    server.close
  end

  def test_game_rb_and_the_tests_may_not_be_links_out
    FileUtils.mkdir_p(path("linked/tests"))
    File.symlink(path("outside/a.rb"), path("linked/game.rb"))
    assert_includes wisp("run", "linked", "--headless", "--frames", "1").errors, "outside the game's folder"
    FileUtils.mkdir_p(path("game/tests"))
    File.symlink(path("outside/a.rb"), path("game/tests/a_test.rb"))
    assert_includes wisp("test", "game").output, "outside the game's folder"
  end

  def test_a_test_cannot_have_its_pictures_put_outside
    write "game/tests/a_test.rb", <<~RUBY
      test("planting") { File.write(".screenshots/new/a.txt", "x"); File.write(".screenshots/new/a.png", "x") }
      test("failing") { start; flunk "on purpose" }
    RUBY
    wisp("test", "game", "--only", "planting")
    refute_path_exists path("game/tests/screenshots")
    ["screenshots", "failures"].each { |name| File.symlink(path("outside"), path("game/tests/#{name}")) }
    assert_includes wisp("test", "game", "--update-screenshots").errors, "leads outside the game's folder"
  end

  def test_no_name_gives_a_game_the_data_of_others
    ["...rb", "..rb", "launcher.rb", "editor/game.rb"].each do |name|
      write "odd/#{name}", "File.write('mark', ''); scene(:main) { nil }"
      output_of("run", "odd/#{name}", "--headless", "--frames", "1")
    end
    marks = Dir.glob("**/mark", File::FNM_DOTMATCH, base: path("home"))
    assert_equal %w[.-game ..-game editor-game launcher-game].map { |name| "wisp/#{name}/mark" }, marks.sort
  end

  def test_the_editor_does_not_read_for_a_game_what_is_outside
    File.symlink(path("outside/a.txt"), path("game/linked.rb"))
    write "look.rb", <<~RUBY
      ["source/all", "model/drafts", "model/workspace"].each { |name| require "#{ROOT}/scripting/apps/editor/\#{name}" }
      p Workspace.new(ARGV.first).texts.keys
    RUBY
    assert_equal %(["game.rb", "inside/a.rb"]\n), output_of("eval", "look.rb", "--", path("game/game.rb"))
  end

  def test_a_pack_leaves_out_a_link_to_what_is_outside
    File.symlink(path("outside/a.txt"), path("game/notes.txt"))
    assert_includes wisp("pack", "game", "--output", "packed").errors, "notes.txt is left out"
    assert_equal ["a.txt"], Dir.glob("**/{a,notes}.txt", base: path("packed")).map { File.basename(_1) }
  end
end
