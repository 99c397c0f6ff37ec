# The mission screen: its map and path, what the player starts with, and the top ten.
class Briefing < Scene
  include ScoreTable

  ZOOM = 0.74
  SIDE = 400

  # @param mission [Mission]
  # @return [void]
  def setup(mission:)
    @mission = mission
    backdrop
    panel(anchor: :center, layout: :row, gap: 18) do
      column(gap: 8) do
        heading mission.words("name", locale.language)
        map
        text mission.words("story", locale.language), font: :sans, size: 16, color: CREAM, wrap: Terrain::SIZE.x * ZOOM
      end
      column(width: SIDE, gap: 8, align: :stretch) { side }
    end
    on(:press, :cancel) { travel :mission_select }
  end

  private

  def map
    road = @mission.road
    way = [*0.step(road.length, 6), road.length].map { |distance| Vec2.from(road.point(distance)) * ZOOM }
    image(:map, MapPicture.of(@mission, :briefing), size: Terrain::SIZE * ZOOM) do
      block(fill: true, outline: INK, outline_width: 3) { on(:draw) { |canvas| draw_path(canvas, way) } }
      signpost way.first, :skull, t("briefing.entrance")
      signpost way.last, :flag, t("briefing.exit")
    end
  end

  def draw_path(canvas, way)
    canvas.lines way, color: sheer(INK, 0.7), width: 7
    canvas.lines way, color: RED, width: 4
    ((time * 12).to_i % 14).step(way.size - 2, 14) do |index|
      ahead = way[index].direction_to(way[index + 1]) * 6
      corners = [way[index] + ahead, way[index] + ahead.rotate(130), way[index] + ahead.rotate(-130)]
      canvas.polygon corners, color: :white, outline: INK
    end
  end

  def signpost(point, icon_name, words)
    spot = Vec2[point.x.clamp(56, (Terrain::SIZE.x * ZOOM) - 56), [point.y - 62, 18].max]
    well(at: spot, anchor: :top_left, origin: :center, padding: [7, 3], outline: GOLD, outline_width: 1.5) do
      figure icon_name, words, size: SMALL
    end
  end

  def side
    well(gap: 4, align: :stretch) { facts }
    label t("briefing.leaderboard"), size: 18, color: GOLD
    score_table @mission, width: SIDE
    block grow: true
    menu(layout: :row) do
      item(:back, t("wisp.back")) { travel :mission_select }
      main_button(:start, t("briefing.start"), grow: true, focused: true) { begin_mission }
    end
  end

  def facts
    fact(:skull, "waves") { label t("briefing.wave_count", waves: @mission.wave_count, rounds: @mission.rounds.size) }
    fact(:coin, "gold") { label @mission.gold.to_s, color: GOLD }
    fact(:gem, "gems") do
      @mission.gems.first(4).each { |gem| gem_picture gem, 30, tooltip: Words.gem_tooltip(gem) }
      label @mission.gems.size.to_s
    end
    label t("briefing.foes"), color: FADED
    block(layout: :grid, columns: 10) { foes }
  end

  def fact(icon_name, key)
    row(height: 30) do
      figure icon_name, t("briefing.#{key}"), color: FADED, grow: true
      yield
    end
  end

  def foes
    (CREEPS.keys & @mission.rounds.flat_map(&:creeps)).each do |kind|
      portrait kind, scale: 0.95, tooltip: "#{Words.bright(t("creeps.#{kind}"))}\n#{Words.creep_about(kind)}"
    end
  end

  def begin_mission
    start = -> { travel :battlefield, defence: Defence.new(@mission, seed: rand(1 << 30)) }
    SaveFile.exist? ? confirm(t("briefing.overwrite"), &start) : start.call
  end
end
