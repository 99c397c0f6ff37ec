# Something to spawn: a prefab, a point of the world, and the keywords of its setup.
Thing = Struct.new(:prefab, :at, :options)
