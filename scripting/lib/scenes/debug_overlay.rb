module Wisp
  # What `--debug` writes over the game.
  # @api private
  module DebugOverlay
    SMOOTH_SIZE = 16

    # @return [Class]
    def self.scene_class
      Class.new(Scene) do
        define_method(:setup) do
          style = Native.pixel_perfect? ? {} : { font: :mono, size: SMOOTH_SIZE }
          block anchor: :bottom_left, color: "#000000b0", padding: 2 do
            text -> { DebugOverlay.summary }, **style
          end
        end
      end
    end

    # @return [String]
    def self.summary
      stage = Wisp.director.top
      lines = ["scene #{stage.scene.name}, frame #{stage.clock.frame}, pointer #{point(Wisp.input.mouse)}"]
      stage.worlds.each do |world|
        lines << "#{world.count} objects, camera #{point(world.camera.position)}, pointer #{point(world.mouse)}"
        object = world.at_point(world.mouse).first
        lines << "#{object.inspect} from #{Native.spawned_at(object)}" if object
      end
      lines.join("\n")
    end

    # @param place [Vec2]
    # @return [String]
    def self.point(place) = place.to_a.map(&:round).inspect
  end
end
