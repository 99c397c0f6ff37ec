# How to play, in pages of illustrated lines.
class Help < Scene
  include Style

  WIDTH = 900
  # Each line of a page has a building, a unit or an icon beside it.
  PAGES = {
    war: { capitol: :capitol, mine: :mine, factory: :factory, fort: :fort, engineer: :engineer },
    marching: { select: :legion, plan: :move, cost: :scout, split: :tank, look: :scan },
    battle: { odds: :attack, phases: :artillery, hits: :agility, cover: :armour, air: :flak },
    fog: { scan: :scan, stealth: :ranger, ambush: :submarine, replay: :replay, keys: :help },
    space: { lanes: :space, holds: :lander, fleets: :corvette, pods: :carrier, guns: :cruiser },
    crown: { exodus: :refugees, votes: :crown, gravity: :gravity, air: :air, scans: :surveyor }
  }.freeze
  KEYS = [:confirm, :waypoint, :next_unit, :end_turn, :move_mode, :sentry, :halt, :build, :march_on, :focus, :replay,
          :power, :spaceside].freeze

  # @return [void]
  def setup
    keys = KEYS.to_h { |action| [action, gold(input.label(action))] }
    window t("title.help") do
      tabs width: WIDTH, height: 440 do
        PAGES.each do |page, lines|
          tab(t("help.#{page}.title"), gap: 8) do
            lines.each { |name, picture| help_line(t("help.#{page}.#{name}", **keys), picture) }
          end
        end
      end
      menu { item(t("common.close")) { close } }
    end
    on(:press, :cancel, :help) { close }
  end

  private

  def help_line(content, picture)
    row gap: 14 do
      block(size: 66) { illustrate(picture) }
      words content, wrap: WIDTH - 120
    end
  end

  def illustrate(picture)
    return portrait(picture, 1, 66) if UnitType::ALL.key?(picture)

    Tuning::BUILDINGS.key?(picture) ? building_portrait(picture, 1, 66) : icon(picture, 40, anchor: :center)
  end
end
