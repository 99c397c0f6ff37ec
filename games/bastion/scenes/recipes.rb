# The recipe book: what each pair of pure gems becomes.
class Recipes < Scene
  include Look

  ENTRY = [384, 88].freeze

  # @return [void]
  def setup
    dialog t("recipes.title"), gap: 8 do
      prose t("recipes.rule", fee: Words.bright(Gems::COMBINING_FEE)), 1150, size: 15, align: :center
      block(layout: :grid, columns: 3, gap: 6) do
        pairs = Gems::PURE.keys.combination(2).to_a
        pairs.partition { |pair| Gem.recipe(*pair) }.flatten(1).each { |pair| entry(*pair) }
      end
      menu { item(:back, t("wisp.back"), width: 200) { close } }
    end
    on(:press, :cancel, :recipes) { close }
  end

  private

  def entry(one, other)
    kind = Gem.recipe(one, other)
    well(size: ENTRY, layout: :row, align: :center, gap: 2, tooltip: kind && Words.gem_tooltip(Gem.new(kind))) do
      gem_picture Gem.new(one), 32
      label "+"
      gem_picture Gem.new(other), 32
      label "="
      kind ? gem_picture(Gem.new(kind), 60) : block(size: 60) { label "✕", size: 30, color: ALARM, anchor: :center }
      column(gap: 1) { describe(kind, [one, other]) }
    end
  end

  def describe(kind, parents)
    label kind ? t("gems.#{kind}.name") : t("recipes.forbidden"), color: kind ? GOLD : ALARM
    label parents.map { |parent| t("gems.#{parent}.name") }.join(" + "), size: 11, color: FADED
    prose Words.effect_lines(Gems::RECIPES[kind][:gift]).first, 205 if kind
  end
end
