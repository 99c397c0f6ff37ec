# Every generator, or every solver, side by side. Each figure has a bar, against the greatest in its column.
class Comparison < Scene
  include Look

  NAME_WIDTH = 96
  FIGURES_WIDTH = 288

  # @param group [Symbol] :generator or :solver
  # @param figures [Hash{Symbol => Hash{Symbol => Integer}}] for each of them, from Trials
  # @return [void]
  def setup(group:, figures:)
    columns = figures.values.first.keys
    @width = FIGURES_WIDTH / columns.size
    veil
    card t("trial.#{group}s"), padding: [12, 8], gap: 3 do
      block layout: :row, gap: 2 do
        column("") { figures.each_key { |name| block(width: NAME_WIDTH) { label t("#{group}.#{name}") } } }
        columns.each { |name| column(t("trial.#{name}")) { bars(figures.values.map { |row| row[name] }) } }
      end
      menu(:menu, width: MENU_WIDTH) { item(:back, t("menu.back")) { pop } }
    end
    on(:press, :cancel) { pop }
  end

  private

  def column(heading)
    block layout: :column, gap: 1 do
      label heading, color: GOLD
      yield
    end
  end

  def bars(values)
    most = [*values.compact, 1].max
    values.each do |value|
      block width: @width, color: NIGHT do
        rect size: [@width * value.to_i / most, 11], color: "#267c90"
        label value || t("trial.none"), x: 2
      end
    end
  end
end
