module Wisp
  # The workings of one running scene, kept apart so that the scene's own variables are all the game's.
  # @api private
  class Stage
    attr_reader :scene, :arguments, :seed, :root, :parent, :channel, :clock, :setting_up, :worlds, :founders,
                :updaters, :drawers, :links, :canvases, :keyboard, :pointer, :interface
    # Whether its setup has run to its end.
    attr_reader :ready
    # While it is being restored, what tells each world about its saved objects.
    attr_accessor :restore
    # The object whose setup is running, if any.
    attr_accessor :maker

    # @param scene_class [Class]
    # @param arguments [Hash{Symbol => Object}]
    # @param scene [Scene] a reload keeps the one that there was
    def initialize(scene_class, arguments, scene = scene_class.new)
      @scene = scene
      @scene.wisp_stage = self
      @arguments = arguments
      @channel = Wisp.next_number
      @clock = Clock.new
      @updaters, @drawers, @links = Array.new(3) { Roster.new }
      @worlds = []
      @canvases = []
      @founders = Founders.new
      @components = {}
      @keyboard = Keyboard.new(self)
      @pointer = Pointer.new(self)
      @interface = Interface.new(self)
      @root = @parent = Block.allocate
    end

    # @return [void]
    def set_up
      @seed = Native.random_state
      @setting_up = true
      @root.wisp_join(self, nil, :block, nil)
      enlist(@scene, SCENES) { @root.wisp_life }
      Sequence.aside { @scene.setup(**@arguments) }
      @ready = true
    ensure
      @setting_up = false
    end

    # Has `update` and `draw` called, if it defines them.
    # @param member [Scene, Entity, Script]
    # @param catalog [Catalog] of its kind
    # @yieldreturn [Life] whose canvas it draws on
    # @return [void]
    def enlist(member, catalog)
      hooks = catalog.hooks(member.class)
      return if hooks.empty?

      @updaters << member if hooks.include?(:update)
      @drawers << Drawer.new(member, yield.canvas) if hooks.include?(:draw)
    end

    # @return [void]
    def something_ended
      @updaters.member_ended
      @untidy = true
    end

    # @param component [Component]
    # @yield with the component as the parent of what is added
    # @return [void]
    def nest(component, &block)
      outer = @parent
      @parent = component
      Sequence.aside(&block)
    ensure
      @parent = outer
    end

    # @param component [Component]
    # @return [void]
    def register(component)
      @components[component.wisp_life.number] = component
      @founders.note(component) if @setting_up && !@maker
    end

    # @param component [Component]
    # @return [void]
    def unregister(component)
      @components.delete(component.wisp_life.number)
    end

    # @param point [Vec2]
    # @return [Array<Component>] the worlds and the components with pointer handlers there, front first
    def components_at(point)
      Native.nodes_at(@root, point).map { |number| @components[number] }
    end

    # @return [World] the one whose block is running, or else the first
    def current_world
      holder = @parent
      holder = holder.parent until holder.nil? || holder.is_a?(World)
      holder || first_world
    end

    # @return [World]
    def first_world
      @worlds.first || raise(StateError, "#{@scene.inspect} has no world. Add one: world :topdown do ... end")
    end

    # One frame of the scene that is on top.
    # @param events [Array] this frame's presses and releases
    # @return [void]
    def tick(events)
      @worlds.each { |world| Native.begin_tick(world) }
      @pointer.track
      @interface.tick
      @keyboard.catch_up
      events.each { |event| @keyboard.deliver(*event) unless @interface.deliver(*event) || @pointer.deliver(*event) }
      @clock.tick
      @updaters.update(FRAME_SECONDS)
      @worlds.dup.each { |world| world.wisp_step if world.alive? }
    end

    # What ends every frame, also of a scene that is covered.
    # @return [void]
    def settle
      @links.refresh
      @interface.settle
      Native.lay_out(@root)
      @worlds.dup.each { |world| world.wisp_end_tick if world.alive? }
      tidy
    end

    # @return [void]
    def draw
      @canvases.each { |_life, canvas| Native.clear_canvas(canvas) }
      @drawers.refresh
    end

    # @return [Array<Life>] of everything in it that has one, the scene's last
    def lives
      objects = @worlds.flat_map { |world| world.all.filter_map(&:wisp_life_if_any) }
      objects + @components.values.reverse.map(&:wisp_life)
    end

    # @return [void]
    def finish = @root.wisp_finish

    private

    # A game without a window never draws, so this cannot wait until it does.
    def tidy
      if @untidy
        @canvases.select! { |life, _canvas| life.alive? }
        @drawers.member_ended
        @untidy = false
      end
      @updaters.sweep
      @drawers.sweep
    end
  end
end
