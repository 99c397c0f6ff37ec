# Runs a pack and the .deb in root folders that hold nothing else of Wisp's. Their packages come through this
# machine's own apt, so it needs that, and the right to use chroot (as root, or in a user namespace).
require "timeout"
require_relative "installing"

class CleanRootTest < WispTest
  include Installing

  SHELL = %w[dash coreutils].freeze
  DESKTOP = %w[libgl1 libegl1 libgl1-mesa-dri libx11-6].freeze
  UNSHARE = ["unshare", "--mount", *("--map-root-user" unless Process.uid.zero?)].freeze
  ENTER = 'mount --rbind /proc "$0/proc" && mount --rbind /dev "$0/dev" && exec chroot "$0" /usr/bin/env -i "$@"'.freeze
  SHOT = %w[--frames 30 --seed 1 --screenshot].freeze

  def setup
    super
    skip "it needs apt" unless program?("apt-get")
    skip "it needs a mount namespace" unless system(*UNSHARE, "true", err: File::NULL)
  end

  def test_a_pack_needs_only_a_desktops_base_libraries
    make_root SHELL + DESKTOP
    assert_empty Dir.glob("root/usr/{lib/*/libSDL*,lib/*/libfreetype*,share/fonts}", base: @folder)
    { "mist" => "mist", "languages" => File.join(ROOT, "docs/examples/languages") }.each do |name, game|
      output_of "pack", game, "--output", "#{name}.tar.gz"
      run! "tar", "-xf", "#{name}.tar.gz", "-C", "root/home"
      output_of "run", game, "--headless", *SHOT, "outside.png"
      assert_empty inside("/home/#{name}/play", "--headless", *SHOT, "/tmp/inside.png")
      assert FileUtils.identical?(path("outside.png"), path("root/tmp/inside.png")), "#{name} looks different"
    end
    with_display { |display| inside("DISPLAY=#{display}", "SDL_VIDEODRIVER=x11", "/home/mist/play", "--frames", "9") }
  end

  def test_the_deb_needs_only_what_it_depends_on
    depends = run!("dpkg-deb", "--field", build_deb, "Depends").split(",").map { |choices| choices.split.first }
    make_root SHELL + depends
    run! "dpkg-deb", "--extract", "wisp.deb", "root"
    inside "wisp", "new", "/home/cave", "--template", "topdown"
    assert_includes inside("wisp", "test", "/home/cave"), " 0 failed"
    assert_empty inside("wisp", "--headless", *SHOT, "/tmp/launcher.png")
    with_display { |display| inside("DISPLAY=#{display}", "wisp", "/home/cave", "--frames", "9") }
  end

  private

  # With an empty list of what is installed, apt fetches all that the packages depend on.
  def make_root(packages)
    FileUtils.mkdir_p(%w[debs/partial root/proc root/dev root/tmp root/home].map { |name| path(name) })
    run! "apt-get", "install", "--yes", "--download-only", "--no-install-recommends",
         "-o", "Dir::State::status=#{write("status", "")}", "-o", "Dir::Cache::archives=#{path("debs")}",
         "-o", "Dir::Cache::pkgcache=", "-o", "Debug::NoLocking=true", *packages
    Dir.glob("debs/*.deb", base: @folder).each { |deb| run! "dpkg-deb", "--extract", deb, "root" }
  end

  def inside(*command)
    run!(*UNSHARE, "sh", "-c", ENTER, path("root"), "HOME=/home", "PATH=/usr/bin:/bin", "SDL_AUDIODRIVER=dummy",
         *command, env: { "PATH" => "#{ENV.fetch("PATH")}:/usr/sbin" })
  end

  def with_display
    reader, writer = IO.pipe
    server = spawn("Xvfb", "-displayfd", writer.fileno.to_s, "-nolisten", "tcp", "-noreset",
                   writer => writer, err: File::NULL)
    writer.close
    yield ":#{Timeout.timeout(30) { reader.gets }.strip}"
  ensure
    Process.kill(:TERM, server)
    Process.wait(server)
  end
end
