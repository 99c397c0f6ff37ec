# One floor being played. Commands go to the Run, and its events come back as pictures, sounds and words.
class Climb < Scene
  include Look
  include Stage
  include Spectacle
  include Overview
  include Travel
  include Controls
  include HeroSheet
  include Forecast
  include Minimap
  include ActionBar
  include Underfoot

  SIDEBAR = 158
  LOG_LINES = 4
  # A save waits for a pause in the play, where it cannot be felt, but not for ever.
  SAVE_WHEN_IDLE_FOR = 2
  SAVE_AT_LEAST_EVERY = 30
  # The floors from this one up have a tune of their own.
  FIRST_HIGH_FLOOR = 4
  DYING_SECONDS = 1.3

  attr_reader :run, :log, :target

  transient :@chart

  # @param run [Run]
  # @param log [Wisp::MessageLog]
  # @return [void]
  def setup(run: Run.new(:human, :paladin, "1"), log: Wisp::MessageLog.new)
    @run = run
    @log = log
    @in_sight = []
    @overview = false
    prepare_travel
    build_stage at: [SIDEBAR, 0], size: -> { canvas_size - [SIDEBAR, ActionBar::HEIGHT] }
    look_around
    refresh_hud
    build_hud
    refresh
    listen_to_keys
    listen_to_mouse
    arrive
    on(:resume) { |choice| choice == :leave ? leave : refresh_hud }
    on(:update) { tick }
  end

  private

  def hero = @run.hero
  def floor = @run.floor

  def build_hud
    column(size: -> { [SIDEBAR, canvas_size.y - ActionBar::HEIGHT] }, padding: [6, 4], gap: 1, align: :stretch) do
      image "panel.png", border: 8, fill: true
      hero_sheet
      divider
      forecast
    end
    action_bar
    block(:overlay, at: [SIDEBAR, 0], size: -> { @world.size }) do
      danger_frame
      minimap
      underfoot_card
      overview_marks
      message_log :log, -> { @log }, lines: LOG_LINES, fade: 0.35, anchor: :bottom_left, padding: [4, 2],
                                     color: "#0b0814d8", lettering: { shadow: INK, wrap: -> { @world.size.x - 8 } }
    end
  end

  def arrive
    Tunes.play floor_tune
    # They take a moment to make, which would be felt in the middle of play.
    Tunes[:light]
    Sounds::LAYERS.each_key { |name| Sounds[name] }
    curtain floor.number > 1 ? "#fff6c8" : NIGHT, 0.7
    announce Words.floor(floor), t("mottoes.#{floor.name}"), seconds: 2.6
  end

  def floor_tune
    return :light if floor.lit?

    floor.number < FIRST_HIGH_FLOOR ? :depths : :heights
  end

  def command(*command)
    return if @run.outcome || @leaving

    overview false if @overview
    @ripostes = 0
    number = floor.number
    events = @run.perform(*command)
    events.filter_map { |event| Narrator.tell(event, @run) }.each { |line| @log << line }
    return ascend if floor.number > number || @run.outcome == :won

    play_out events
  end

  def play_out(events)
    events.each { |event| show(event) }
    look_around
    refresh
    @on_upgrade = @scout.arrive
    @played_at = time
    @unsaved_since ||= time
    die if @run.outcome
  end

  def look_around
    before = @in_sight
    @in_sight = @run.visible_enemies
    @target = @in_sight.first unless target_holds?
    lose_sight_of(before - @in_sight)
    newcomers = @in_sight - before
    return if newcomers.empty?

    @halted = true
    play Sounds[:spotted]
    newcomers.each do |enemy|
      rise "!", BLOOD, Board.center(enemy.cell)
      @log << Narrator.tell({ type: :sighted, enemy: enemy }, @run)
    end
  end

  # A mark lingers where each was last seen.
  def lose_sight_of(enemies)
    enemies.select { |enemy| enemy.health > 0 }.each do |enemy|
      @world.float_text "?", at: actor_of(enemy).position, color: BLOOD, outline: INK, size: 16, rise: 4, seconds: 2
    end
  end

  # The target stays the same until it is out of sight, or another comes within reach and it is not.
  def target_holds?
    return false unless @in_sight.include?(@target)

    @run.in_reach?(@target) || !@run.in_reach?(@in_sight.first)
  end

  def refresh
    refresh_stage
    refresh_minimap
    refresh_hud
  end

  def refresh_hud
    @lettering = lettering
    @on_pad = input.device == :pad
    @outlook = outlook
    @goal = next_goal
    @in_danger = incoming.end >= hero.health && !@run.outcome
    refresh_action_bar
  end

  # The words on the screen depend on these.
  def lettering = [locale.language, input.device == :pad, *Hero::SLOTS.map { |slot| input.label(slot) }]

  def tick
    @reticle.visible = !@target.nil?
    @reticle.position = actor_of(@target).position if @target && !@leaving
    refresh_hud if @on_pad != (input.device == :pad)
    save if @unsaved_since && save_due?
  end

  def save_due? = time - @played_at > SAVE_WHEN_IDLE_FOR || time - @unsaved_since > SAVE_AT_LEAST_EVERY

  def save
    @unsaved_since = nil
    @run.outcome ? SavedRun.erase : SavedRun.write(@run, @log)
  end

  def pause
    return if @run.outcome

    stop_travelling
    save
    push :pause, run: @run, log: @log
  end

  def leave = go(:title, arguments: [])

  def ascend
    @leaving = true
    play Sounds[:portal]
    save
    Laurels.award(hero) if @run.outcome
    go @run.outcome ? :ending : :climb, run: @run, log: @log
  end

  def die
    save
    Tunes.play :defeat
    after(RIPOSTE_SECONDS * (@ripostes + 1)) { @figure.fall }
    after(DYING_SECONDS) { push :ending, run: @run, log: @log }
  end
end
