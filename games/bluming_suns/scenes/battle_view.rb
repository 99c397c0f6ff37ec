# Plays one battle, shot by shot: who fights, where, and how it ends.
class BattleView < Scene
  include Style

  MINIMAP = Vec2[156, 92]
  FLIGHT_SECONDS = { indirect: 0.5, air: 0.24, direct: 0.22, close: 0.16 }.freeze
  # However many shots a phase has, they all leave within about this time.
  VOLLEY_SECONDS = 0.9
  LONGEST_GAP = 0.22

  # @param opening [Hash{Symbol => Object}] the report that began a battle
  # @param outcome [Symbol]
  # @param player [Integer]
  # @return [String] the key of the phrase that tells that player how it ended
  def self.verdict(opening, outcome, player)
    side = opening[:attackers].first[:owner] == player ? :attack : :defence
    opening[:arena] == :descent ? "battle.descent.#{side}_#{outcome}" : "battle.#{side}.#{outcome}"
  end

  # @param view [View]
  # @param map [MapView]
  # @param opening [Hash{Symbol => Object}] the report that began it
  # @param events [Array<Hash>] the reports from there to its end
  # @return [void]
  def setup(view:, map:, opening:, events:)
    @view = view
    @opening = opening
    @events = events
    @cell = opening[:defenders].first[:cell]
    building = map.board.buildings.find { |one| one.cell == @cell }
    @field = BattleField.new(opening, map.painting, building, view.sun)
    window(nil) { build(map, building) }
    on(:update) { |seconds| @field.update(seconds) }
    on(:press, :cancel) { hurry }
    @playing = sequence { play_events }
  end

  private

  def build(map, building)
    row width: BattleField::SIZE.x, gap: 16 do
      combatant(:attackers, :start)
      show_location(map, building)
      combatant(:defenders, :end)
    end
    @stage = framed(size: BattleField::SIZE) { |canvas| @field.draw(canvas) }
    row gap: 14 do
      heading -> { t("battle.round", round: @round || 1, of: Tuning::ROUNDS) }, size: 16
      Tuning::PHASES.each { |phase| phase_lamp(phase) }
      menu { item(:onward, -> { t(@over ? "common.continue" : "battle.skip") }, width: 190) { hurry } }
    end
    aside -> { @line || "" }, size: 16
  end

  def combatant(side, align)
    units = @opening[side]
    column width: 280, align: align, gap: 3 do
      aside t("battle.#{side}")
      row do
        crest units.first[:owner], 36
        heading house_name(@view, units.first[:owner]), size: 21
      end
      words -> { t("battle.standing", count: units.count { |unit| @field[unit[:id]].health > 0 }, of: units.size) }
    end
  end

  def show_location(map, building)
    row grow: true, gap: 12 do
      framed(size: MINIMAP) { |canvas| @cell ? draw_location(canvas, map) : draw_orbit(canvas) }
      column gap: 3 do
        heading t("battle.arenas.#{@opening[:ambush] ? :ambush : @opening[:arena] || :ground}"), size: 22
        words place_names(map, building).join(", ")
        aside t("hex.cover", cover: gold("#{@opening[:cover]}%")) if @cell
      end
    end
  end

  def planet = @opening[:defenders].first[:planet]

  def place_names(map, building)
    tile = @cell && map.painting.planet[@cell]
    spot = building ? t("buildings.#{building.type}.name") : tile && t("terrain.#{tile.feature || tile.ground}")
    [spot, (t("planets.#{planet}") if @view.sky)].compact
  end

  def draw_orbit(canvas)
    Globes.stars(canvas, MINIMAP)
    Globes.globe(canvas, planet, MINIMAP / 2, 32, sun: @view.sun)
  end

  def draw_location(canvas, map)
    map.minimap.draw(canvas, MINIMAP, map.board)
    at = map.minimap.point_of(@cell, MINIMAP)
    canvas.circle at, 6 + (time * 14 % 14), outline: :white, outline_width: 2
    Pieces.icon(canvas, :attack, at, 20)
  end

  def phase_lamp(phase)
    block padding: [14, 6], corner_radius: 4, color: -> { @phase == phase ? "#6a2434" : "#0e070f" },
          outline: -> { @phase == phase ? Look::GOLD : "#3d2410" }, tooltip: t("phases.#{phase}_tip") do
      words t("phases.#{phase}"), color: -> { @phase == phase ? Look::IVORY : "#85746e" }
    end
  end

  def shots = @events.select { |event| event[:kind] == :shot }

  def play_events
    wait paced(0.5)
    shots.group_by { |shot| [shot[:round], shot[:phase]] }.each do |(round, phase), volley|
      @round = round
      @phase = phase
      volley.each do |shot|
        fire(shot)
        wait paced([VOLLEY_SECONDS / volley.size, LONGEST_GAP].min)
      end
      wait paced(FLIGHT_SECONDS[phase] + 0.15)
    end
    conclude
  end

  def fire(shot)
    missile = @field.launch(shot)
    sound shot[:phase], pan: missile.from.x < missile.to.x ? -0.5 : 0.5
    tween(missile, paced(FLIGHT_SECONDS[shot[:phase]]), progress: 1.0) { land(missile, shot) }
  end

  def land(missile, shot)
    @field.land(missile, shot)
    result = result_of(shot)
    names = [:by, :unit].to_h { |role| [role, t("units.#{@field[shot[role]].unit[:type]}.name")] }
    @line = t("battle.#{result}", amount: shot[:amount], **names)
    at = missile.to + @stage.bounds.first(2) - [0, 30]
    return float_text(t("battle.missed"), at: at, size: 15) if result == :miss

    float_text "-#{shot[:amount]}", at: at, font: :serif_bold, size: 22, color: "#ffd050"
    sound result == :kill ? :wreck : :hit
    @stage.shake 4 if result == :kill
  end

  def result_of(shot)
    return :miss if shot[:amount].zero?

    shot[:health].zero? ? :kill : :hit
  end

  def hurry
    return leave if @over

    @playing.cancel
    shots.each { |shot| @field[shot[:unit]].health = shot[:health] }
    conclude
  end

  def conclude
    @over = true
    @phase = @line = nil
    @round = shots.last&.fetch(:round)
    attacking = @opening[:attackers].first[:owner] == @view.me
    outcome = @events.last[:outcome]
    # For those who are coming down, to be held off is to get through.
    good = outcome == (attacking ? :won : :lost) || (outcome == :held && attacking == (@opening[:arena] == :descent))
    sound good ? :taken : :lost
    @stage.add do
      panel anchor: :top, at: [0, 14] do
        heading t(BattleView.verdict(@opening, outcome, @view.me)), size: 24, color: good ? Look::GOOD : Look::BAD
      end.pulse(1.2)
    end
  end

  def leave
    @field.release
    close
  end
end
