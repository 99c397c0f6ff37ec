module Wisp
  # Debug mode, which `--debug` starts and F3 toggles. It only reads the game. The engine outlines bodies and lights.
  # @api private
  module DebugOverlay
    extend self

    KEY = :f3
    SMOOTH_SIZE = 14
    PANEL = "#101018e0".freeze
    EVENTS_KEPT = 8
    LONGEST_EVENT = 60
    MILLISECONDS = 1000

    # Toggles it when its key is pressed.
    # @return [void]
    def tick
      toggle if Wisp.input.pressed?(KEY)
    end

    # @return [void]
    def toggle = show(!Native.debug?)

    # @param on [Boolean]
    # @return [void]
    def show(on)
      Native.set_debug(on)
      @events = on ? [] : nil
      Wisp.director.overlay(on ? scene_class : nil)
    end

    # Logs an event, without running any of the game's code.
    # @param event [Event]
    # @param life [Life] of the sender
    # @return [void]
    def note(event, life)
      return unless @events

      data = event.to_h.map { |name, value| "#{name}: #{value.is_a?(Entity) ? name_of(value) : Native.show(value)}" }
      @events << "#{life.stage&.clock&.frame} #{event.name} #{data.join(", ")}".strip[0, LONGEST_EVENT]
      @events.shift if @events.size > EVENTS_KEPT
    end

    # @return [String] the latest events, a line each
    def event_log = @events.join("\n")

    # @return [String]
    def summary
      stage = Wisp.director.stages.last
      return "" unless stage

      lines = ["#{stage.scene.wisp_name} frame #{stage.clock.frame}, pointer #{point(Wisp.input.mouse)}", costs]
      (lines + stage.worlds.flat_map { |world| about(world) }).join("\n")
    end

    # @return [Hash] the keywords for its texts
    def text_style = Native.pixel_perfect? ? {} : { font: :mono, size: SMOOTH_SIZE }

    # @param place [Vec2]
    # @return [String]
    def point(place) = place.to_a.map(&:round).inspect

    private

    def scene_class
      @scene_class ||= Class.new(Scene) do
        define_method(:setup) do
          on(:draw) { |canvas| DebugDrawing.draw(canvas) }
          block anchor: :bottom_left, color: PANEL, padding: 2, z: 1 do
            text -> { DebugOverlay.summary }, **DebugOverlay.text_style
          end
          block anchor: :top_left, color: PANEL, padding: 2, z: 1, visible: -> { !DebugOverlay.event_log.empty? } do
            text -> { DebugOverlay.event_log }, **DebugOverlay.text_style
          end
        end
      end
    end

    # A frame that was not drawn has no draw calls.
    def costs
      update, draw, calls = Native.frame_costs.last || [0, 0, 0]
      format("update %<update>.1f ms, draw %<draw>.1f ms, %<calls>d draw calls",
             update: update * MILLISECONDS, draw: draw * MILLISECONDS, calls: calls)
    end

    def about(world)
      lines = ["#{world.count} objects, camera #{point(world.camera.position)}, pointer #{point(world.mouse)}"]
      object = world.at_point(world.mouse).first
      object ? lines << "#{name_of(object)} from #{Native.spawned_at(object)}" : lines
    end

    def name_of(object) = "#{Filter.names_of(object.class).first || "object"} #{object.wisp_id}"
  end
end

# The question that a game can ask.
module Kernel
  # @return [Boolean] whether debug mode is on, by `--debug` or F3: for a game's own tools and cheats
  def debug? = Wisp::Native.debug?
end
