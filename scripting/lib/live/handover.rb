module Wisp
  # The running game, as one version of its code hands it to the next. It is a saved game, except that it refuses
  # nothing: what cannot be saved is kept as it is, and scenes and objects stay the same Ruby objects.
  # @api private
  class Handover
    # Reads the text whatever has become of the game's classes. An object whose class is gone becomes nil.
    class Reader < Decoder
      # @param text [String]
      # @param kept [Array]
      # @yieldparam reference [Array] to an object, a world or a scene
      def initialize(text, kept, &resolver)
        @kept = kept
        super(text, "the running game", &resolver)
      end

      private

      def shell_for(kind, *details) = kind == "kept" ? @kept[details.first] : forgiving { super }
      def refer(kind, details) = kind == "kept" ? @kept[details.first] : super
      def decode_rare(*) = forgiving { super }

      def forgiving
        yield
      rescue FileError
        nil
      end
    end

    # @return [Array<Scene>]
    attr_reader :scenes
    # @return [Hash{Array(Integer, Integer) => Hash{Integer => Entity}}] by the place of their world
    attr_reader :objects

    # @param stages [Array<Stage>]
    def initialize(stages)
      whole = stages.take_while { |stage| restorable?(stage) }
      @scenes = whole.map(&:scene)
      @objects = {}
      whole.each_with_index do |stage, index|
        stage.worlds.each_with_index do |world, number|
          @objects[[index, number]] = world.all.to_h { |object| [object.wisp_id, object] }
        end
      end
      @kept = []
      anew = stages.drop(whole.size).map { |stage| [key_of(stage.scene), stage.arguments] }
      @text = Snapshot.game_text(whole, @kept, anew: anew, globals: Globals.capture)
    end

    # @yieldparam reference [Array]
    # @return [Decoder] of a saved game that also has :globals, and under :anew the scenes to start from their beginning
    def decoder(&resolver) = Reader.new(@text, @kept, &resolver)

    private

    def key_of(scene) = SCENES.key_of(scene.class) || scene.class
    def restorable?(stage) = stage.ready && stage.worlds.all? { |world| stage.founders.path_of(world) }
  end
end
