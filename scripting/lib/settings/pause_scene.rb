module Wisp
  # How a predefined scene ends.
  # @api private
  module Closing
    private

    # It goes back to the scene below, or without one to the game's first. Only the first call counts.
    def close
      return if @wisp_closed

      @wisp_closed = true
      return pop if Wisp.director.stages.size > 1

      SCENES.names.empty? ? quit : go(Wisp.project.opening_scene)
    end
  end

  # The predefined scene :pause.
  # @api private
  class PauseScene < Scene
    include MenuScene
    include Closing

    SCENES.predefine(:pause, self)

    # @return [void]
    def setup
      item(t("wisp.pause.resume")) { close }
      item(t("wisp.pause.settings")) { push :settings }
      item(t("wisp.pause.main_menu")) { leave { go Wisp.project.opening_scene } } if away_from_first_scene?
      item(t("wisp.pause.quit")) { leave { quit } }
      on(:press, :cancel, :escape, :pad_start, *(input.actions & [:pause])) { close }
    end

    private

    def wisp_heading = t("wisp.pause.heading")
    def leave(&action) = confirm(t("wisp.pause.leave"), &action)

    def away_from_first_scene?
      SCENES.names.any? && !Wisp.director.stages.first.scene.instance_of?(Wisp.project.opening_scene)
    end
  end
end
