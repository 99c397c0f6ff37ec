# Lies over the land or a fight, which stands still.
class Pause < Scene
  include Look

  # @param run [Run]
  # @return [void]
  def setup(run:)
    play Sounds[:page]
    saved = Journal.save(run)
    card t("menu.paused") do
      aside run.realm.seed
      label t("menu.unsaved"), color: CRIMSON unless saved
      menu(:menu, width: MENU_WIDTH) do
        item(:resume, t("menu.resume")) { pop }
        item(:help, t("menu.help")) { push :help }
        item(:settings, t("menu.settings")) { push :settings }
        item(:save, t(saved ? "menu.save" : "menu.abandon")) { transition(color: PAPER) { go :title } }
      end
    end
    on(:press, :pause, :cancel) { pop }
  end
end
