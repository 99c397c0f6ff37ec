# A gem on a large card, as the offer and the market show it.
module GemCard
  include Look

  CARD_WIDTH = 196

  private

  def gem_card(name, gem, action, height:)
    card(name, action, size: [CARD_WIDTH, height]) do
      rect at: [6, 7], size: [CARD_WIDTH - 12, 88], color: NIGHT, corner_radius: 6
      image "assets/glow.png", anchor: :top, y: 6, size: [150, 90], tint: TowerView.colors(gem).first, alpha: 0.55
      gem_picture gem, 84, anchor: :top, y: -> { 9 + (Math.sin((time * 2.4) + gem.kind.size) * 2.5) }
      twinkle gem.kind.size
      column(anchor: :top, y: 100, align: :center, gap: 3) do
        label Words.gem_name(gem), size: 18, color: GOLD, outline: INK
        prose Words.gem_lines(gem).join("\n"), CARD_WIDTH - 18, align: :center
      end
      yield
    end
  end

  def twinkle(phase)
    [[-22, 22], [18, 52]].each_with_index do |spot, index|
      image "assets/sparkle.png", anchor: :top, at: spot, size: 22, rotation: -> { time * 50 },
                                  scale: -> { [Math.sin((time * 3) + phase + (index * 2.5)), 0].max**3 }
    end
  end
end
