# The first screen. With a race and a class on the command line, it goes straight on to the first floor.
class Title < Scene
  include Look
  include Backdrop
  include Outset

  # @param arguments [Array<String>]
  # @return [void]
  def setup(arguments: ARGV)
    wish = read(arguments)
    Tunes.play :title
    backdrop
    column(:front, at: -> { [(canvas_size.x * 0.29).round - 100, (canvas_size.y / 2).round - 140] }, align: :center) do
      image "logo.png"
      label t("title.motto"), outline: INK
      block height: 18
      main_menu(SavedRun.read)
    end
    curtain
    on(:resume) { self[:front].alpha = 1 }
    start_climb(**wish) if wish
  end

  private

  def read(arguments)
    CommandLine.parse(arguments)
  rescue ArgumentError => e
    abort e.message
  end

  def main_menu(saved)
    menu(:menu, width: 130) do
      item(t("menu.continue")) { go :climb, **saved } if saved.is_a?(Hash)
      item(t("menu.new_game")) { visit :creation }
      item(t("menu.help")) { visit :help }
      item(t("menu.settings")) { visit :settings }
      item(t("menu.quit")) { quit }
    end
    return if saved == :none

    words, color = saved.is_a?(Hash) ? [progress(saved[:run]), PAPER] : [t("menu.#{saved}_save"), BLOOD]
    block height: 6
    label words, color: color, outline: INK, wrap: 190, align: :center
  end

  def progress(run) = "#{Words.hero(run.hero)}, #{t("hud.level", level: run.hero.level)}\n#{Words.floor(run.floor)}"

  def visit(screen)
    self[:front].alpha = 0
    push screen
  end
end
