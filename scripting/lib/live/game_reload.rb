module Wisp
  # Restores a handover, and notes the first values of everything on the way.
  # @api private
  class GameReload < GameRestore
    # @param handover [Handover]
    # @param firsts [FirstValues]
    def initialize(handover, firsts) # rubocop:disable Lint/MissingSuper -- a handover needs no checking
      @handover = handover
      @firsts = firsts
      @cast = Cast.new
      handover.objects.each { |place, objects| @cast.objects_of(place).merge!(objects) }
      introduce_scenes
      @decoder = handover.decoder { |reference| @cast.resolve(reference) }
      @game = @decoder.value
      @worlds = []
    end

    # @return [Array<Array>] the name and keywords of each scene that has to start from its beginning
    def anew = @game[:anew]

    # @return [Symbol, nil] a scene that the game no longer has
    def lost_scene = (@game[:scenes].map { |saved| saved[:scene] } + anew.map(&:first)).find { |key| !SCENES.has?(key) }

    # Runs the setups only to see what they give.
    # @param globals [Hash{Symbol => Object}] as loading the game's files left them
    # @return [void]
    def rehearse(globals)
      @firsts.note(:globals, {}, globals)
      Saves.muted { set_up(Wisp.director) }
    ensure
      Wisp.director.clear
    end

    # @param globals [Hash{Symbol => Object}] as loading the game's files left them
    # @return [void]
    def perform(globals)
      @firsts.note(:globals, @game[:globals], globals)
      restore_game
      @game[:globals].each { |name, value| Native.set_global(name, value) }
    end

    private

    def introduce_scenes = @handover.scenes.each_with_index { |scene, index| @cast.introduce([index], scene) }

    def stage_for(saved, index)
      kind = SCENES.find(saved[:scene])
      scene = @handover.scenes[index]
      scene.instance_variables.each { |name| scene.remove_instance_variable(name) }
      Native.reclass_scene(scene, kind)
      scene.__send__(:initialize)
      arguments = SCENES.accepted(kind, saved[:arguments])
      SCENES.check(kind, arguments)
      Stage.new(kind, arguments, scene)
    end

    def restore_of(world, record, place) = WorldReload.new(world, record, @cast.objects_of(place), @firsts, place)

    def just_set_up(stage, saved, index)
      @firsts.note([index], saved[:variables], Variables.capture(stage.scene).variables)
      @worlds.each(&:note_founders)
      super
    end

    def resume_life(life, record, key)
      LifeRestore.apply(life, record) do |script, saved, number|
        @firsts.note([*key, number, saved[:script].to_s], saved[:variables], Variables.capture(script).variables)
      end
    end

    def refill
      super
      @firsts.merge
    end
  end
end
