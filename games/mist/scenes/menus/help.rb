# How to play, with the buttons that the player really has.
class Help < Scene
  include Look

  ACTIONS = [:attack, :dodge, :drink, :swap, :hood, :talk, :bag, :map, :pause].freeze
  TIPS = [:key, :oil, :potion, :iron_key, :gem, :well].freeze

  # @return [void]
  def setup
    veil
    card t("menu.help") do
      block layout: :row, gap: 16 do
        block(layout: :column, gap: 1) { list_controls }
        block(layout: :column, gap: 1) { list_tips }
      end
      label t("help.warning"), color: DIM, wrap: 380, align: :center
      menu(:menu, width: MENU_WIDTH) { item(:back, t("menu.back")) { pop } }
    end
    on(:press, :cancel) { pop }
  end

  private

  def list_controls
    control t("help.move"), move_buttons.join(" ")
    ACTIONS.each { |action| control t("actions.#{action}"), input.label(action) }
  end

  def control(purpose, buttons)
    block layout: :row do
      block(width: 90) { label purpose }
      label buttons, color: GOLD
    end
  end

  def list_tips
    TIPS.each do |kind|
      block layout: :row, gap: 4, align: :center do
        token kind
        label t("help.#{kind}"), wrap: 206
      end
    end
  end
end
