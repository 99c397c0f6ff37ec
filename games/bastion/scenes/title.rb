# The main menu.
class Title < Scene
  include Look

  # @return [void]
  def setup
    Music.start :title
    backdrop dim: false
    world(:topdown) { spawn Weather, at: canvas_size / 2, land: :meadow }
    column(anchor: [0.27, 0.06], origin: :top, align: :center, gap: 0) do
      image :logo, "assets/logo.png", size: [620, 150], scale: -> { 1 + (Math.sin(time * 1.4) * 0.008) }
      heading t("menu.subtitle"), size: 26, color: CREAM
    end
    build_menu
  end

  private

  def build_menu
    column(anchor: [0.2, 0.66], origin: :center, align: :center) do
      menu :menu, width: 270, gap: 8 do
        ways_to_play
        item(:help, t("menu.help")) { push :help }
        item(:settings, t("menu.settings")) { push :settings }
        item(:exit, t("menu.exit")) { quit }
      end
    end
    well(:trouble, anchor: :bottom, y: -20, padding: 12, visible: false) { label "", color: ALARM }
  end

  # Only the first of them is green.
  def ways_to_play
    return main_button(:play, t("menu.play"), font_size: 28) { travel :mission_select } unless SaveFile.exist?

    main_button(:continue, t("menu.continue"), font_size: 28) { continue_mission }
    item(:play, t("menu.play")) { travel :mission_select }
  end

  def continue_mission
    saved = SaveFile.read
    travel :battlefield, defence: saved.defence, checkpoint: saved.checkpoint
  rescue Refusal => e
    play Sounds[:refuse]
    self[:trouble].set(visible: true).children.first.text = t("refusals.#{e.reason}")
  end
end
