# What a newcomer does first, with the .deb unpacked into a scratch root. Each step builds on those before it.
require_relative "installing"
require_relative "live_steps"

class FirstQuarterHourTest < WispTest
  include Installing
  include LiveSteps

  GAME = "fox run".freeze

  def test_a_newcomers_first_quarter_hour
    install
    make_a_game
    play_it
    live_with GAME, "Fox Run"
    run_its_tests
    pack_it
    play_the_pack
  end

  private

  def picture_from(*command)
    run!(*command, "--headless", "--frames", "60", "--seed", "1", "--screenshot", path("frame.png"))
    File.binread(path("frame.png")).tap { File.delete(path("frame.png")) }
  end

  def install
    unpack_deb
    depends = run!("dpkg-deb", "--field", "wisp.deb", "Depends")
    %w[libsdl2-2.0-0 libgl1 fonts-dejavu-core].each { |package| assert_includes depends, package }
    write "where.rb", "print Wisp::Native.places[:wisp]"
    assert_equal File.realpath(path("root/usr/share/wisp")), output_of("eval", "where.rb")
  end

  def make_a_game
    assert_includes output_of("new", GAME, "--template", "platformer"), "wisp run 'fox run'"
  end

  def play_it
    assert_operator picture_from(@executable, "run", GAME).size, :>, 10_000
  end

  # The level was made for the old speed, and its tests say so until that is back.
  def run_its_tests
    assert_match(/^FAIL  every jump of the level can be made/, wisp("test", GAME).output)
    edit "#{GAME}/objects/hero.rb", "RUN_SPEED = 150", "RUN_SPEED = 110"
    assert_match(/^[1-9]\d* passed, 0 failed$/, output_of("test", GAME))
  end

  def pack_it
    assert_includes output_of("pack", GAME, "--output", "fox.tar.gz"), "Packed Fox Run"
  end

  # On a friend's computer there is neither Wisp nor the project.
  def play_the_pack
    at_home = picture_from(@executable, "run", GAME)
    FileUtils.rm_r([path("root"), path(GAME)])
    run! "tar", "-xf", "fox.tar.gz"
    assert at_home == picture_from(path("fox/play")), "the packed game looks different"
  end
end
