# Victory or defeat, with the tally of the run.
class Ending < Scene
  include Look

  # The menu waits, so that a button still being hammered in the fight does not skip the screen.
  MENU_DELAY = 0.6
  TALLY_WIDTH = 170

  # @return [Run]
  attr_reader :run

  # @param maze [Expedition]
  # @param place [Integer, nil] among the best runs
  # @return [void]
  def setup(maze:, place:)
    @run = maze.run
    veil
    summary = card(t("ending.#{run.outcome}"), color: run.outcome == :escaped ? GOLD : BLOOD, alpha: 0) do
      label t("ending.#{run.outcome}_story"), color: DIM
      block(layout: :column, gap: 2) { maze.tally.each { |name, value| tally_row(name, value) } }
      label t("ending.place", place: place), color: SPIRIT if place
      build_menu(maze.ways_on)
    end
    tween(summary, MENU_DELAY, alpha: 1) { self[:menu].children.each { |item| item.enabled = true } }
  end

  private

  def tally_row(name, value)
    block width: TALLY_WIDTH do
      label t("ending.#{name}")
      label value, anchor: :top_right, color: GOLD
    end
  end

  def build_menu(ways)
    menu :menu, width: TALLY_WIDTH do
      ways.each { |name, way| item(name, t("menu.#{name}"), enabled: false) { way.call } }
    end
  end
end
