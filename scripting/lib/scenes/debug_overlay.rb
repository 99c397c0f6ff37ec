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

    @on = Native.debug?

    # Toggles it when its key is pressed.
    # @return [void]
    def tick
      show(@on = !@on) if Wisp.input.pressed?(KEY)
    end

    # What the game is told. It follows the recording in a replay, which may be watched with the overlay or without.
    # @return [Boolean]
    def on? = @on

    # @return [void]
    def begin_on = @on = true

    # @return [void]
    def begin_off = @on = false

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

    # In a window the tools draw its words, at the window's resolution, and from now on it leaves them out.
    # @return [String] the labels, the summary and the events, with a form feed between them
    def hand_over
      return "" unless @events

      @panels&.each { |panel| panel.set(visible: false) if panel.alive? }
      @handed_over = true
      labels = DebugDrawing.labels.map { |place, words| "#{place.x} #{place.y} #{words}" }
      [labels.join("\n"), summary, event_log].join("\f")
    end

    # @return [Boolean]
    def handed_over? = @handed_over == true

    # @return [Array<Component>] the blocks that hold its words
    attr_writer :panels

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
          DebugOverlay.panels = { summary: :bottom_left, event_log: :top_left }.map do |words, anchor|
            block anchor: anchor, color: PANEL, padding: 2, z: 1, visible: -> { !DebugOverlay.send(words).empty? } do
              text -> { DebugOverlay.send(words) }, **DebugOverlay.text_style
            end
          end
        end
      end
    end

    # Of the last frame that was drawn, if any was.
    def costs
      frames = Native.frame_costs
      update, draw, calls = frames.reverse.find { |frame| frame.last > 0 } || frames.last || [0, 0, 0]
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
  def debug? = Wisp::DebugOverlay.on?
end
