require_relative "installing"

class PackTest < WispTest
  include Installing

  # All that a player's system must have, besides its graphics driver.
  BASE = /\A(ld-linux.*|lib(c|m|dl|rt|pthread|resolv|stdc\+\+|gcc_s)\.so\.\d+)\z/

  def setup
    super
    write "cave/game.rb", "game(\"Cave\") {}\nrequire_relative \"scenes/main\"\n"
    write "cave/scenes/main.rb", "scene :main do\n  puts File.read(\"hello.txt\"), ARGV\n  store[:runs] = 1\nend\n"
    write "cave/assets/hello.txt", "hello"
  end

  def play(pack, *words, **options) = run!(path("#{pack}/play"), "--headless", "--frames", "2", *words, **options)
  def files_in(folder) = Dir.glob("**/*", File::FNM_DOTMATCH, base: path(folder)).grep(/.\.\w+\z/)

  def test_an_archive_is_unpacked_anywhere_and_played
    output_of "pack", "cave", "--output", "out/cave-1.0.tar.gz"
    FileUtils.rm_r(path("cave"))
    Dir.mkdir(path("a:b $c"))
    run! "tar", "-xf", "out/cave-1.0.tar.gz", "-C", "a:b $c"
    assert_equal "hello\nan argument\n", play("a:b $c/cave-1.0", "--", "an argument")
    assert_path_exists path("home/wisp/cave/store.db")
    assert_equal ["cave-1.0.tar.gz"], Dir.children(path("out"))
  end

  def test_nothing_is_loaded_from_outside_the_pack_but_the_base_libraries
    output_of "pack", "cave"
    play "cave-linux", env: { "WISP_SPARES" => "all", "LD_DEBUG" => "files", "LD_DEBUG_OUTPUT" => path("loaded") }
    log = Dir.glob("loaded.*", base: @folder).map { |name| File.read(path(name)) }.grep(/libSDL2/).join
    inside, outside = log.scan(/calling init: (.*)/).flatten.partition { |file| file.include?("/cave-linux/engine/") }
    assert_includes inside.join, "libSDL2-2.0.so.0"
    assert_empty outside.map { |file| File.basename(file) }.grep_v(BASE)
  end

  def test_every_library_and_font_has_its_licence
    skip "licences come from dpkg" unless program?("dpkg-query")
    assert_empty wisp("pack", "cave").errors
    listed = File.read(path("cave-linux/licences/README.txt")).scan(/^(\S+) \(\S+=\S+\): (.*)/)
    packed = Dir.glob("{lib/*,spare/*/*,assets/fonts/*.ttf}", base: path("cave-linux/engine")).map { File.basename(_1) }
    assert_equal packed.sort, listed.flat_map { |_package, files| files.split(", ") }.sort
    assert_includes packed, "DejaVuSans.ttf"
    (listed.map(&:first) + %w[wisp mruby]).each { |name| assert File.size?(path("cave-linux/licences/#{name}.txt")) }
    assert_path_exists path("cave-linux/licences/common/LGPL-2.1")
  end

  def test_a_large_font_is_packed_only_for_a_game_that_needs_it
    skip "no font for Japanese" if Dir["/usr/share/fonts/**/DroidSansFallbackFull.ttf"].empty?
    output_of "pack", "cave", "-o", "plain"
    write "cave/locales/ja.json", '{"cave": "洞窟"}'
    output_of "pack", "cave", "-o", "japanese"
    assert_equal 1, (files_in("japanese/engine/assets/fonts") - files_in("plain/engine/assets/fonts")).size
  end

  def test_tests_and_sources_are_left_out
    %w[tests/bot.rb bench/a_test.rb assets/source/art.rb assets/a.aseprite .git/a.pack game.rb~].each do |name|
      write "cave/#{name}", ""
    end
    output_of "pack", "cave", "-o", "cave/first"
    output_of "pack", "cave"
    assert_equal %w[assets/hello.txt game.rb scenes/main.rb], files_in("cave-linux/game/cave")
    refute_path_exists path("cave-linux/engine/assets/art")
  end

  def test_a_single_file_takes_only_what_it_names
    write "dot.rb", "require_relative \"parts/more\"\nscene(:main) {}"
    write "parts/more.rb", "puts File.read('words.txt')"
    write "words.txt", "hello"
    write "diary.txt", "private"
    output_of "pack", "dot.rb"
    assert_equal %w[dot.rb parts/more.rb words.txt], files_in("dot-linux/game/dot")
    assert_equal "hello\n", play("dot-linux")
  end

  def test_an_error_still_has_its_file_and_line
    write "cave/scenes/main.rb", "scene :main do\n  on(:update) { nil.jump }\nend\n"
    output_of "pack", "cave"
    _output, errors, status = Open3.capture3(environment, path("cave-linux/play"), "--headless", "--frames", "2")
    assert_equal 1, status.exitstatus
    assert_match(%r{\Ascenes/main.rb:2: undefined method `jump` for nil}, errors)
  end

  def test_it_replaces_its_own_pack_until_someone_changes_that
    output_of "pack", "cave"
    write "cave/assets/hello.txt", "again"
    output_of "pack", "cave"
    assert_equal "again\n", play("cave-linux")
    write "cave-linux/README.txt", "my own words"
    assert_includes wisp("pack", "cave").errors, "did not put there"
    assert_equal "my own words", File.read(path("cave-linux/README.txt"))
  end

  def test_it_replaces_nothing_else
    write "notes.txt", "mine"
    run! "tar", "-czf", "backup.tar.gz", "cave"
    before = files_in(".").to_h { |name| [name, File.binread(path(name))] }
    %w[cave . notes.txt backup.tar.gz cave.zip].each do |place|
      result = wisp("pack", "cave", "-o", place)
      assert_equal [1, 1], [result.status, result.errors.lines.size], place
    end
    assert_equal(before, files_in(".").to_h { |name| [name, File.binread(path(name))] })
  end
end
