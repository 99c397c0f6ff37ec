require_relative "installing"

class InstallTest < WispTest
  include Installing

  def setup
    super
    run! "cmake", "--install", BUILD, "--prefix", path("first")
    FileUtils.mv(path("first"), path("moved"))
    File.symlink(path("moved/bin/wisp"), @executable = path("wisp"))
  end

  def test_an_installed_wisp_can_be_moved_and_uses_its_own_files
    write "where.rb", "puts Wisp::Native.places[:wisp]"
    assert_equal "#{File.realpath(path("moved/share/wisp"))}\n", output_of("eval", "where.rb")
    assert_empty wisp("--headless", "--frames", "2").errors
    assert_empty wisp("mist", "--headless", "--frames", "2").errors
    desktop_entry = File.read(path("moved/share/applications/wisp.desktop"))
    assert_path_exists path("moved/share/icons/hicolor/128x128/apps/#{desktop_entry[/^Icon=(.*)/, 1]}.png")
  end

  def test_a_new_folder_is_a_new_template
    write "moved/share/wisp/scripting/templates/lesson_1/game.rb", "# A first lesson.\nscene(:main) { puts 1 }\n"
    assert_match(/^  lesson_1 +A first lesson\./, wisp("new", "mine", "--template", "lesson").errors)
    output_of "new", "mine", "--template", "lesson_1"
    assert_equal "1\n", output_of("mine", "--headless", "--frames", "1")
  end
end
