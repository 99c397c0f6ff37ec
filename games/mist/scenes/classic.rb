# Classic mode: one maze, one key, one gate.
class Classic < Scene
  include Look
  include Scenery
  include Hud

  SLOT = :classic
  MOONLIGHT = "#2c3658".freeze
  ENDING_SECONDS = 1.8

  # @return [Run]
  attr_reader :run
  # @return [Labyrinth]
  attr_reader :labyrinth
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
  # @return [void]
  def setup(seed: 1, generator: :backtracker, size: :medium, difficulty: :normal)
    @run = Run.new({ seed: seed, generator: generator, size: size, difficulty: difficulty })
    @labyrinth = Labyrinth.new(Tuning::SIZES.fetch(size), generator, seed)
    @saved = false
    world(:topdown) { build_world(seed) }
    build_hud
    fade_in
    after(0.6) { emit :notice, words: t("notice.begin") }
    on(:press, :pause) { push :pause unless run.over? }
    on(:resume) { |choice| save_and_leave if choice == :save }
    on(:run_ended) { |event| conclude(event.outcome) }
  end

  # @param dt [Float]
  # @return [void]
  def update(dt)
    return if run.over?

    Sounds.tune(duel? ? :warden : :maze)
    news = run.pass(dt, sheltered: world.within(hero, Brazier::WARMTH, :brazier).any?(&:lit?))
    return unless news

    emit :notice, words: t("notice.#{news}")
    news == :chilled ? hero.flinch : play(Sounds[:refuse])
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
    ambient MOONLIGHT
    effect :fog, density: 0.3, color: "#c8d8ff", speed: 9
    effect :vignette, strength: 0.55, color: NIGHT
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
    after(ENDING_SECONDS) { push :ending, run: run }
  end
end
