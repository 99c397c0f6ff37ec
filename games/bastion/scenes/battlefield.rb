# The game screen: the map, with the top bar above it and the sidebar to its right. Its parts are in battlefield/.
class Battlefield < Scene
  include Look
  include Orders
  include Hand
  include TopBar
  include BuySidebar
  include Details
  include Scouting
  include CombatSidebar
  include BossBar
  include Offer

  SIDEBAR_SHARE = 0.2
  # The width of what the sidebar holds.
  INSIDE = 228
  BAR_HEIGHT = 40
  FRAMES_PER_TICK = 60 / Tuning::TICKS
  # Seconds between the last blow and what follows it.
  BREATHER = 1.1

  transient :@map, :@meters, :@stale, :@details_of, :@offer_shown, :@bosses, :@boss_shown

  # @return [Defence]
  attr_reader :defence

  # @param defence [Defence]
  # @param checkpoint [Hash, nil] a snapshot from the start of that phase, if that is not now
  # @return [void]
  def setup(defence:, checkpoint: nil)
    @defence = defence
    @checkpoint = checkpoint || defence.snapshot
    @clock = 0
    Music.prepare :buy, :combat
    build_map
    build_top_bar
    build_boss_bar
    build_sidebar
    build_hand
    bind_keys
    defence.phase == :buy ? begin_buying : show_combat
    on(:resume) { |answer| resume(answer) }
    # After a reload, the screen is simply built anew around the rules' state.
    on(:load) { go :battlefield, defence: @defence, checkpoint: @checkpoint }
  end

  # @param _dt [Float]
  # @return [void]
  def update(_dt)
    fight if defence.phase == :combat
    @map.animate((@clock % FRAMES_PER_TICK).to_f / FRAMES_PER_TICK, settings[:speed])
    follow_bosses
    follow_hand
  end

  # @param cell [Array(Integer, Integer)]
  # @return [Vec2] where its middle is on the canvas
  def point_of(cell) = world.camera.to_screen(Mission.center(cell))

  private

  def sidebar_width = (canvas_size.x * SIDEBAR_SHARE).round
  def map_size = canvas_size - [sidebar_width, BAR_HEIGHT]

  def build_map
    block :map_area, at: [0, BAR_HEIGHT], size: -> { map_size }, clip: true do
      world(:topdown, fill: true) do |field|
        @map = MapView.new(field, defence)
        on(:update) { field.camera.position = Terrain::SIZE / 2 }
      end
      block :handles, anchor: :center, size: Terrain::SIZE
    end
  end

  # It is only a frame around the background: without a graphics card, every layer that is filled costs time.
  def build_sidebar
    size = -> { [sidebar_width, canvas_size.y] }
    @sidebar = column(:sidebar, anchor: :top_right, size: size, z: 2, padding: 12, align: :center,
                                outline: shade(GOLD, -0.35), outline_width: 2)
  end

  def side_well(name = nil, **properties, &inside) = well(name, color: SLATE, width: INSIDE, **properties, &inside)

  def begin_buying
    @buying = true
    Music.start :buy
    save
    build_buy_sidebar
    refresh
  end

  def begin_combat
    show_combat if attempt { defence.go }
  end

  def show_combat
    @buying = false
    @clock = 0
    @map.watch(defence.battle)
    Music.start :combat
    build_combat_sidebar
    drop_everything
    refresh
  end

  # A higher speed only runs the same ticks sooner.
  def fight
    @clock += settings[:speed]
    while @clock >= FRAMES_PER_TICK && defence.phase == :combat
      @clock -= FRAMES_PER_TICK
      defence.tick
    end
    defence.battle.events.each { |event| show_event(event) }.clear
    end_combat unless defence.phase == :combat
  end

  def show_event(event)
    @map.show(*event)
    case event.first
    when :wave then announce_wave
    when :entered then announce_boss(event.last)
    when :leaked then self[:hp].pulse(1.4)
    end
  end

  def announce_wave
    play Sounds[:horn]
    banner t("field.wave_comes", number: defence.wave)
  end

  def announce_boss(creep)
    return unless creep.stats[:boss]

    @bosses << creep
    banner t("field.boss_comes", name: t("creeps.#{creep.kind}")), ALARM
  end

  def end_combat
    @map.watch(nil)
    rank_towers
    if defence.over?
      SaveFile.delete
      @entry = Leaderboard.record(defence, Ending.player_name) if defence.phase == :won
      return after(BREATHER) { push :ending, defence: defence, entry: @entry }
    end
    @checkpoint = defence.snapshot
    save
    play Sounds[:cleared]
    banner t(defence.battle.leaked.zero? ? "field.flawless" : "field.cleared")
    after(BREATHER) { begin_buying }
  end

  # A full disk must not end the game.
  def save
    SaveFile.write(defence, @checkpoint) if defence.phase == :buy
  rescue Wisp::FileError
    complain :not_saved
  end

  def resume(answer)
    case answer
    when :restart_wave then travel :battlefield, defence: Defence.restore(defence.mission, @checkpoint)
    when :restart_mission then travel :battlefield, defence: Defence.new(defence.mission, seed: rand(1 << 30))
    when Mission then travel :briefing, mission: answer
    when :main_menu then travel :title
    when :missions then travel :mission_select
    else
      @buying ? build_buy_sidebar : build_combat_sidebar
      save
      refresh
    end
  end
end
