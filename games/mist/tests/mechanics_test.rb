# The hero alone in the gate's hall, facing down.
def empty_hall
  start :classic, seed: 1, size: :small
  world.all(:foe, :pickup, :crate, :spikes, :brazier, :landmark, :person).each(&:destroy)
  hero.position = scene.labyrinth.center_of(scene.labyrinth.halls.first.middle)
  wait 1
end

def hero = scene.hero
def run = scene.run
def beside(prefab, offset, **options) = world.spawn(prefab, at: hero.position + offset, **options)

def press_each(*actions)
  actions.each do |action|
    press action
    step
  end
end

def wield(weapon)
  beside :pickup, [0, 0], kind: weapon
  step 2
  assert_equal weapon, run.weapons.first
end

test "the sword cuts toward the mouse, and not behind" do
  empty_hall
  left, right = [-24, 22].map { |x| beside(:crate, [x, 0]) }
  click world.camera.to_screen(left.position + Presence::CHEST)
  wait 0.3
  assert_equal [:damaged, :whole], [left.sprite.state, right.sprite.state]
end

test "the spear reaches what the sword cannot" do
  empty_hall
  crate = beside(:crate, [0, 48], holds: :oil)
  press :pad_a
  wait 0.5
  assert_equal :whole, crate.sprite.state
  wield :spear
  press :attack
  wait 0.5
  assert_equal [:oil], world.all(:pickup).map(&:kind)
end

test "the hammer strikes all around" do
  empty_hall
  wield :hammer
  crates = [-30, 30].map { |x| beside(:crate, [x, 0]) }
  press :attack
  wait 0.5
  assert_equal([:broken, :broken], crates.map { |crate| crate.sprite.state })
end

test "the firebrand hits from afar, and is paid for in oil" do
  empty_hall
  wield :firebrand
  wraith = beside(:wraith, [80, 0])
  fuel = run.fuel
  press :attack
  wait 0.6
  assert_equal 1, wraith.health
  assert_in_delta fuel - 2.98, run.fuel, 0.1
end

test "a hound warns before it bites, and a dodge avoids the bite" do
  empty_hall
  hound = beside(:hound, [40, 0])
  wait_until { hound.state == :strike }
  assert_equal 10, run.health
  hold :up
  press :dodge
  release :up
  wait_until { hound.state == :rest }
  assert_equal 10, run.health
  wait_until { run.health == 9 }
end

CREATURES.each do |kind, traits|
  test "a #{kind} shows its warning before it does any harm" do
    empty_hall
    foe = beside(kind, [30, 0])
    wait_until { foe.state == :wind_up }
    wait traits[:wind_up] / run.pace * 0.8
    assert_equal [:wind_up, true, 10], [foe.state, foe.render.visible, run.health]
    wait_until { run.health < 10 }
  end
end

test "a blow throws a foe back, and a hammer's farther than a sword's" do
  throws = [:sword, :hammer].map do |weapon|
    empty_hall
    wield weapon unless weapon == :sword
    spider = beside(:spider, [20, 0])
    press :attack
    wait_until { spider.health < CREATURES[:spider][:health] }
    from = spider.position.x
    wait 0.1
    spider.position.x - from
  end
  assert throws.first > 4 && throws.last > throws.first * 1.5, throws.inspect
end

test "a crate is pushed along, and stays whole" do
  empty_hall
  crate = beside(:crate, [16, 0])
  from = crate.position.x
  hold :right
  wait 0.8
  assert crate.position.x > from + 10
  assert_equal :whole, crate.sprite.state
end

test "a hooded torch hides the hero from a hound, but a spider hears footsteps" do
  empty_hall
  press :hood
  hound = beside(:hound, [90, 0])
  spider = beside(:spider, [-70, 0])
  wait 1
  assert_equal [false, false], [hound.awake?, spider.awake?]
  hold :up, seconds: 0.4
  assert_equal [false, true], [hound.awake?, spider.awake?]
  press :hood
  wait 0.5
  assert hound.awake?
end

test "a door needs an iron key, and uses it up" do
  empty_hall
  door = beside(:door, [0, 30], lie: :across)
  hold :down, seconds: 0.6
  assert_text "It needs an iron key"
  assert hero.y < door.y
  beside :pickup, [0, 0], kind: :iron_key
  hold :up, seconds: 0.2
  hold :down, seconds: 0.6
  assert_equal [false, 0], [door.alive?, run.bag[:iron_key]]
end

test "spikes hurt only once they are out" do
  empty_hall
  beside :spikes, [0, 0], phase: 0.0
  wait 2.2
  assert_equal 10, run.health
  wait 0.2
  assert_equal 8, run.health
end

