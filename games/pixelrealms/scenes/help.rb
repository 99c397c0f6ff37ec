# How to play, on one page.
class Help < Scene
  include Look

  TOPICS = { walk: :flee, quest: :leaf, landmarks: :coins, rest: :max_hp, fight: :attack, cover: :defence }.freeze
  TEXT_WIDTH = 400

  # @return [void]
  def setup
    card t("menu.help") do
      column(gap: 6) { TOPICS.each { |topic, picture| build_topic(topic, picture) } }
      menu(:menu, width: MENU_WIDTH) { item(:back, t("menu.back")) { pop } }
    end
    on(:press, :cancel, :pause) { pop }
  end

  private

  def build_topic(topic, picture)
    keys = [:map, :potion, :confirm].to_h { |action| [action, input.label(action)] }
    row(gap: 8) do
      icon picture
      label t("help.#{topic}", factor: Tuning::COVER_FACTOR, turns: Tuning::COVER_TURNS, **keys), wrap: TEXT_WIDTH
    end
  end
end
