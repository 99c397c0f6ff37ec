# Run by wisp: prints the bindings' declarations, and the methods that each class really has, as JSON.
declared = Wisp::Native.api.map { |info| info.merge(owner: info[:owner].name) }

live = {}
ObjectSpace.each_object(Module) do |owner|
  next unless owner.name

  parents = owner.ancestors.take_while { |ancestor| ancestor != Object }.drop(1)
  # Only the library's files have a name that begins in this way.
  written = owner.instance_methods(false).select do |name|
    owner.instance_method(name).source_location&.first&.match?(%r{\A\./(?!standard/)})
  end
  live[owner.name] = { instance: owner.instance_methods, own: owner.methods, parents: parents.filter_map(&:name),
                       is_class: owner.is_a?(Class), written: written }
end

puts JSON.generate({ declared: declared, live: live })
