# Classic mode: one maze, one key, one gate.
class Classic < Scene
  include Look
  include Scenery
  include Hud
  include Thoughts

  SLOT = :classic
  MOONLIGHT = "#283152".freeze
  ENDING_SECONDS = 1.8

  # @return [Run]
  attr_reader :run
  # @return [Labyrinth]
  attr_reader :labyrinth
  # @return [Chart]
  attr_reader :chart
  # @return [Hero]
  attr_reader :hero
  # @return [Gate]
  attr_reader :gate

  # The seed makes it again.
  transient :@labyrinth

  # @param seed [Integer]
  # @param generator [Symbol] one of Maze.algorithms
  # @param size [Symbol] a key of Tuning::SIZES
  # @param difficulty [Symbol] a key of Tuning::DIFFICULTIES
  # @param solver [Symbol] one of SOLVERS for every foe, or :own
  # @return [void]
  def setup(seed: 1, generator: :backtracker, size: :medium, difficulty: :normal, solver: :own)
    @run = Run.new({ seed: seed, generator: generator, size: size, difficulty: difficulty, solver: solver })
    @labyrinth = Labyrinth.new(Tuning::SIZES.fetch(size), generator, seed)
    @chart = Chart.new(labyrinth.plan)
    @saved = false
    world(:topdown) { build_world(seed) }
    block(:thoughts) { on(:draw) { |canvas| draw_thoughts(canvas) } }
    build_hud
    fade_in
    after(0.6) { emit :notice, words: t("notice.begin") }
    listen
  end

  # @param dt [Float]
  # @return [void]
  def update(dt)
    return if run.over?

    chart.look(labyrinth.plan, labyrinth.square_at(hero.position))
    Sounds.tune(duel? ? :warden : :maze)
    burn_torch(dt)
  end

  # @return [Warden, nil] nil once it is slain
  def warden
    @warden if @warden.alive? && @warden.health > 0
  end

  # @return [Symbol] what to do next: :key, :warden or :gate
  def goal
    return :key unless run.key?

    warden ? :warden : :gate
  end

  # @return [Vec2] where that is
  def destination = goal == :key ? @key_place : gate.position

  private

  def build_world(seed)
    lay_scenery(labyrinth.tiles, Random.new(seed))
    @hero = spawn(:hero, at: labyrinth.center_of(labyrinth.start))
    Furnisher.new(labyrinth, run.difficulty, seed).things.each do |thing|
      spawn thing.prefab, at: thing.at, **thing.options
    end
    @gate = world.first(:gate)
    @warden = world.first(:warden)
    @key_place = world.all(:pickup).find { |pickup| pickup.kind == :key }.position
    camera.follow hero, lag: 0.12, offset: Presence::CHEST
    set_mood
  end

  def set_mood
    ambient MOONLIGHT
    effect :fog, density: 0.3, color: "#c8d8ff", speed: 9
    effect "assets/mist.frag", color: "#7fa0d8", thickness: 0.32
    effect :vignette, strength: 0.55, color: NIGHT
  end

  def burn_torch(dt)
    news = run.pass(dt, sheltered: world.within(hero, Brazier::WARMTH, :brazier).any?(&:lit?))
    return unless news

    emit :notice, words: t("notice.#{news}")
    news == :chilled ? hero.flinch : play(Sounds[:refuse])
  end

  def listen
    on(:press, :pause) { cover_with :pause unless run.over? }
    on(:press, :map) { cover_with :automap, maze: self unless run.over? }
    on(:run_ended) { |event| conclude(event.outcome) }
    on(:resume) do |choice|
      save_and_leave if choice == :save
      run.finish :gave_up if choice == :give_up
    end
  end

  def cover_with(screen, **arguments)
    self[:notice].text = ""
    push screen, **arguments
  end

  def duel? = warden&.awake? || false

  def save_and_leave
    @saved = true
    save_game SLOT
    go :title
  end

  def conclude(outcome)
    delete_save SLOT if @saved
    Sounds.tune(outcome == :escaped ? :victory : :defeat)
    tween hero, ENDING_SECONDS / 2, alpha: 0 if outcome == :escaped
    place = Records.add(run)
    after(ENDING_SECONDS) { cover_with :ending, run: run, seen: chart.percent, place: place }
  end
end
