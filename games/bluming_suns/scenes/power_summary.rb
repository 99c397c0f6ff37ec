# The power summary, as a table and a graph.
module PowerChart
  GRAPH = Vec2[820, 230]
  MARGIN = Vec2[52, 22]
  GRID_LINES = 4

  private

  def power_table(view)
    block layout: :grid, columns: Power::MEASURES.size + 1, gap: 5, align: :center do
      block width: 250
      Power::MEASURES.each { |measure| block(size: [108, 20]) { aside t("power.#{measure}"), anchor: :center } }
      Power.standings(view).each do |standing|
        row width: 250, alpha: view.order.include?(standing[:player]) ? 1 : 0.45 do
          crest standing[:player], 24
          words house_name(view, standing[:player])
        end
        Power::MEASURES.each { |measure| words standing[measure], color: measure == :score ? Look::GOLD : Look::IVORY }
      end
    end
  end

  def power_graph(view)
    @measure = :score
    block size: GRAPH, color: "#0e070f", outline: "#7a5220" do
      on(:draw) { |canvas| draw_graph(canvas, view.power) }
    end
  end

  def draw_graph(canvas, rows)
    step = [rows.map { |row| row[@measure] }.max.fdiv(GRID_LINES).ceil, 1].max
    last = [rows.last[:turn], 2].max
    plot = lambda do |turn, value|
      MARGIN + ((GRAPH - (MARGIN * 2)) * [(turn - 1.0) / (last - 1), 1 - value.fdiv(step * GRID_LINES)])
    end
    draw_axes(canvas, plot, step, last)
    rows.group_by { |row| row[:player] }.each { |player, history| draw_curve(canvas, plot, player, history) }
  end

  def draw_curve(canvas, plot, player, history)
    points = history.map { |row| plot.call(row[:turn], row[@measure]) }
    canvas.lines points, color: Look::HOUSE_COLORS[player], width: 3 if points.size > 1
    Pieces.crest(canvas, player, points.last + [player * 9, 0], 22)
  end

  def draw_axes(canvas, plot, step, last)
    lettering = { size: 13, font: :serif, color: Look::FADED }
    (0..GRID_LINES).each do |index|
      left, right = [1, last].map { |turn| plot.call(turn, index * step) }
      canvas.line left, right, color: "#3d2410"
      canvas.text index * step, at: left - [8, 8], align: :right, **lettering
    end
    (1..last).step(last.fdiv(16).ceil) do |turn|
      canvas.text turn, at: plot.call(turn, 0) + [0, 3], align: :center, **lettering
    end
  end
end

# Who is winning.
class PowerSummary < Scene
  include Style
  include PowerChart

  # @param view [View]
  # @return [void]
  def setup(view:)
    window t("power.title") do
      power_table(view)
      power_graph(view)
      menu layout: :row do
        measures = Power::MEASURES.to_h { |measure| [measure, t("power.#{measure}")] }
        choice(:measure, t("power.graph"), of: measures) { |measure| @measure = measure }
        item(t("common.close")) { close }
      end
    end
    on(:press, :cancel, :power) { close }
  end
end

# Victory or defeat, over the map as it ended.
class Ending < Scene
  include Style
  include PowerChart

  # @param view [View]
  # @param won [Boolean] whether the winner is at this screen
  # @return [void]
  def setup(view:, won: view.winner && !view.player(view.winner).computer?)
    Sounds.strike_up(won ? :victory : :defeat)
    window nil do
      row gap: 14 do
        crest won ? view.winner : view.me, 56
        heading t(won ? "ending.victory" : "ending.defeat"), size: 50, color: won ? Look::GOLD : Look::BAD
      end
      words t("ending.#{story(view, won)}", house: house_name(view, view.winner || view.me), turn: view.turn,
                                            own: house_name(view, view.me))
      image "rule.png"
      power_table(view)
      power_graph(view)
      menu { item(t("common.main_menu")) { close :leave } }
    end
  end

  private

  def story(view, won)
    return :crowned if view.winner && view.order.size > 1
    return :lost unless won

    view.sky ? :conquered : :won
  end
end
