# A dark knight or a guardian offers a fight. It closes with :duel if the hero accepts.
class Challenge < Scene
  include Look

  TEXT_WIDTH = 200

  # @param run [Run]
  # @return [void]
  def setup(run:)
    @run = run
    @foe = run.challenger
    play Sounds[:growl]
    card t("fight.foe", name: t("foe.#{@foe.kind}.name"), level: @foe.level) do
      row(align: :start, gap: 10) do
        portrait @foe.kind, @foe.kind == :dragon ? :lair : run.realm.terrain.landscape_at(run.cell)
        column(gap: 7, width: TEXT_WIDTH) { build_terms }
      end
      menu(:menu, layout: :row, gap: 6) do
        item(:fight, t("menu.fight"), width: MENU_WIDTH) { pop :duel }
        item(:leave, t("menu.not_yet"), width: MENU_WIDTH) { pop }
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

  def build_comparison
    block(layout: :grid, columns: 5, gap: 7, align: :center) do
      block
      [:max_hp, :attack, :defence].each { |figure| icon figure }
      aside t("challenge.blow")
      { you: [@run.hero, @foe], foe: [@foe, @run.hero] }.each do |side, (one, other)|
        odds = Odds.new(one.attack, other.defence)
        aside t("challenge.#{side}")
        [one.hp, one.attack, one.defence].each { |value| label value }
        label "#{percent(odds.chance)}%, #{damage_words(odds)}"
      end
    end
  end
end
