# The first screen.
class Title < Scene
  include Look

  PICTURE = Vec2[640, 384]
  FIRE = { frame: [160, 176], at: [60, 192], frames: 4, fps: 7 }.freeze

  # @return [void]
  def setup
    Tunes.start :title
    build_picture
    image "title/logo.png", anchor: :top, at: -> { [0, 16 + (Math.sin(time * 1.6) * 3).round] }
    text t("title.motto"), anchor: :top, at: [0, 92], color: WHITE, outline: "#27357a"
    build_menu
    on(:resume) { self[:menu].alpha = 1 }
  end

  private

  def build_picture
    # An unusually shaped window has a larger canvas, which the picture must still cover.
    image("title/picture.png", anchor: :center, scale: -> { [*(canvas_size / PICTURE).to_a, 1].max }) do
      image "title/fire.png", frame: FIRE[:frame], at: FIRE[:at],
                              index: -> { (time * FIRE[:fps]).floor % FIRE[:frames] }
    end
    world(:topdown) do
      spawn(at: canvas_size / 2) do
        emitter rate: 9, area: PICTURE, speed: 12..26, angle: 10..40, life: 3..5, size: 2,
                colors: ["#ffe4ec00", "#ffe4ec", "#fbb4d0", "#fbb4d000"]
      end
    end
  end

  def build_menu
    menu :menu, anchor: :bottom, at: [0, -14], width: MENU_WIDTH do
      item(:continue, t("menu.continue")) { continue_journey } if Journal.exist?
      item(:new_game, t("menu.new_game")) { transition(color: PAPER) { go :outset } }
      item(:help, t("menu.help")) { show :help }
      item(:settings, t("menu.settings")) { show :settings }
      item(:quit, t("menu.quit")) { quit }
    end
  end

  # The menu would peep out from under the other screen.
  def show(screen)
    self[:menu].alpha = 0
    push screen
  end

  def continue_journey
    run = Journal.load
    transition(color: PAPER) { go :explore, run: run }
  rescue Journal::Unreadable => e
    play Sounds[:refuse]
    self[:continue].enabled = false
    reason = t("title.#{e.message}", file: Journal::FILE, field: e.field)
    add { plate(anchor: :center, at: [0, 20]) { label reason, align: :center } }
  end
end
