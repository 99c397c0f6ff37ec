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
      director = Wisp.director
      state = Native.random_state
      begin
        Saves.muted { director.replace { restore(director) } }
        state = @game[:random]
      ensure
        Native.set_random_state(state)
      end
      director.stages.flat_map(&:lives).each { |life| life.fire(:load) }
      director.stages.each(&:settle)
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
      @worlds << WorldRestore.new(world, records[number], @cast.objects_of([index, number]))
    end

    private

    # Setups may change the saved values that they are given, so those are filled in again after each step.
    def restore(director)
      @game[:scenes].each { |saved| rebuild(director, saved) }
      scenes = director.stages.zip(@game[:scenes])
      @worlds.each(&:bring_back)
      scenes.each { |stage, saved| resume_components(stage, saved[:components]) }
      @worlds.each(&:resume)
      @decoder.fill
      @worlds.each(&:reconcile)
      scenes.each { |stage, saved| Variables.restore(stage.scene, saved[:variables]) }
    end

    def rebuild(director, saved)
      stage = Stage.new(SCENES.find(saved[:scene]), saved[:arguments])
      stage.restore = self
      stage.clock.frame = saved[:frame]
      @cast.introduce([director.stages.size], stage.scene)
      Native.set_random_state(saved[:seed])
      director.enter(stage)
      stage.restore = nil
      @decoder.fill
      # The setups that follow may read the scene.
      Variables.restore(stage.scene, saved[:variables])
    end

    def resume_components(stage, records)
      stage.founders.by_path.to_a.each do |path, component|
        record = records[path]
        next component.remove if record == :removed

        LifeRestore.apply(component.wisp_life, record) unless component.is_a?(World)
      end
    end
  end
end
