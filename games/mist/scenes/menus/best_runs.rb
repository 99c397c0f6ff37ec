# The tables of records.
class BestRuns < Scene
  include Look

  COLUMNS = {
    classic: ["ending.score", "records.outcome", "ending.time", "setup.difficulty", "setup.generator", "setup.seed"],
    infinite: ["ending.distance", "records.outcome", "ending.time", "setup.difficulty", "setup.seed"]
  }.freeze
  PAGE = Vec2[384, 156]

  # @return [void]
  def setup
    veil
    card t("menu.best_runs") do
      menu :menu, align: :center do
        tabs(size: PAGE) { COLUMNS.each_key { |mode| tab(t("mode.#{mode}")) { list_records(mode) } } }
        item(:back, t("menu.back"), width: MENU_WIDTH) { pop }
      end
    end
    on(:press, :cancel) { pop }
  end

  private

  def list_records(mode)
    rows = Records.all(mode).map { |record| row_of(mode, record) }
    return label(t("records.none"), color: DIM, anchor: :center) if rows.empty?

    table rows, columns: COLUMNS[mode].map { |key| t(key) }
  end

  def row_of(mode, record)
    score = mode == :infinite ? t("infinite.metres", metres: record[:score]) : record[:score].to_s
    names = record.slice(:difficulty, :generator).map { |name, value| t("#{name}.#{value}") }
    [score, t("records.#{record[:outcome]}"), clock_text(record[:seconds]), *names, record[:seed]]
  end
end
