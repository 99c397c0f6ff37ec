module Wisp
  # Brings back a saved stack of scenes: runs each setup again, then reconciles what they made with what was saved.
  # @api private
  class GameRestore
    # Raises if the text cannot be restored, while the running game is still untouched.
    # @param text [String]
    # @param title [String]
    def initialize(text, title)
      @cast = Cast.new
      @decoder = Decoder.new(text, title) { |reference| @cast.resolve(reference) }
      @game = @decoder.value
      @worlds = []
      RecordCheck.naming(title) { RecordCheck.game(@game) }
    end

    # If a setup raises, the game that was running stays.
    # @return [void]
    def run
      restore_game
      announce(:load)
    end

    # @param cause [Symbol] :load or :reload
    # @return [void]
    def announce(cause)
      Wisp.director.stages.flat_map(&:lives).each { |life| life.fire(:load, cause) }
      Wisp.director.stages.each(&:settle)
    end

    # Called as a scene's setup adds a world.
    # @param world [World]
    # @return [void]
    def adopt(world)
      stage = world.wisp_life.stage
      index = Wisp.director.stages.index(stage)
      records = @game[:scenes][index][:worlds]
      number = records.index { |record| record[:path] == stage.founders.path_of(world) }
      return unless number

      @cast.introduce([index, number], world)
      @worlds << restore_of(world, records[number], [index, number])
    end

    private

    def restore_game
      state = Native.random_state
      Saves.muted { Wisp.director.replace { restore(Wisp.director) } }
      state = @game[:random]
    ensure
      Native.set_random_state(state)
    end

    def restore(director)
      set_up(director)
      refill
      @worlds.each(&:reconcile)
      director.stages.zip(@game[:scenes]) { |stage, saved| Variables.restore(stage.scene, saved[:variables]) }
    end

    def set_up(director) # rubocop:disable Naming/AccessorMethodName -- a verb
      @game[:scenes].each { |saved| rebuild(director, saved) }
      @worlds.each(&:bring_back)
      director.stages.each_with_index { |stage, index| resume_components(stage, index) }
      @worlds.each(&:resume)
    end

    # Setups may change the saved values that they are given, so those are filled in again after each step.
    def refill = @decoder.fill

    def restore_of(world, record, place) = WorldRestore.new(world, record, @cast.objects_of(place))
    def stage_for(saved, _index) = Stage.new(SCENES.find(saved[:scene]), saved[:arguments])
    def resume_life(life, record, _key) = LifeRestore.apply(life, record)

    def rebuild(director, saved)
      index = director.stages.size
      stage = stage_for(saved, index)
      stage.restore = self
      stage.clock.frame = saved[:frame]
      @cast.introduce([index], stage.scene)
      Native.set_random_state(saved[:seed])
      director.enter(stage)
      stage.restore = nil
      just_set_up(stage, saved, index)
      @decoder.fill
      # The setups that follow may read the scene.
      Variables.restore(stage.scene, saved[:variables])
    end

    def just_set_up(stage, saved, _index)
      stage.founders.by_path.to_a.each do |path, component|
        record = saved[:components][path]
        LifeRestore.catch_up(component.wisp_life, record) unless record == :removed
      end
      @worlds.each(&:catch_up)
    end

    def resume_components(stage, index)
      records = @game[:scenes][index][:components]
      stage.founders.by_path.to_a.each do |path, component|
        record = records[path]
        next component.remove if record == :removed

        resume_life(component.wisp_life, record, [index, path]) unless component.is_a?(World)
      end
    end
  end
end
