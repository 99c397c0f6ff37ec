# A page of the story: the opening, or the winning of a gem.
class Tale < Scene
  include Look

  TEXT_WIDTH = 220

  # @param page [Symbol] :opening, or a shrine's kind
  # @return [void]
  def setup(page:)
    facts = Landmarks::KINDS[page]
    card t("tale.#{page}.heading") do
      row(gap: 10) do
        facts ? portrait(:hero, :meadow) { hold_up facts[:gem] } : portrait(:dragon, :lair)
        column(gap: 8, width: TEXT_WIDTH) do
          label t("tale.#{page}.text"), wrap: TEXT_WIDTH
          label t("tale.gift", prize: blessing_words(facts[:prize])), color: GREEN, wrap: TEXT_WIDTH if facts
        end
      end
      menu(:menu, width: MENU_WIDTH) { item(:leave, t("menu.onward")) { pop } }
    end
    on(:press, :cancel, :pause) { pop }
  end

  private

  def hold_up(gem)
    circle at: [80, 26], radius: -> { 15 + (Math.sin(time * 4) * 2).round }, color: "#fffdf4c0"
    icon gem, at: -> { [73, 19 + Math.sin(time * 3).round] }
  end
end
