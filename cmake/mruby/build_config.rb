# How mruby's own Rakefile builds the interpreter and mrbc for Wisp.

# The language without the outside world: Wisp supplies printing, randomness and files itself.
GEMS = %w[
  array-ext binding catch class-ext compar-ext compiler data enum-chain enum-ext enum-lazy enumerator error eval
  fiber hash-ext kernel-ext math metaprog method numeric-ext object-ext objectspace pack proc-binding proc-ext
  range-ext set sprintf string-ext struct symbol-ext time toplevel-ext
].freeze

configure = lambda do |build, optimisation|
  build.toolchain :gcc
  build.disable_lock
  build.cc.flags = ["-std=gnu99", optimisation, "-ffp-contract=off"]
  build.cxx.flags = ["-std=gnu++20", optimisation, "-ffp-contract=off"]
  build.enable_cxx_exception
  build.defines.concat(File.readlines("#{__dir__}/defines.txt", chomp: true))

  # Part of the core and not a gem, because mrbc must read Floats the same way.
  source = "#{__dir__}/float_text.cpp"
  object = build.objfile("#{build.build_dir}/float_text")
  build.send(:file, object => source) { build.cxx.run(object, source) }
  build.libmruby_core_objs << object
end

# mrbc runs for a fraction of a second, so optimising it would only slow the build.
compiler = MRuby::Build.new("compiler") do |build|
  configure.call(build, "-O0")
  build.build_mrbc_exec
  build.disable_libmruby
  build.disable_presym
end

MRuby::Build.new("host") do |build|
  configure.call(build, "-O3")
  build.mrbcfile = compiler.mrbcfile
  GEMS.each { |name| build.gem core: "mruby-#{name}" }
  build.gem "#{__dir__}/core_ext"
  build.enable_test if ENV["WISP_MRUBY_TESTS"]
end
