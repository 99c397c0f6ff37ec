# The table of records.
class BestRuns < Scene
  include Look

  COLUMNS = ["ending.score", "records.outcome", "ending.time", "setup.difficulty", "setup.size", "setup.generator",
             "setup.seed"].freeze
  TABLE_WIDTH = 420

  # @return [void]
  def setup
    rows = Records.all.map { |record| row_of(record) }
    veil
    card t("menu.best_runs") do
      label t("records.none"), color: DIM if rows.empty?
      table rows, columns: COLUMNS.map { |key| t(key) }, width: TABLE_WIDTH if rows.any?
      menu(:menu, width: MENU_WIDTH) { item(:back, t("menu.back")) { pop } }
    end
    on(:press, :cancel) { pop }
  end

  private

  def row_of(record)
    names = [:difficulty, :size, :generator].map { |name| t("#{name}.#{record[name]}") }
    [record[:score], t("records.#{record[:outcome]}"), clock_text(record[:seconds]), *names, record[:seed]]
  end
end
