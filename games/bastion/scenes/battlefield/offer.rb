# The three gems of which the player picks one. They lie over the map, and leave the next round in view.
module Offer
  include GemCard

  MOST_PROSPECTS = 4

  private

  def build_offer
    gems = (defence.offer if @buying)
    shown = gems && [locale.language, defence.reroll_cost, *gems]
    return if shown == @offer_shown

    @offer_shown = shown
    @offer&.remove
    @pointed = nil if @pointed.is_a?(Gem)
    self[:map_area].add { @offer = offer_panel(gems) } if gems
  end

  def offer_panel(gems)
    panel(:offer, anchor: :bottom, y: 40, z: 10, align: :center, gap: 8, padding: [18, 14],
                  visible: -> { !@placing }) do |made|
      on(:click, &:stop)
      heading t(gems.first.utility? ? "offer.utility" : "offer.title"), size: 24
      menu(layout: :row) { gems.each_with_index { |gem, index| offer_card(gem, index) } }
      reroll = small_button(:reroll, t("offer.reroll", gold: defence.reroll_cost), size: [220, 32]) do
        attempt(:dice) { defence.reroll }
      end
      reroll.add { icon :dice, anchor: :left, x: 8 }
      tween made, 0.3, y: -14, ease: :out_back
    end
  end

  def offer_card(gem, index)
    gem_card(:"offer_#{index}", gem, -> { pick_gem index }, height: 214) do
      points_at gem
      prospects gem
    end
  end

  # What the gem would make with those that the player has.
  def prospects(gem)
    partners = defence.gem_places.map { |place| defence.gem_at(place) }.reject { |own| own.utility? || own.clash(gem) }
    return if gem.utility? || partners.empty?

    results = partners.map { |own| own + gem }.sort_by { |made| -made.grade }.uniq(&:kind)
    row(anchor: :bottom, y: -7, gap: 2) do
      label t("offer.makes"), size: 11, color: LEAF
      results.first(MOST_PROSPECTS).each { |made| gem_picture made, 28, tooltip: Words.gem_tooltip(made) }
    end
  end
end
