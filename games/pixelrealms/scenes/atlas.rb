# The large map of what has been explored. The directions move it.
class Atlas < Scene
  include Look

  REACH = [3, 2].freeze
  SIDE = 48
  # A goal beyond the map is marked this far inside its edge.
  RIM = 10

  transient :@chart

  # @param run [Run]
  # @return [void]
  def setup(run:)
    @run = run
    @chart = Chart.new(run, reach: REACH, side: SIDE)
    look_at run.place
    card run.realm.seed do
      row(align: :start, gap: 6) do
        build_map
        build_legend
      end
      aside -> { t("atlas.footer", x: run.place[0], y: run.place[1], count: run.explored.size) }
    end
    on_hold { |direction| look_at Cells.sum(@middle, Cells::DIRECTIONS[direction]) }
    on(:press, :map, :cancel, :pause, :confirm) { close }
    on(:click) { close }
  end

  private

  def look_at(place)
    play Sounds[:page]
    @middle = place
    @chart.redraw(place) { true }
  end

  def close
    self[:map].visible = false
    @chart.picture.release
    pop
  end

  def mark(kind, **properties)
    image "interface/marks.png", frame: Chart::MARK_SIZE, index: Chart::MARKS.index(kind), **properties
  end

  def build_map
    image(:map, @chart.picture, clip: true) do
      here = -> { @chart.point_of(@run.cell) }
      circle at: here, radius: -> { 6 + (time * 8 % 6) }, outline: CRIMSON
      mark :hero, anchor: :top_left, origin: :center, at: here
      circle at: -> { goal_point }, radius: 8, color: GOLD, outline: INK
      mark Chart.mark_of(@run.goal), anchor: :top_left, origin: :center, at: -> { goal_point }
      block fill: true, outline: BROWN
    end
  end

  def goal_point
    point = @chart.point_of(@run.goal.cell)
    [point.x.clamp(RIM, @chart.picture.width - RIM), point.y.clamp(RIM, @chart.picture.height - RIM)]
  end

  def build_legend
    column(gap: 5) do
      Chart::MARKS.rotate(-1).each do |kind|
        row do
          mark kind
          label t("landmark.#{kind}")
        end
      end
      row do
        block(size: Chart::MARK_SIZE) { circle at: [4.5, 4.5], radius: 4, color: GOLD, outline: INK }
        label t("landmark.goal")
      end
    end
  end
end
