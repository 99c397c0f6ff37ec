module Wisp
  # Follows the sounds that have a place, and ends each loop with whatever started it.
  # @api private
  module Speakers
    extend self

    # A sound at a point or on an object, as its world's camera hears it.
    class Place
      # @param source [Vec2, Entity]
      # @param owner [Entity, Scene, nil] in whose world a point is; without a world, it is on the canvas
      # @param range [Numeric, nil]
      def initialize(source, owner, range)
        @object = source if source.is_a?(Entity)
        @point = @object ? @object.position : Vec2.from(source)
        holder = @object || owner
        @world = holder.is_a?(Entity) ? holder.world : holder&.wisp_stage&.worlds&.first
        @range = range
      end

      # @return [Boolean]
      def gone? = @object&.wisp_gone? || !audible?

      # @return [Boolean] whether there is still a camera to hear it
      def audible? = @world.nil? || @world.alive?

      # @return [Vec2] from the listener
      def offset
        @point = @object.position if @object&.wisp_alive?
        @point - (@world ? @world.camera.position : canvas_size / 2)
      end

      # @return [Numeric] by default, the width of the view
      def range = @range || (@world ? @world.camera.view[2] : canvas_size.x)
    end

    Speaker = Struct.new(:voice, :place, :looping, :owner)

    @speakers = []

    # In a test, what has been played. Otherwise nil.
    attr_accessor :played

    # @param sound [String, Symbol, Sound]
    # @param place [Place, nil]
    # @param owner [Entity, Scene, nil]
    # @param options [Hash]
    # @return [Voice]
    def play(sound, place, owner, options)
      options = options.merge(at: place.offset, range: place.range) if place
      voice = Native.play(sound, **options)
      @speakers = @speakers.select { |speaker| speaker.voice.playing? }
      @speakers << Speaker.new(voice, place, options[:loop], owner) if place || options[:loop]
      @played&.push(sound) unless Native.muted?
      voice
    end

    # @return [void]
    def tick
      return if @speakers.empty?

      @speakers.each do |speaker|
        voice, place = speaker.to_a
        next voice.stop if speaker.looping && (place&.gone? || gone?(speaker.owner))

        Native.place_voice(voice, place.offset, place.range) if place&.audible?
      end
      @speakers.select! { |speaker| speaker.voice.playing? }
    end

    private

    def gone?(owner) = owner.is_a?(Entity) ? owner.wisp_gone? : owner && !owner.wisp_own_life.alive?
  end
end

# Sound works anywhere.
module Kernel
  # Plays a sound. One that loops ends with the object or the scene that started it.
  # @param sound [String, Symbol, Sound] a WAV, OGG or MP3 file, a Sound, or one that needs no file: :coin, :jump, :hit,
  #   :laser, :explosion, :powerup or :click
  # @param at [Vec2, Entity, nil] a place in the world: the sound is heard from that side, and fainter from afar. It
  #   follows an object, and the camera
  # @param range [Numeric, nil] how far from the camera's centre it dies away; by default, the width of the view
  # @param options [Hash] `volume:` (1), `pitch:` (1; 2 is an octave up), `pan:` (from -1, left, to 1), `loop:`,
  #   `fade:` (seconds to rise from silence) and `bus:` (:effects or :music)
  # @return [Wisp::Voice]
  def play(sound, at: nil, range: nil, **options)
    raise ArgumentError, "play: range: is for a sound with a place. Give it at: too" if range && !at

    owner = wisp_sound_owner if at || options[:loop]
    Wisp::Speakers.play(sound, at && Wisp::Speakers::Place.new(at, owner, range), owner, options)
  end

  private

  def wisp_sound_owner
    return self if is_a?(Entity)

    wisp_scene unless Wisp.director.stages.empty?
  end
end