test "the gate stays shut without the key" do
  empty_hall
  hold :up, seconds: 1.5
  assert_text "The gate is locked"
  refute scene.gate.open?
end

test "the set-up screen's choices reach the run, and its preview is the maze" do
  start :classic_setup
  press_each :down, :right, :down, :left, :down, :right
  wait 20
  preview = scene.instance_variable_get(:@builder).maze
  click "Enter the maze"
  assert_equal [:prim, :small, :hard], run.choices.values_at(:generator, :size, :difficulty)
  assert_equal Maze.generate(7, 5, algorithm: :prim, seed: run.choices[:seed], braid: Tuning::BRAID), preview
end

test "the map and the pause menu stop the clock, and giving up ends the run" do
  empty_hall
  played = run
  press :map
  seconds = played.seconds
  wait 2
  assert_text "% seen"
  assert_equal seconds, played.seconds
  press_each :map, :pause
  click "Give up"
  click "Yes"
  wait 3
  assert_text "You gave up"
end

test "a foe uses the solver that the player chose, and can show what it tried" do
  settings[:show_thoughts] = true
  SOLVERS.each do |solver|
    start :classic, seed: 1, size: :small, solver: solver
    hound = world.spawn(:hound, at: scene.labyrinth.center_of([3, 2]))
    hound.hit(1, Vec2::ZERO)
    wait_until(seconds: 2) { hound.route.size > 1 }
    assert_equal [solver, hero.position], [hound.solver, hound.route.last]
    assert hound.searched.any?, "#{solver} looked at nothing"
  end
  assert_equal 426, screenshot.width
end

test "the bag gives the numbers, puts a weapon in hand, and pours a potion" do
  empty_hall
  wield :hammer
  played = run
  played.hurt(5)
  press_each :bag
  assert_text "Damage: 2, every 0.34 s"
  [:sword, :spear, :potion].each { |slot| click slot }
  assert_equal [[:sword, :hammer], 9, 0], [played.weapons, played.health, played.bag[:potion]]
end

test "the pedlar sells oil for gems, and says why not" do
  empty_hall
  played = run
  5.times { played.take(:gem) }
  played.spend_fuel(50)
  fuel = played.fuel
  beside :person, [20, 0], kind: :pedlar
  3.times { press_each :talk }
  2.times { click :oil }
  wait 1
  assert_text "That costs more. Your gems: 1."
  assert_in_delta fuel + Tuning::OIL, played.fuel, 0.1
end

test "a landmark is named as the hero comes near, and only once" do
  empty_hall
  beside :landmark, [30, 0], kind: :well
  wait 0.5
  assert_equal "The Well of Whispers", scene[:notice].text
  press :hood
  wait 1
  refute_text "The Well of Whispers"
end

test "the mist hides what is round a corner, however well it is lit" do
  start :classic, seed: 3
  hidden = scene.labyrinth.cells.map { |cell| scene.labyrinth.center_of(cell) }
                .reject { |point| world.line_of_sight?(hero, point) }.min_by { |point| hero.distance_to(point) }
  world.spawn :brazier, at: hidden, lit: true
  world.camera.follow nil
  world.camera.position = hidden
  wait 1
  red = screenshot[*world.camera.to_screen(hidden + [0, -16]).to_a.map(&:round)].first
  assert red < 80, "the flame shows through, at #{red}"
end

test "each landmark grants its gift once, and a continued run remembers that" do
  empty_hall
  run.spend_fuel 60
  LANDMARKS.each { |kind| beside :landmark, [24, 0], kind: kind }
  4.times { press_each :talk }
  assert_equal [12, 12, 100], [run.health, run.most_health, scene.chart.percent]
  assert_in_delta Tuning::FULL_TORCH, run.fuel, 1
  assert_equal 6, scene[:hearts].children.size
  save_game :classic
  load_game :classic
  press_each :confirm, :talk
  assert_equal 12, run.most_health
  assert world.all(:landmark).all?(&:spent?)
end

test "the map's legend names what has been seen, and nothing else" do
  start :classic, seed: 1
  step
  press :map
  assert_text "Brazier"
  refute_text "Gate key"
  press :map
  scene.reveal_map
  press :map
  assert_text "Gate key"
end

test "the torch's clock tells how it is burning, and a button is shown when it would help" do
  empty_hall
  run.spend_fuel run.fuel - 16
  step
  assert_text "0:10"
  assert_text "Hood"
  refute_text "Drink"
  run.hurt Tuning::POTION
  press_each :hood
  assert_text "0:20 hooded"
  assert_text "Drink"
  beside :brazier, [20, 0], lit: true
  step 2
  assert_text "0:20 sheltered"
end
