MRuby::Gem::Specification.new("wisp-core-ext") do |spec|
  spec.license = "MIT"
  spec.author = "Wisp's authors"
  spec.summary = "Everyday methods of CRuby's core classes that mruby lacks"

  %w[array-ext enum-ext enumerator numeric-ext range-ext].each do |name|
    spec.add_dependency "mruby-#{name}", core: "mruby-#{name}"
  end
end
