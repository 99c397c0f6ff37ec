# The sidebar of the combat phase: how far the round has come, each tower's damage, the selected tower,
# and the speed.
module CombatSidebar
  include Look

  Meter = Struct.new(:row, :picture, :jewel, :bar, :figure, :tower)
  METER_WIDTH = 140
  METER_HEIGHT = 9
  REFRESH_SECONDS = 0.3
  # With many towers, filling every meter at once would make that frame a slow one.
  METERS_A_FRAME = 6

  private

  def build_combat_sidebar
    @pointed = nil
    width = Battlefield::INSIDE
    @sidebar.clear.add do
      heading t("side.combat"), size: 24
      progress width
      side_well(grow: true, height: 0, align: :stretch) do
        label t("side.damage"), size: 14, color: GOLD
        scroll(grow: true, height: 0) { @meters = Array.new(defence.towers.count(&:armed?)) { meter } }.content.gap = 2
        every(REFRESH_SECONDS) { rank_towers }
        on(:update) { @stale.shift(METERS_A_FRAME).each { |meter, tower| fill_meter(meter, tower) } }
      end
      side_well :details, align: :stretch, gap: 4
      row(gap: 3) { Tuning::SPEEDS.each { |speed| speed_button(speed) } }
    end
    rank_towers
  end

  # A tower's aim is the one order that can be given in combat.
  def follow_watched
    tower = @selected if @selected.is_a?(Tower)
    return if @details_of == [:watched, tower]

    @details_of = [:watched, tower]
    self[:details].clear.add { tower ? describe_watched(tower) : prose(t("side.watch"), Details::WIDTH, color: FADED) }
  end

  def describe_watched(tower)
    tower_title tower
    tower_lines(tower).each { |line| prose line, Details::WIDTH }
    aim_button(tower) if tower.armed?
  end

  def progress(width)
    battle = defence.battle
    side_well(align: :stretch) do
      label -> { t("side.wave_of_round", number: [battle.wave, 1].max, total: battle.waves) }, size: 14
      done = -> { battle.slain + battle.leaked }
      progress_bar done, max: -> { battle.total }, text: -> { "#{done.call} / #{battle.total}" }, width: width - 16,
                         height: 22, bar_color: "#3c9034"
      row(gap: 0) do
        figure :skull, -> { battle.slain }, width: 66, tooltip: t("side.slain")
        figure :heart, -> { battle.leaked }, width: 62, tooltip: t("side.leaked")
        figure :coin, -> { "+#{battle.earned}" }, tooltip: t("side.earned")
      end
    end
  end

  def meter
    made = Meter.new
    made.row = row(height: 36, gap: 2) do
      made.picture = tower_picture(:shooting, scale: 0.45)
      made.jewel = frame_of(:gems, 0, scale: 0.8)
      column(gap: 1) do
        made.figure = label("", size: SMALL)
        block(size: [METER_WIDTH, METER_HEIGHT], color: NIGHT, corner_radius: 4) do
          made.bar = rect(size: [0, METER_HEIGHT], corner_radius: 4)
        end
      end
      on(:click) { @selected = made.tower }
      on(:hover) { @pointed = made.tower }
      on(:unhover) { @pointed = nil if @pointed == made.tower }
    end
    made
  end

  def rank_towers
    ranking = defence.towers.select(&:armed?).sort_by { |tower| -tower.dealt }
    @most_dealt = ranking.empty? ? 0 : ranking.first.dealt
    @stale = @meters.zip(ranking)
  end

  def fill_meter(meter, tower)
    meter.bar.width = @most_dealt > 0 ? METER_WIDTH * [tower.dealt / @most_dealt, 1].min : 0
    meter.figure.text = tower.dealt.round
    return if meter.tower == tower

    meter.tower = tower
    meter.picture.index = TOWERS.keys.index(tower.kind) * Sheets::TOWER_FRAMES
    meter.jewel.alpha = tower.gem ? 1 : 0
    meter.jewel.index = Sheets.gem_index(tower.gem) if tower.gem
    meter.bar.color = @map.view_of(tower).colors.first
  end

  def speed_button(speed)
    made = button(:"speed_#{speed}", "#{speed}×", size: [74, 52], padding: 0) { change_speed speed }
    made.label.z = 1
    made.add { image "assets/green_button.png", border: 10, fill: true, visible: -> { settings[:speed] == speed } }
  end

  def change_speed(speed)
    settings[:speed] = speed
    play Sounds[:move]
  end
end
