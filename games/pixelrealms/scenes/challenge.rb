# A dark knight or a guardian offers a fight. It closes with :duel if the hero accepts.
class Challenge < Scene
  include Look

  TEXT_WIDTH = 230
  VERDICT_LOOKS = { good: [:attack, GREEN], close: [:warning, BROWN], grim: [:heavy, CRIMSON] }.freeze

  # @param run [Run]
  # @return [void]
  def setup(run:)
    @run = run
    @foe = run.challenger
    @verdict = Prospect.new(run.hero, @foe).verdict
    play Sounds[:growl]
    card t("fight.foe", name: t("foe.#{@foe.kind}.name"), level: @foe.level) do
      row(align: :start, gap: 10) do
        portrait @foe.kind, @foe.kind == :dragon ? :lair : run.realm.terrain.landscape_at(run.cell)
        column(gap: 7, width: TEXT_WIDTH) { build_terms }
      end
      build_verdict
      menu(:menu, layout: :row, gap: 6) do
        item(:fight, t("menu.fight"), width: MENU_WIDTH) { pop :duel }
        item(:leave, t("menu.not_yet"), width: MENU_WIDTH, focused: @verdict == :grim) { pop }
      end
    end
    on(:press, :cancel, :pause) { pop }
  end

  private

  def build_terms
    label t("foe.#{@foe.kind}.taunt"), wrap: TEXT_WIDTH
    build_comparison
    aside t("challenge.moves", moves: @foe.moves.map { |move| t("intent.#{move}.name") }.join(", ")), wrap: TEXT_WIDTH
    prize = @run.landmark.facts[:prize]
    label t("challenge.prize", prize: blessing_words(prize)), color: GREEN, wrap: TEXT_WIDTH if prize.any?
  end

  def build_verdict
    picture, color = VERDICT_LOOKS[@verdict]
    row do
      icon picture
      label t("challenge.#{@verdict}"), color: color
    end
  end

  def build_comparison
    block(layout: :grid, columns: 6, gap: 7, align: :center) do
      block
      [:max_hp, :attack, :defence].each { |figure| icon figure }
      aside t("challenge.chance")
      aside t("challenge.damage")
      build_figures :you, @run.hero, against: @foe
      build_figures :foe, @foe, against: @run.hero
    end
  end

  def build_figures(side, fighter, against:)
    odds = Odds.new(fighter.attack, against.defence)
    aside t("challenge.#{side}")
    [fighter.hp, fighter.attack, fighter.defence].each { |value| label value }
    label "#{percent(odds.chance)}%"
    label damage_words(odds)
  end
end
