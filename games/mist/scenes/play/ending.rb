# Victory or defeat, with the tally of the run.
class Ending < Scene
  include Look

  # The menu waits, so that a button still being hammered in the fight does not skip the screen.
  MENU_DELAY = 0.6
  TALLY_WIDTH = 170
  MOST_GEMS = 60

  # @return [Run]
  attr_reader :run

  # @param maze [Expedition]
  # @param place [Integer, nil] among the best runs
  # @return [void]
  def setup(maze:, place:)
    @run = maze.run
    veil
    spill_gems if run.outcome == :escaped
    summary = card(t("ending.#{run.outcome}"), color: run.outcome == :escaped ? GOLD : BLOOD, alpha: 0) do
      label t("ending.#{run.outcome}_story"), color: DIM
      block(layout: :column, gap: 2) { maze.tally.each { |name, value| tally_row(name, value) } }
      label t("ending.place", place: place), color: SPIRIT if place
      build_menu(maze.ways_on)
    end
    tween(summary, MENU_DELAY, alpha: 1) { self[:menu].children.each { |item| item.enabled = true } }
  end

  private

  # What the hero carried out rains down behind the card.
  def spill_gems
    left = run.bag[:gem].clamp(0, MOST_GEMS)
    world :side, gravity: 420 do
      spawn(at: [canvas_size.x / 2, canvas_size.y + 4]) { body :static, box: [canvas_size.x * 2, 8] }
    end
    every(0.08) do
      next if (left -= 1) < 0

      world.spawn(:falling_gem, at: [rand(canvas_size.x.to_i), -8]).vx = rand(-30..30)
      play Sounds[:gem], volume: 0.4, pitch: rand(0.9..1.3)
    end
  end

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

prefab :falling_gem do
  sprite "assets/pickups.png", frame: [16, 16], frames: Pickup.first_frame(:gem)
  body :dynamic, circle: 5, bounce: 0.55, friction: 0.6, damping: 0.3
end
