module Wisp
  # Hot reload. The runtime calls `prepare` while the old files are still in force, then `forget_everything`, then
  # loads the game's files again and calls `finish`. If any of that raises, the handover waits for the next attempt.
  # @api private
  module Reload
    extend self

    # Called before the game's files are loaded, and after.
    # @return [void]
    def begin_loading
      @seed ||= Native.random_state
      Native.set_random_state(@seed)
    end

    # @return [void]
    def end_loading
      @constants = Classes.own_constants
      @globals = Encoder.new(@kept = []).text_for(Globals.capture)
    end

    # @return [void]
    def prepare
      return if @handover

      @handover = Handover.new(Wisp.director.stages)
      clear_scenes
      endpoints = Wisp.switchboard.endpoints
      @before = rehearsal
      (Wisp.switchboard.endpoints - endpoints).each(&:close)
      Speakers.tick
    end

    # Takes away all that the game's files have defined.
    # @return [void]
    def forget_everything = forget(Classes.own_constants)

    # The same, but what was defined after they had loaded stays, such as a test's helpers.
    # @return [void]
    def forget_game = forget(@constants & Object.constants)

    # For a restart: the game's files will load with the generator as it is, and nothing is handed over.
    # @return [void]
    def forget_run
      Wisp.switchboard.endpoints.each(&:close)
      @handover = @before = nil
      @seed = nil
    end

    # @return [String] what the player should know, or nothing
    def finish
      Wisp.settings.apply_all
      Wisp.project.fit_canvas
      reload = GameReload.new(@handover, FirstValues.new(@before))
      lost = reload.lost_scene
      reload.perform(Globals.capture) unless lost
      @handover = @before = nil
      Wisp.director.refresh
      return start_over("the game no longer has the scene #{lost.inspect}") if lost

      reload.announce(:reload)
      start_anew(reload.anew)
    end

    private

    def forget(constants)
      clear_scenes
      constants.each { |name| Object.__send__(:remove_const, name) }
      Globals.capture.each_key { |name| Native.set_global(name, nil) }
      [SCENES, PREFABS, SCRIPTS].each(&:forget_games)
      Wisp.forget_definitions
    end

    def clear_scenes
      Wisp.director.clear
      Wisp.director.refresh
      Speakers.tick
    end

    # If the old code cannot run again, nothing is known to have changed, and every live value stays.
    def rehearsal
      globals = Handover::Reader.new(@globals, @kept).value
      FirstValues.new.tap { |firsts| GameReload.new(@handover, firsts).rehearse(globals) }
    rescue StandardError, Overrun
      nil
    end

    def start_over(reason)
      Wisp.director.go(Wisp.project.opening_scene, {})
      "#{reason}, so it has started again"
    end

    def start_anew(scenes)
      scenes.each { |key, arguments| Wisp.director.push(key, SCENES.accepted(SCENES.find(key), arguments)) }
      return start_over("no scene was running") if Wisp.director.stages.empty?

      scenes.empty? ? "" : "the scene #{scenes.first.first.inspect} has started again"
    end
  end
end
