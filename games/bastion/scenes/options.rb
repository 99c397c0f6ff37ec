# The options panel. The battlefield under it stands still, and carries out what is chosen here.
class Options < Scene
  include Look

  # @return [void]
  def setup
    dialog t("options.title") do
      label t("options.paused"), color: FADED
      menu width: MENU_WIDTH + 40 do
        main_button(:close, t("options.close"), font_size: 19) { close }
        item(:restart_wave, t("options.restart_wave")) { close :restart_wave }
        item(:restart_mission, t("options.restart_mission")) { confirm(t("options.sure")) { close :restart_mission } }
        item(:help, t("menu.help")) { push :help }
        item(:settings, t("menu.settings")) { push :settings }
        item(:main_menu, t("options.main_menu")) { close :main_menu }
      end
      label t("options.saved"), size: SMALL, color: FADED
    end
    on(:press, :cancel, :options) { close }
  end
end
