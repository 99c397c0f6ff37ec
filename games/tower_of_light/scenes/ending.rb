# Victory or defeat, with a recap of the climb.
class Ending < Scene
  include Look
  include Backdrop
  include Outset

  WIDTH = 320
  LAST_LINES = 4
  SETTLING_SECONDS = 0.6
  # The room for each kind of enemy that was slain, with its count underneath.
  TROPHY = [22, 46].freeze
  WINGED_TROPHY = [38, 46].freeze
  WINGED = [:archangel, :fiend, :herald_of_light, :herald_of_chaos].freeze

  # @param run [Run]
  # @param log [Wisp::MessageLog]
  # @return [void]
  def setup(run:, log:)
    @run = run
    run.outcome == :won ? victory : defeat(log)
  end

  private

  def victory
    Tunes.play :light
    backdrop across: 0.84, won: true
    panel(anchor: :left, at: [12, 0], align: :center, gap: 6, padding: [12, 10]) do
      label t("ending.won"), size: 16, color: GOLD
      portrait @run.hero
      label t("ending.won_text", hero: Words.hero(@run.hero)), wrap: WIDTH, align: :center
      recap
    end
    curtain "#fff6c8", 2
  end

  def defeat(log)
    window(t("ending.lost"), color: BLOOD, gap: 4) do
      row do
        portrait @run.killer
        label t("ending.lost_text", hero: Words.hero(@run.hero), enemy: Words.enemy(@run.killer),
                                    floor: Words.floor(@run.floor)), wrap: WIDTH - 44
      end
      message_log -> { log }, lines: LAST_LINES, fade: 0.3, lettering: { wrap: WIDTH + 100 }
      label t("advice.#{advice}", key: Words.key(:health)), color: MANA, wrap: WIDTH, align: :center
      recap
    end
  end

  def advice
    return :potion if @run.hero.potions[:health] > 0
    return :surrounded if @run.horde.enemies.count { |enemy| @run.in_reach?(enemy) } > 1

    @run.floor.beacons.any? ? :beacons : :first_blow
  end

  def recap
    tally = @run.tally
    numbers = { floor: @run.floor.number, level: @run.hero.level, turns: @run.turns, beacons: tally[:beacons],
                dealt: tally[:dealt], taken: tally[:taken], slain: tally[:slain].values.sum, potions: tally[:potions] }
    block(layout: :grid, columns: 4, gap: 2) do
      numbers.each do |name, number|
        note "#{t("recap.#{name}")}  "
        label "#{number}     "
      end
    end
    trophies(tally[:slain])
    note t("menu.seed", seed: @run.seed), markup: false
    buttons
  end

  def trophies(slain)
    row(gap: 0) do
      slain.each do |kind, count|
        enemy = Enemy.new(0, kind, nil)
        block(size: WINGED.include?(kind) ? WINGED_TROPHY : TROPHY, tooltip: Words.enemy(enemy)) do
          portrait enemy, anchor: :top
          label count, anchor: :bottom
        end
      end
    end
  end

  def buttons
    again = { race: @run.hero.race, calling: @run.hero.calling }
    menu(layout: :row) do
      item(t("ending.again")) { start_climb(seed: "", **again) if settled? }
      item(t("ending.same")) { start_climb(seed: @run.seed, **again) if settled? }
      item(t("ending.title")) { go :title, arguments: [] if settled? }
    end
  end

  # The key that attacks also confirms, and the player may still be pressing it.
  def settled? = time > SETTLING_SECONDS
end
