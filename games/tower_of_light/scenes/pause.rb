# Lies over the Climb, which has just been saved.
class Pause < Scene
  include Look

  # @param run [Run]
  # @param log [Wisp::MessageLog]
  # @return [void]
  def setup(run:, log:)
    window(t("menu.paused")) do
      note t("menu.seed", seed: run.seed), markup: false
      menu(width: 140) do
        item(t("menu.resume")) { pop }
        item(t("menu.chronicle")) { push :chronicle, log: log }
        item(t("menu.help")) { push :help }
        item(t("menu.settings")) { push :settings }
        item(t("menu.save")) { pop :leave }
      end
    end
    on(:press, :pause, :cancel) { pop }
  end
end

# The whole log, with the newest line on top.
class Chronicle < Scene
  include Look

  WIDTH = 450

  # @param log [Wisp::MessageLog]
  # @return [void]
  def setup(log:)
    window(t("menu.chronicle")) do
      scroll(width: WIDTH, height: 250, focused: true) do
        log.lines.reverse_each { |line| label line, wrap: WIDTH - 12 }
      end
      button(t("wisp.back")) { pop }
    end
    on(:press, :cancel) { pop }
  end
end
