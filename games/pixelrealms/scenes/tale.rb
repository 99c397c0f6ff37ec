# A page of the story: the opening, or the winning of a gem.
class Tale < Scene
  include Look

  TEXT_WIDTH = 220
  GEM_SIZE = 24
  GEM_AT = Vec2[80, 26]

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
    circle at: GEM_AT, radius: -> { 23 + (Math.sin(time * 4) * 2).round }, color: "#fffdf450"
    circle at: GEM_AT, radius: 17, color: "#fffdf4c0"
    image "interface/gems.png", frame: GEM_SIZE, index: Landmarks::GEMS.index(gem), anchor: :top_left, origin: :center,
                                at: -> { GEM_AT + [0, Math.sin(time * 3).round] }
  end
end
