# The first screen.
class Title < Scene
  include Look
  include Continuing

  FLAME = { at: [178, 249], frame: [14, 22], frames: 6, fps: 10 }.freeze

  # @return [void]
  def setup
    Sounds.tune :title
    backdrop do
      image "assets/title_flame.png", at: FLAME[:at], frame: FLAME[:frame],
                                      index: -> { (time * FLAME[:fps]).floor % FLAME[:frames] }
    end
    world(:topdown) { effect :fog, density: 0.12, color: DIM, speed: 6 }
    image "assets/logo.png", anchor: :top, at: -> { [-28, [(canvas_size.y - 262) / 2, 2].max.floor] }
    build_menu
    fade_in
    on(:resume) { self[:menu].alpha = 1 }
  end

  private

  def build_menu
    saved = [store[:last_saved], :classic, :infinite].compact.find { |mode| saved?(mode) }
    menu :menu, anchor: :bottom, at: [0, -8], width: MENU_WIDTH do
      item(:continue, t("menu.continue")) { continue_run saved } if saved
      item(:new_game, t("menu.new_game")) { go :modes }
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
end
