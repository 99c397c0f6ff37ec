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
      check
    rescue ArgumentError, TypeError, NoMethodError => e
      raise FileError, "#{title} does not fit this game: #{e.message}"
    end

    # @return [void]
    def run
      director = Wisp.director
      director.clear
      Saves.muted do
        @game[:scenes].each { |saved| rebuild(director, saved) }
        @decoder.fill
        @worlds.each(&:bring_back)
        # A setup may have changed the arguments that it was given.
        @decoder.fill
        @worlds.each(&:reconcile)
        director.stages.zip(@game[:scenes]) { |stage, saved| reconcile(stage, saved) }
      end
      Native.set_random_state(@game[:random])
      director.stages.flat_map(&:lives).each { |life| life.fire(:load) }
      director.stages.each(&:settle)
    end

    # Called as a scene's setup adds a world.
    # @param world [World]
    # @return [void]
    def adopt(world)
      stage = world.wisp_life.stage
      place = [Wisp.director.stages.index(stage), stage.worlds.size - 1]
      record = @game[:scenes][place.first][:worlds][place.last]
      @cast.introduce(place, world)
      @worlds << WorldRestore.new(world, record, @cast.objects_of(place)) if record
    end

    private

    def check
      raise ArgumentError, "it has no scenes" if @game.fetch(:scenes).empty?

      @game[:scenes].each do |saved|
        Scene::CATALOG.check(Scene::CATALOG.find(saved[:scene]), saved[:arguments])
        saved[:worlds].each { |world| Saves.check_world(world) }
      end
    end

    def rebuild(director, saved)
      @decoder.fill if director.stages.any?
      stage = Stage.new(Scene::CATALOG.find(saved[:scene]), saved[:arguments])
      stage.restore = self
      stage.clock.frame = saved[:frame]
      @cast.introduce([director.stages.size], stage.scene)
      Native.set_random_state(saved[:seed])
      director.enter(stage)
      stage.restore = nil
      # The setups that follow may read the scene.
      Variables.restore(stage.scene, saved[:variables])
    end

    def reconcile(stage, saved)
      stage.founders.zip(saved[:components]) { |component, life| LifeRestore.apply(component.wisp_life, life) if life }
      Variables.restore(stage.scene, saved[:variables])
    end
  end
end
