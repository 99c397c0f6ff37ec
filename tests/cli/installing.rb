# For tests of Wisp as users get it.
require_relative "harness"

module Installing
  BUILD = File.dirname(WISP)

  # The output of any program, which must succeed.
  def run!(*words, env: {}, **options)
    output, status = Open3.capture2e(environment.merge(env), *words, chdir: @folder, **options)
    assert_predicate status, :success?, "#{words.join(" ")}\n#{output}"
    output
  end

  def program?(name) = ENV.fetch("PATH").split(":").any? { |folder| File.executable?(File.join(folder, name)) }

  def build_deb
    skip "a .deb needs dpkg-dev" unless program?("dpkg-shlibdeps")
    # CPack's own scripts mind what a folder is called.
    Dir.mktmpdir do |work|
      run! "cpack", "--config", File.join(BUILD, "CPackConfig.cmake"), "-B", work
      FileUtils.mv(Dir[File.join(work, "*.deb")].fetch(0), path("wisp.deb"))
    end
    path("wisp.deb")
  end

  # From now on, `wisp` and `output_of` run the package's executable.
  def unpack_deb
    run! "dpkg-deb", "--extract", build_deb, path("root")
    @executable = path("root/usr/bin/wisp")
  end
end
