# A wizard's wares.
class Shop < Scene
  include Look

  ICONS_OF_WARES = { potion: :potion, blade: :attack, shield: :defence, heart: :max_hp }.freeze
  WARE_SIZE = [214, 33].freeze
  PORTRAIT_WIDTH = 160
  # Room for two lines, so that the window keeps its size whatever the wizard says.
  WORDS_HEIGHT = 26

  # @param run [Run]
  # @return [void]
  def setup(run:)
    @run = run
    card t("shop.heading") do
      row(align: :start, gap: 8) do
        build_wizard
        menu(:menu) do
          Wares::KINDS.each_key { |ware| build_ware(ware) }
          item(:leave, t("menu.leave")) { pop }
        end
      end
    end
    on(:press, :cancel, :pause) { pop }
  end

  private

  def hero = @run.hero

  def build_wizard
    column(gap: 4, width: PORTRAIT_WIDTH) do
      portrait(:wizard, @run.realm.terrain.landscape_at(@run.cell)) do
        plate(anchor: :top_right, at: [-3, 3], padding: [4, 2]) { counter :coins, -> { hero.coins } }
      end
      block(height: WORDS_HEIGHT) { aside :words, t("shop.greeting"), wrap: PORTRAIT_WIDTH }
    end
  end

  def build_ware(ware)
    item(ware, "", size: WARE_SIZE, padding: [6, 5]) { buy(ware) }.add do
      row(gap: 6) do
        icon ICONS_OF_WARES[ware]
        column(gap: 0) do
          label t("ware.#{ware}"), color: CRIMSON
          label -> { effect_words(ware) }
        end
      end
      row(anchor: :right, at: [-6, 0], alpha: -> { @run.cannot_buy(ware) ? 0.55 : 1 }) do
        label -> { @run.price(ware) }
        icon :coins
      end
    end
  end

  def effect_words(ware)
    return t("shop.potion", hp: Tuning::POTION_HP, count: hero.potions) if ware == :potion

    figure, amount = Wares::KINDS[ware][:blessing].first
    "#{t("figure.#{figure}")} #{hero.send(figure)} → #{hero.send(figure) + amount}"
  end

  def buy(ware)
    result = @run.buy(ware).first
    bought = result.kind == :bought
    self[:words].text = bought ? t("shop.sold.#{ware}") : t("refused.#{result[:reason]}")
    play Sounds[bought ? :coin : :refuse]
    bought ? self[ware].flash(WHITE, seconds: 0.3) : self[ware].shake(3)
    self[:coins].pulse
  end
end
