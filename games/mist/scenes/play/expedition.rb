# What every mode shares: a hero in a dark maze, the torch that burns down, the HUD and the screens that cover it.
# A mode's `setup` makes its @run and @labyrinth, and gives `set_out` a block that fills the world.
class Expedition < Scene
  include Look
  include Scenery
  include Weather
  include Hud
  include Thoughts

  ENDING_SECONDS = 1.8

  # @return [Run]
  attr_reader :run
  # @return [FloorPlan]
  attr_reader :labyrinth
  # @return [Chart]
  attr_reader :chart
  # @return [Hero]
  attr_reader :hero
  # @return [Gate, nil]
  attr_reader :gate

  # @param dt [Float]
  # @return [void]
  def update(dt)
    return if run.over?

    explore
    @warden = world.all(:warden).select { |each| each.health > 0 }.min_by { |each| hero.distance_to(each) }
    Sounds.tune(duel? ? :warden : tune)
    burn_torch(dt)
  end

  # @return [Warden, nil] the nearest that lives
  def warden
    @warden if @warden&.alive? && @warden.health > 0
  end

  # @return [Symbol] what to do next: :key, :warden or :gate
  def goal
    return :key if @key_places.any? && !run.key?

    world.all(:warden).any? { |each| each.health > 0 } ? :warden : :gate
  end

  # @return [Vec2] where the compass points
  def destination
    return @key_places.min_by { |place| hero.distance_to(place) } if goal == :key

    (warden || gate).position
  end

  # @return [Hash{Symbol => Object}] the rows of the summary at the end
  def tally = { time: clock_text(run.seconds), kills: run.kills, gems: run.bag[:gem], seen: "#{chart.percent}%" }

  # @return [String] what the automap says under its picture
  def map_caption = t("map.seen", percent: chart.percent)

  # @return [Integer] the fewest pixels that a tile may have on the automap
  def map_zoom = 1

  # @return [Hash{Symbol => Proc}] the choices that follow the summary
  def ways_on = { title: -> { go :title } }

  # @return [Symbol] what the pause menu offers as a way out: :save, :title or :editor
  def way_out = :title

  # Puts the whole maze on the automap.
  # @return [void]
  def reveal_map
    plan = labyrinth.plan
    chart.reveal(plan, plan.cells(FloorPlan::FLOOR) + plan.cells(FloorPlan::ROCK))
  end

  private

  def set_out(region: :ruins, misty: true)
    @chart = Chart.new(labyrinth.plan)
    world :topdown do
      yield
      @hero = world.first(:hero)
      camera.follow hero, lag: 0.12, offset: Presence::CHEST
      set_weather(REGIONS.fetch(region), misty)
    end
    @gate = world.first(:gate)
    @warden = world.first(:warden)
    @key_places = world.all(:pickup).select { |pickup| pickup.kind == :key }.map(&:position)
    block(:thoughts) { on(:draw) { |canvas| draw_thoughts(canvas) } }
    build_hud
    fade_in
    listen
    Sounds.prepare :warden, :victory, :defeat
  end

  def place(thing) = spawn(thing.prefab, at: thing.at, **thing.options)
  def explore = chart.look(labyrinth.plan, labyrinth.square_at(hero.position))
  def tune = :maze
  def goal_text = t("goal.#{goal}")
  def duel? = warden&.awake? || false
  def announce(words) = after(0.6) { emit :notice, words: words }

  def burn_torch(dt)
    @sheltered = world.within(hero, Brazier::WARMTH, :brazier).any?(&:lit?)
    news = run.pass(dt, sheltered: @sheltered)
    return unless news

    emit :notice, words: t("notice.#{news}")
    news == :chilled ? hero.flinch : play(Sounds[:refuse])
  end

  def listen
    on(:press, :pause) { pause unless run.over? }
    on(:press, :map) { look_at :automap, :read_map }
    on(:press, :bag) { look_at :inventory, :opened_bag }
    on(:run_ended) { |event| conclude(event.outcome) }
    on(:resume) do |choice|
      leave if choice == :leave
      run.finish :gave_up if choice == :give_up
    end
  end

  def pause = cover_with(:pause)
  def leave = go(:title)

  def look_at(screen, deed)
    return if run.over?

    emit :deed, what: deed
    cover_with screen
  end

  def cover_with(screen, **arguments)
    self[:news].visible = false
    self[:curtain].visible = false
    push screen, maze: self, **arguments
  end

  def conclude(outcome)
    Sounds.tune(outcome == :escaped ? :victory : :defeat)
    tween hero, ENDING_SECONDS / 2, alpha: 0 if outcome == :escaped
    place = record
    after(ENDING_SECONDS) { cover_with :ending, place: place }
  end

  # Keeps whatever outlasts the run, and gives its place among the best.
  def record = nil
end
