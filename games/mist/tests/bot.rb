# Plays Mist with the keyboard: from the title, through a run, and back out by Quit. It looks at the game but changes
# nothing in it. Call `wanted_keys` once a frame, and hold exactly those keys during the next.
class Bot
  KEYS = { left: :a, right: :d, up: :w, down: :s }.freeze
  # A direction counts once it is this much of the way.
  LEAN = 0.38
  DANGER = 120
  DETOUR = 45
  THIRSTY = 45
  RETHINK_FRAMES = 20

  # @return [Array<Run>] the runs that it has finished
  attr_reader :runs

  # @param reckless [Boolean] if true, it walks up to the Warden and never fights, so that it loses
  def initialize(reckless: false)
    @reckless = reckless
    @runs = []
    @held = []
    @frame = 0
  end

  # @return [Array<Symbol>]
  def wanted_keys
    @frame += 1
    @held = scene.name == :classic ? play_maze : use_menu
  end

  private

  def hero = scene.hero
  def run = scene.run

  # A key that is already down must come up before it can be pressed again.
  def tap_key(key) = @held.include?(key) ? [] : [key]

  def done? = @reckless ? runs.any? : runs.any? { |each| each.outcome == :escaped }

  def use_menu
    @target = nil
    case scene.name
    when :title then choose(done? ? :quit : :new_game)
    when :ending
      @runs |= [scene.run]
      choose :title
    when :setup then tap_key(:enter)
    else tap_key(:escape)
    end
  end

  def choose(item)
    focused = scene[:menu].focused
    return [] unless focused

    tap_key(focused.name == item ? :enter : :s)
  end

  def play_maze
    return [] if run.over?
    return walk_to(scene.warden.position) if @reckless

    keys = run.health <= run.most_health - Tuning::POTION && run.bag[:potion] > 0 ? tap_key(:q) : []
    keys + (evade || fight || explore)
  end

  def foes
    scene.world.within(hero, DANGER, :foe).select { |foe| foe.awake? && scene.world.line_of_sight?(hero, foe) }
  end

  def evade
    foe = foes.find { |each| each.state == :wind_up && each.left < 0.2 && hero.distance_to(each) < 64 }
    return unless foe && hero.can_dodge?

    steer(foe.direction_to(hero).rotate(70)) + tap_key(:k)
  end

  def fight
    foe = foes.min_by { |each| hero.distance_to(each) }
    return unless foe

    gap = hero.distance_to(foe) - foe.radius - run.weapon[:reach]
    gap > -2 ? steer(hero.direction_to(foe)) : [:j]
  end

  def explore
    @target = choose_target if @target.nil? || (@frame % RETHINK_FRAMES).zero?
    blocked = scene.world.within(hero, 18, :crate).any? { |crate| crate.is?(:target) }
    walk_to(@target) + (blocked ? [:j] : [])
  end

  def choose_target
    near = scene.world.within(hero, DETOUR, :pickup).find { |pickup| wants?(pickup) }
    near ||= nearest_oil if run.fuel < THIRSTY
    return near.position if near

    scene.goal == :warden ? scene.warden.position : scene.destination
  end

  def wants?(pickup)
    return false if pickup.kind == :potion && run.bag[:potion] == Tuning::MOST_POTIONS

    scene.world.line_of_sight?(hero, pickup)
  end

  def nearest_oil
    maze = scene.labyrinth
    walks = maze.plan.flow([maze.square_at(hero.position)])
    flasks = scene.world.all(:pickup).select { |pickup| pickup.kind == :oil }
    flasks.min_by { |flask| walks.distance(maze.square_at(flask.position)) || Float::INFINITY }
  end

  def walk_to(place)
    steer(hero.direction_to(scene.labyrinth.route(hero.position, place, :a_star).first || place))
  end

  def steer(way)
    leans = { left: -way.x, right: way.x, up: -way.y, down: way.y }
    leans.filter_map { |side, lean| KEYS[side] if lean > LEAN }
  end
end
