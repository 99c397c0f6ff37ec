# What the player is told of the round to come: its creeps, which of them are new, and what GO would risk.
module Scouting
  include Look

  MOST_PORTRAITS = 5

  private

  # The strip above GO, which stays in view whatever is selected.
  def next_round(width)
    coming = defence.coming
    side_well(:next_round, padding: [6, 5], gap: 1, align: :center) do
      label t("side.next", count: coming.waves.size), size: SMALL, color: GOLD
      kinds = coming.creeps.tally
      block layout: :grid, columns: [kinds.size, MOST_PORTRAITS + 1].min do
        kinds.each { |kind, count| coming_creep(kind, count, kinds.size > MOST_PORTRAITS ? 36 : 42) }
      end
      if coming.undead?
        label t("side.undead_warning"), size: 12, color: ALARM, wrap: width - 12, align: :center,
                                        visible: -> { defence.towers.none?(&:holy?) }
      end
    end
  end

  def coming_creep(kind, count, width)
    about = "#{Words.bright(t("creeps.#{kind}"))}\n#{Words.creep_about(kind, defence.coming.toughness)}"
    block(:"coming_#{kind}", size: [width, 52], tooltip: about) do
      portrait kind, anchor: :top
      label "×#{count}", size: 12, anchor: :bottom, outline: INK, color: CREEPS[kind][:boss] ? ALARM : CREAM
      badge "!", anchor: :top_right if newcomers.include?(kind)
    end
  end

  def newcomers = defence.mission.newcomers(defence.round)

  # Fills the details while nothing is selected. New creeps come first, since the list may have to scroll.
  def describe_coming
    coming = defence.coming
    title_row(t("scouts.title"), t("scouts.count", count: coming.creeps.size)) { icon :skull, 36, anchor: :center }
    list = scroll(grow: true, height: 0) { (newcomers | coming.creeps).each { |kind| scouted_creep(kind) } }
    list.content.gap = 6
  end

  def scouted_creep(kind)
    stats = CREEPS[kind]
    column(gap: 1) do
      row(gap: 4) do
        block(size: 40) { portrait kind }
        column(gap: 1) { scouted_figures kind }
      end
      Words.attributes(stats).each { |line| prose line, Details::WIDTH - 4, color: FADED }
    end
  end

  def scouted_figures(kind)
    stats = CREEPS[kind]
    label t("creeps.#{kind}"), size: SMALL, color: stats[:boss] ? ALARM : GOLD
    row(gap: 8) do
      figure :heart, Words.number(stats[:hp] * defence.coming.toughness), size: SMALL, tooltip: t("scouts.hp")
      figure :coin, stats[:gold].to_s, size: SMALL, tooltip: t("scouts.gold")
      badge t("scouts.new") if newcomers.include?(kind)
    end
  end

  # GO asks first when it would be a plain blunder.
  def ask_to_go
    risk = defence.risk
    return begin_combat unless risk

    confirm(t("risks.#{risk}"), yes: t("risks.go"), no: t("risks.wait")) { begin_combat }
  end
end
