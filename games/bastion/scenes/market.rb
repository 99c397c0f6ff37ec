# The market's stall: gems for gold, among them upgraded and combined ones.
class Market < Scene
  include GemCard

  CARD_HEIGHT = 330

  # @param defence [Defence]
  # @return [void]
  def setup(defence:)
    @defence = defence
    dialog t("towers.market.name") do
      figure :coin, -> { defence.gold }, size: 20, color: GOLD
      menu :stock, layout: :row
      label :note, t("market.note"), color: FADED
      row(gap: 10) do
        button(:restock, -> { t("market.restock", gold: defence.reroll_cost) }) { trade(:dice) { defence.restock } }
        button(:back, t("wisp.back")) { close }
      end
    end
    lay_out_stock
    on(:press, :cancel, :market) { close }
  end

  private

  def lay_out_stock
    self[:stock].clear.add do
      @defence.stock.each_with_index { |gem, index| gem ? ware(gem, index) : sold_out }
    end
  end

  def ware(gem, index)
    price = @defence.market_price(gem)
    gem_card(:"ware_#{index}", gem, -> { trade(:gem) { @defence.buy_gem(index) } }, height: CARD_HEIGHT) do
      figure :coin, price.to_s, size: 19, color: price > @defence.gold ? ALARM : GOLD, anchor: :bottom, y: -10
    end
  end

  def sold_out
    well(size: [CARD_WIDTH, CARD_HEIGHT]) { label t("market.sold"), color: FADED, anchor: :center }
  end

  def trade(sound)
    yield
    play Sounds[sound]
    self[:note].set(text: t("market.note"), color: FADED)
    lay_out_stock
  rescue Refusal => e
    play Sounds[:refuse]
    self[:note].set(text: t("refusals.#{e.reason}"), color: ALARM).pulse(1.15)
  end
end
