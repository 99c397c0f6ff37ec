# Lies over the maze, which stands still. The maze does the saving, so that this menu is not part of the save.
class Pause < Scene
  include Look

  # @return [void]
  def setup
    play Sounds[:move]
    veil
    card t("menu.paused") do
      menu :menu, width: MENU_WIDTH do
        item(:resume, t("menu.resume")) { pop }
        item(:help, t("menu.help")) { push :help }
        item(:settings, t("menu.settings")) { push :settings }
        item(:save, t("menu.save")) { pop :save }
        item(:give_up, t("menu.give_up")) { confirm(t("menu.give_up_question")) { pop :give_up } }
      end
    end
    on(:press, :pause, :cancel) { pop }
  end
end
