module Wisp
  # Hashes of the game's state. The loop is in scripting/bindings/fingerprints.cpp, which asks here about each class.
  # @api private
  module Fingerprint
    extend self

    # What a class's objects are: beyond looking into, their variables, their `contents`, or only a name.
    SORTS = { opaque: 0, plain: 1, packed: 2, named: 3 }.freeze

    # It covers the generator, and of each scene its clock, variables, scripts, objects, cameras and tile edits.
    # @return [Integer]
    def of_game
      stages = Wisp.director.stages
      worlds = stages.flat_map(&:worlds)
      holders = worlds.reduce(stages.map(&:scene)) { |all, world| all.concat(world.all) }
      scenes = stages.map { |stage| [stage.scene.wisp_name, stage.clock.frame, scripts_of(stage)] }
      Native.hash_state(holders, [Native.random_state, scenes, worlds.map { |world| of_world(world) }, Globals.capture])
    end

    # @param kind [Class]
    # @return [Array] its sort, and then its transient variables
    def facts(kind) = [SORTS[sort_of(kind)], *Variables.transient_in(kind)]

    # @param object [Object] of a class whose sort is :packed
    # @return [Object] plain data
    def contents(object)
      case object
      when Set then object.to_a
      when Random then object.state
      when Time then object.to_f
      when Maze then Native.passages(object)
      when HexGrid then object.to_grid
      when Path then object.cells
      when Noise then Native.noise_recipe(object)
      when MazeBuilder, PathSearch then object.steps
      end
    end

    private

    def sort_of(kind)
      return :named if [Entity, Scene, World, FlowField, EndlessMaze].any? { |base| kind <= base }
      return :packed if [Set, Random, Time, Grid, Maze, HexGrid, Path, Noise, MazeBuilder, PathSearch].include?(kind)

      Classes.plain?(kind) ? :plain : :opaque
    end

    def scripts_of(stage) = stage.root.wisp_life.scripts.map { |script| Variables.capture(script).variables }
    def of_world(world) = [world.camera.position, world.tilemaps.map { |map| Native.tile_edits(map) }]
  end

  # The game's own global variables.
  # @api private
  module Globals
    extend self

    OF_RUBY = [:$stdout, :$stderr, :$stdin, :$PROGRAM_NAME].freeze

    @games = {}

    # @return [Hash{Symbol => Object}] in the order of their names
    def capture
      names = global_variables.select { |name| @games.fetch(name) { @games[name] = games?(name) } }
      names.sort.to_h { |name| [name, Native.global(name)] }
    end

    private

    def games?(name) = name.start_with?("$") && name.to_s[1].to_s.downcase.between?("a", "z") && !OF_RUBY.include?(name)
  end
end
