# The picture of the swelling sun, which covers a canvas of any shape, with embers drifting up across it.
module Backdrop
  SIZE = Vec2[1280, 720]
  EMBERS = 36

  # @param scene [Scene]
  # @return [void]
  def self.add_to(scene)
    scene.block(fill: true) { scene.on(:draw) { |canvas| draw(canvas, scene.time) } }
  end

  # @param canvas [Canvas]
  # @param time [Numeric]
  # @return [void]
  def self.draw(canvas, time)
    size = SIZE * [canvas_size.x / SIZE.x, canvas_size.y / SIZE.y].max
    canvas.image "title.png", at: (canvas_size - size) * [0.4, 1], size: size
    EMBERS.times { |index| draw_ember(canvas, time, index) }
  end

  # @param canvas [Canvas]
  # @param time [Numeric]
  # @param index [Integer] which gives it its own speed, place and size
  # @return [void]
  def self.draw_ember(canvas, time, index)
    risen = ((time * (0.03 + (index % 7 * 0.008))) + (index * 0.618)) % 1
    at = canvas_size * [(index * 0.377 % 1) + (Math.sin(time + index) * 0.01) - (risen * 0.06), 1 - risen]
    Pieces.mark(canvas, Sparks::GLOW, at, 8 + (index % 4 * 4), [255, 190, 90, ((1 - risen) * 255).round])
  end
end

# The first screen.
class Title < Scene
  include Style

  # @return [void]
  def setup
    Backdrop.add_to(self)
    Sounds.strike_up(:title)
    column anchor: :left, at: [30, -10], align: :center, gap: 4 do
      image "logo.png", size: [520, 220]
      words t("title.motto"), size: 18, color: Look::GOLD, outline: Look::NIGHT, outline_width: 2
      block height: 10
      menu(width: 300, gap: 6) { build_menu }
    end
  end

  private

  def build_menu
    item(t("common.continue")) { continue_war } if Saves.file.used?
    item(t("title.scenario")) { go :setup, world: Setup::SCENARIO }
    item(t("title.skirmish")) { go :setup }
    item(t("remote.title")) { go :remote_menu }
    item(t("title.help")) { push :help }
    item(t("title.settings")) { push :settings }
    item(t("title.quit")) { quit }
  end

  def continue_war
    war = Saves.file.read
    transition { go :planetside, war: war }
  rescue SaveFile::Unreadable => e
    push :message, content: t("title.#{e.message}")
  end
end
