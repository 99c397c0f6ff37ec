# Victory, or game over.
class Ending < Scene
  include Look

  TEXT_WIDTH = 220
  # The key that struck the last blow must not close this page too.
  READING_SECONDS = 0.8
  MENU_HEIGHT = 21
  DUSK_SECONDS = 2.5
  NIGHT = "#140f38d0".freeze
  MOONLIGHT = "#b4b4e8".freeze
  NIGHT_CUT = [0, 12, 440, 160].freeze

  attr_reader :run

  # @param run [Run]
  # @return [void]
  def setup(run:)
    @run = run
    Tunes.start run.outcome
    won? ? build_victory : build_defeat
    after(READING_SECONDS) { self[:choices].add { build_menu } }
  end

  private

  def won? = @run.outcome == :victory
  def hearth = Hearth.new(@run.realm.seed)

  # The night comes back: the land darkens, and the stars come out.
  def build_victory
    dusk = block(fill: true, color: NIGHT, alpha: 0)
    tween(dusk, DUSK_SECONDS, alpha: 1)
    light_stars
    card t("ending.victory.heading"), veil: "#00000000" do
      build_night
      label t("ending.victory.text"), wrap: NIGHT_CUT[2], align: :center
      row(gap: 18) { tallies.each { |name, count| build_tally(name, count) } }
      block(:choices, height: MENU_HEIGHT)
    end
  end

  def build_night
    image("backdrops/night.png", area: NIGHT_CUT, size: NIGHT_CUT.last(2), clip: true) do
      image "figures/dragon.png", frame: FIGURE_SIZE, index: Combatant::POSES[:guard], anchor: :bottom_right,
                                  tint: MOONLIGHT, at: -> { [-30, Math.sin(time * 1.5).round] }
      icon :doze, at: -> { [268, 44 - (time * 6 % 14).floor] }
      build_fire(at: [-40, 8])
      image "figures/hero.png", frame: FIGURE_SIZE, index: -> { (time * 3).floor % 4 }, anchor: :bottom_left,
                                at: [20, 0], flip_x: true
      block fill: true, outline: INK
    end
  end

  def build_tally(name, count)
    column(align: :center, gap: 0) do
      label count
      aside t("ending.#{name}")
    end
  end

  def build_defeat
    card t("ending.defeat.heading") do
      row(gap: 10) do
        build_campfire
        column(gap: 8, width: TEXT_WIDTH) { build_summary }
      end
      block(:choices, height: MENU_HEIGHT)
    end
  end

  def build_fire(at:)
    image "title/fire.png", frame: Title::FIRE[:frame], anchor: :bottom, at: at,
                            index: -> { (time * Title::FIRE[:fps]).floor % Title::FIRE[:frames] }
  end

  def tallies
    { steps: @run.tally[:steps], screens: @run.explored.size, landmarks: @run.discovered.size - 1,
      victories: @run.tally[:victories] }
  end

  def build_campfire
    image("backdrops/meadow.png", area: CUT, size: CUT.last(2), tint: "#5a62b0", clip: true) do
      build_fire(at: [0, 8])
      block fill: true, outline: INK
    end
  end

  def build_summary
    label t("ending.defeat.text", count: hearth[:coins]), wrap: TEXT_WIDTH
    block(layout: :grid, columns: 2, gap: 2) do
      tallies.merge(gems: @run.gems.size).each do |name, count|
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

  def light_stars
    world(:topdown) do
      spawn(at: canvas_size / 2) do
        emitter rate: 70, area: canvas_size, speed: 0, life: 2..5, size: 1..2,
                colors: ["#fff7bc00", WHITE, GOLD, "#fff7bc00"]
      end
    end
  end
end
