# The first screen.
class Title < Scene
  include Look

  FLAME = { frame: [14, 22], frames: 6, fps: 10 }.freeze

  # @return [void]
  def setup
    Sounds.tune :title
    image "assets/title.png"
    image "assets/title_flame.png", at: [98, 119], frame: FLAME[:frame],
                                    index: -> { (time * FLAME[:fps]).floor % FLAME[:frames] }
    world(:topdown) { effect :fog, density: 0.12, color: DIM, speed: 6 }
    image "assets/logo.png", at: [112, 4]
    build_menu
    fade_in
    on(:resume) { self[:menu].alpha = 1 }
  end

  private

  def build_menu
    menu :menu, anchor: :bottom, at: [0, -8], width: MENU_WIDTH do
      item(:continue, t("menu.continue")) { continue_run } if saved?(Classic::SLOT)
      item(:new_game, t("menu.new_game")) { go :setup }
      item(:help, t("menu.help")) { show :help }
      item(:best_runs, t("menu.best_runs")) { show :best_runs }
      item(:settings, t("menu.settings")) { show :settings }
      item(:quit, t("menu.quit")) { quit }
    end
  end

  # The menu would peep out from under the other screen.
  def show(screen)
    self[:menu].alpha = 0
    push screen
  end

  def continue_run
    load_game Classic::SLOT
  rescue Wisp::FileError
    self[:continue].set(text: t("menu.bad_save"), enabled: false)
  end
end
