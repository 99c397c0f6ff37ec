# Victory, or game over.
class Ending < Scene
  include Look

  TEXT_WIDTH = 220
  # The key that struck the last blow must not close this page too.
  READING_SECONDS = 0.8

  attr_reader :run

  # @param run [Run]
  # @return [void]
  def setup(run:)
    @run = run
    Tunes.start run.outcome
    card t("ending.#{run.outcome}.heading") do
      row(gap: 10) do
        won? ? portrait(:hero, :blossom) : build_campfire
        column(gap: 8, width: TEXT_WIDTH) { build_summary }
      end
      block(:choices, height: 21)
    end
    after(READING_SECONDS) { self[:choices].add { build_menu } }
    throw_confetti if won?
  end

  private

  def won? = @run.outcome == :victory
  def hearth = Hearth.new(@run.realm.seed)

  def build_campfire
    image("backdrops/meadow.png", area: CUT, size: CUT.last(2), tint: "#5a62b0", clip: true) do
      image "title/fire.png", frame: Title::FIRE[:frame], anchor: :bottom, at: [0, 8],
                              index: -> { (time * Title::FIRE[:fps]).floor % Title::FIRE[:frames] }
      block fill: true, outline: INK
    end
  end

  def build_summary
    label t("ending.#{@run.outcome}.text", count: hearth[:coins]), wrap: TEXT_WIDTH
    counts = { steps: @run.tally[:steps], screens: @run.explored.size, landmarks: @run.discovered.size - 1,
               victories: @run.tally[:victories], gems: @run.gems.size }
    block(layout: :grid, columns: 2, gap: 2) do
      counts.each do |name, count|
        block(width: 130) { aside t("ending.#{name}") }
        label count
      end
    end
  end

  def build_menu
    menu(:menu, layout: :row, gap: 4) do
      item(:again, t("ending.again")) { transition(color: PAPER) { go :explore, run: hearth.set_out } }
      item(:new_realm, t("ending.new_realm")) { transition(color: PAPER) { go :outset } }
      item(:title, t("ending.title")) { transition(color: PAPER) { go :title } }
    end
  end

  def throw_confetti
    world(:topdown) do
      spawn(at: [canvas_size.x / 2, -4]) do
        [GOLD, RED, SKY, LIME].each do |color|
          emitter rate: 7, area: [canvas_size.x, 0], angle: 70..110, speed: 40..80, life: 8, size: 2..3, color: color
        end
      end
    end
  end
end
