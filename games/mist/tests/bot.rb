# Plays Mist with the keyboard: from the title, through a run, and back out by Quit. It looks at the game but changes
# nothing in it. Call `wanted_keys` once a frame, and hold exactly those keys during the next.
class Bot
  KEYS = { left: :a, right: :d, up: :w, down: :s }.freeze
  # A direction counts once it is this much of the way.
  LEAN = 0.38
  DANGER = 120
  DETOUR = 45
  TRAP_EDGE = 26
  THIRSTY = 45
  ELBOW_ROOM = 16
  HEAD_ON = 0.75
  RETHINK_FRAMES = 10
  STUCK_FRAMES = 30
  STUCK_PIXELS = 4

  # @return [Array<Run>] the runs that it has finished
  attr_reader :runs

  # @param reckless [Boolean] if true, it walks up to the Warden and never fights, so that it loses
  # @param stranger [Boolean] if true, it knows only the compass and what is on its automap, as a player does
  # @param dodges [Boolean] if false, it stands and trades blows
  # @param mode [Symbol] the card that it chooses
  def initialize(reckless: false, stranger: false, dodges: true, mode: :classic)
    @mode = mode
    @dodges = dodges
    @reckless = reckless
    @stranger = stranger
    @runs = []
    @held = []
    @frame = 0
  end

  # @return [Array<Symbol>]
  def wanted_keys
    @frame += 1
    @held = scene.is_a?(Expedition) ? play_maze : use_menu
  end

  private

  def hero = scene.hero
  def run = scene.run

  # A key that is already down must come up before it can be pressed again.
  def tap_key(key) = @held.include?(key) ? [] : [key]

  def done? = @reckless ? runs.any? : runs.any? { |each| each.outcome == :escaped }

  def use_menu
    @prize = nil
    case scene.name
    when :title then choose(done? ? :quit : :new_game)
    when :ending
      @runs |= [scene.run]
      choose :title
    when :modes then choose(@mode, :d)
    when :classic_setup, :infinite_setup then choose(:begin)
    when :talk then scene.root.descendants.any?(Wisp::Menu) ? tap_key(:escape) : tap_key(:e)
    else tap_key(:escape)
    end
  end

  def choose(item, onward = :s)
    focused = scene[:menu].focused
    return [] unless focused

    tap_key(focused.name == item ? :enter : onward)
  end

  def play_maze
    return [] if run.over?
    return unstick || walk_to(scene.warden.position) if @reckless

    drink + (evade || draw_sword || unstick || fight || wait_for_spikes || explore)
  end

  def drink = run.health <= run.most_health - Tuning::POTION && run.bag[:potion] > 0 ? tap_key(:q) : []

  def foes
    scene.world.within(hero, DANGER, :foe).select { |foe| foe.awake? && scene.world.line_of_sight?(hero, foe) }
  end

  def evade
    foe = foes.find { |each| each.state == :wind_up && each.left < 0.2 && hero.distance_to(each) < 64 }
    return unless @dodges && foe && hero.can_dodge?

    steer(foe.direction_to(hero).rotate(70)) + tap_key(:k)
  end

  # The firebrand would burn all its oil, and the hammer is too slow for its timing.
  def draw_sword = [:sword, :spear].include?(run.weapons.first) ? nil : tap_key(:r)

  def wait_for_spikes
    trap = scene.world.within(hero, TRAP_EDGE, :spikes).find { |spikes| !spikes.under?(hero) }
    [] if trap && trap.phase > Spikes::PEEP
  end

  def fight
    foe = foes.min_by { |each| hero.distance_to(each) }
    return unless foe

    gap = hero.distance_to(foe) - foe.radius - run.weapon[:reach]
    gap > -2 ? steer(hero.direction_to(foe)) : [:j]
  end

  def explore
    @prize = nil unless @prize&.alive? && room_for?(@prize) && mapped?(@prize)
    @prize ||= choose_prize if (@frame % RETHINK_FRAMES).zero?
    blocked = scene.world.within(hero, 18, :crate).any? { |crate| crate.is?(:target) }
    walk_to(@prize ? @prize.position : goal) + (blocked ? [:j] : [])
  end

  def goal = scene.destination

  def choose_prize
    near = scene.world.within(hero, DETOUR, :pickup).find do |pickup|
      room_for?(pickup) && scene.world.line_of_sight?(hero, pickup)
    end
    near || (nearest_oil if run.fuel < THIRSTY)
  end

  def room_for?(pickup) = pickup.kind != :potion || run.bag[:potion] < Tuning::MOST_POTIONS

  # If it has been walking into something, it backs off some other way for a moment.
  def unstick
    if (@frame % STUCK_FRAMES).zero?
      stuck = (@held & KEYS.values).any? && @checkpoint && hero.distance_to(@checkpoint) < STUCK_PIXELS
      @sidestep = stuck ? Vec2.from_angle(@frame / STUCK_FRAMES * 135) : nil
      @checkpoint = hero.position
    end
    steer(@sidestep) if @sidestep && @frame % STUCK_FRAMES < STUCK_FRAMES / 2
  end

  def nearest_oil
    maze = scene.labyrinth
    walks = maze.plan.flow([maze.square_at(hero.position)])
    flasks = scene.world.all(:pickup).select { |pickup| pickup.kind == :oil && mapped?(pickup) && knows?(pickup) }
    distances = flasks.to_h { |flask| [flask, walks.distance(maze.square_at(flask.position))] }.compact
    distances.min_by(&:last)&.first
  end

  def walk_to(place)
    maze = scene.labyrinth
    errand = [maze.square_at(hero.position), maze.square_at(place), maze.origin, run.bag[:iron_key]]
    @waypoint = next_point(*errand.first(2)) if errand != @errand || (@frame % STUCK_FRAMES).zero?
    @errand = errand
    steer(around_statues(hero.direction_to(@waypoint || place)))
  end

  def next_point(from, to)
    # A stranger hopes that whatever it has not seen is open.
    plan = without_locked_doors(@stranger ? scene.chart.squares : scene.labyrinth.plan)
    square = plan.path(from, to, costs: { Chart::FLOOR => 1 })&.cells&.at(1)
    square && scene.labyrinth.point_of(square)
  end

  def without_locked_doors(plan)
    doors = run.bag[:iron_key].zero? ? scene.world.all(:door) : []
    doors.reduce(doors.empty? ? plan : plan.crop([0, 0, plan.width, plan.height])) do |shut, door|
      shut.tap { shut[*scene.labyrinth.square_at(door.position)] = Chart::WALL }
    end
  end

  def around_statues(way)
    obstacle = scene.world.within(hero, ELBOW_ROOM, :landmark, :person, :brazier).first
    return way unless obstacle && hero.direction_to(obstacle).dot(way) > HEAD_ON

    [60, -60].map { |turn| way.rotate(turn) }.min_by { |side| side.dot(hero.direction_to(obstacle)) }
  end

  def mapped?(thing) = scene.labyrinth.plan.include?(scene.labyrinth.square_at(thing.position))
  def knows?(thing) = !@stranger || scene.chart.seen?(scene.labyrinth.square_at(thing.position))

  def steer(way)
    leans = { left: -way.x, right: way.x, up: -way.y, down: way.y }
    leans.filter_map { |side, lean| KEYS[side] if lean > LEAN }
  end
end
