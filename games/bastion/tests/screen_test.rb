require_relative "screen_support"

def choose_option(words)
  click :options
  wait 0.3
  click words
  wait 0.6
end

test "the mission screen shows the map, its gates, the waves, the start and the top ten" do
  mission = MissionFile.load("6_last_bastion")
  12.times do |index|
    Leaderboard.record(Struct.new(:mission, :score, :hp).new(mission, 1000 + index, 9), "Player #{index}")
  end
  start :briefing, mission: mission
  ["Entrance", "Exit", "#{mission.wave_count} in 25 rounds", "Starting gold", "200", "Starting gems"].each do |words|
    assert_text words
  end
  assert_equal (11.downto(2).map { |index| "Player #{index}" }), texts.grep(/Player/)
  assert_empty Leaderboard.top(MissionFile.load("1_greenmarch"))
end

test "the map has 80% of the width and is never cropped, with the options top left and GO bottom right" do
  open_battlefield
  [[1280, 720], [1920, 1080], [1024, 768], [2560, 1080]].each do |window|
    resize_window(*window)
    step 2
    width, height = canvas_size.to_a
    assert_equal [width * 0.8, 0, width * 0.2, height].map(&:round), scene[:sidebar].bounds
    assert scene.point_of([0, 0]).x >= 20 && scene.point_of([0, 0]).y >= 60
    assert scene.point_of([24, 16]).x <= (width * 0.8) - 20 && scene.point_of([24, 16]).y <= height - 20
    assert scene[:options].bounds.first(2).max < 10
    assert scene[:go].bounds[0] > width * 0.8 && scene[:go].bounds[1] > height - 80
  end
  ["100", "1000", "Wave 1/1", "Round 1/1", "Next: 1 wave"].each { |words| assert_text words }
end

test "a tower is placed or refused with a reason, and sold" do
  defence = open_battlefield
  assert_nil build_at(:line, [5, 8])
  assert_text "You cannot build on the road."
  assert_played Sounds[:refuse]
  click scene.point_of([5, 7])
  step
  assert_equal [[:line], 850], [defence.towers.map(&:kind), defence.gold]
  click "Aim: closest"
  assert_equal :first, defence.towers.first.aim
  step
  click "Sell +150"
  assert_equal [[], 1000, 0], [defence.towers, defence.gold, world.count(TowerView)]
  click scene.point_of([1, 0])
  step
  click "Clear for 40"
  assert_equal :grass, defence.ground([1, 0])
end

test "gems are slotted, moved, merged, combined and taken back by dragging" do
  defence = open_battlefield
  one, other = [[5, 5], [9, 5]].map { |cell| build_at(:shooting, cell) }
  click "Gem bag"
  drag :slot_0, to: scene.point_of(one.cell)
  drag scene.point_of(one.cell), to: scene.point_of(other.cell)
  assert_equal [nil, Gem.new(:fire)], [one.gem, other.gem]
  drag :slot_2, to: scene.point_of(other.cell)
  assert_equal Gem.new(:fire, 2), other.gem
  drag scene.point_of(other.cell), to: :slot_9
  drag :slot_1, to: :slot_9
  assert_equal [nil, Gem.new(:frostfire), 800 - 65], [other.gem, defence.bag[9], defence.gold]
end

test "the same is done by clicking, with a preview of what a combination gives" do
  defence = open_battlefield
  tower = build_at(:shooting, [5, 5])
  click :quick_0
  step
  click "Merge"
  step
  click "Combine"
  hover :slot_1
  step
  assert_text "Frostfire I"
  click :slot_1
  step
  assert_equal Gem.new(:frostfire), tower.gem
  click "Upgrade 200"
  step
  click "Take back"
  assert_equal [nil, Gem.new(:frostfire, 2)], [tower.gem, defence.bag[0]]
  click scene.point_of(tower.cell)
  assert_equal Gem.new(:frostfire, 2), tower.gem
end

test "a round is played with the keyboard alone" do
  defence = proving_ground
  start :battlefield, defence: defence
  [:go, :right, :confirm, :build_chain, :up, :confirm, :confirm].each { |key| press(key).then { step 2 } }
  assert_equal [[:chain, [12, 7]]], (defence.towers.map { |tower| [tower.kind, tower.cell] })
  [:tab, :cancel, :go].each { |key| press(key).then { step 2 } }
  assert_equal :combat, defence.phase
end

test "the market and the recipe book open from the bag" do
  defence = open_battlefield
  press :market
  assert_text "Build a Market first."
  build_at :market, [5, 5]
  click "Shop"
  wait 0.3
  click :ware_3
  assert_text "Sold"
  assert defence.bag[4].combined?
  press :cancel
  step
  click "Gem bag"
  click "Recipe book"
  assert_equal [true, 2], [texts.include?("Frostfire"), texts.count("Impossible")]
end

test "1x, 2x and 4x give identical results, in a half and a quarter of the time" do
  results = Tuning::SPEEDS.map do |speed|
    defence = open_battlefield("3 | 4 quick + 1 slime every 0.5", "1 | 1 basic every 1")
    [:chain, :shooting].each_with_index do |kind, slot|
      defence.move_gem(slot, defence.build(kind, [3, 7 + (slot * 2)]))
    end
    click :go
    click :"speed_#{speed}"
    began = scene.time
    wait_until(seconds: 60) { defence.phase == :buy }
    assert_in_delta defence.battle.now / 20.0 / speed, scene.time - began, 0.1
    step
    assert_includes texts, defence.towers.first.dealt.round.to_s
    [defence.snapshot, defence.battle.now, defence.towers.map(&:dealt)]
  end
  assert_equal 1, results.uniq.size
end

test "the options pause the game, and restart the wave with its random state, or the mission" do
  open_battlefield("1 | 1 quick every 1", "1 | 9 basic every 1")
  settings[:speed] = 4
  click :go
  click "Go anyway"
  wait_until { texts.include?("Pick one gem") }
  wait 0.4
  before = scene.defence.snapshot
  click :reroll
  rerolled = scene.defence.offer
  wait 0.4
  click :offer_0
  click "Towers"
  build_at :shooting, [3, 7]
  click :go
  wait 1
  battle = scene.defence.battle
  click :options
  now = battle.now
  wait 0.5
  assert_equal now, battle.now
  click "Close"
  wait 0.2
  assert battle.now > now

  choose_option "Restart current wave"
  assert_equal before, scene.defence.snapshot
  click :reroll
  assert_equal rerolled, scene.defence.offer
  choose_option "Restart mission"
  click "Yes"
  wait 0.6
  assert_equal [1, 100, 1000], [scene.defence.round, scene.defence.hp, scene.defence.gold]
  choose_option "Return to main menu"
  assert_scene :title
end

test "every phrase has its Spanish, and everything in the content has its phrases" do
  assert_empty locale.missing(:es)
  keys = Gem.kinds.flat_map { |kind| ["gems.#{kind}.name", "gems.#{kind}.lore"] } +
         TOWERS.keys.map { |kind| "towers.#{kind}.about" } + CREEPS.keys.map { |kind| "creeps.#{kind}" } +
         Words::EFFECTS.map { |name| "effects.#{name}" }
  assert_empty(keys.reject { |key| locale.key?(key) })
  locale.language = :es
  start :help
  assert_text "Defiende el camino"
end

test "every sound is heard, none clips, and each tune's melody fills its bars" do
  sounds = Sounds::EFFECTS.keys.to_h { |name| [name, Sounds[name]] }
  Music::TUNES.each do |name, tune|
    sounds[name] = Music[name]
    lengths = Music.tracks(tune).first(3).map { |track| Sound.tune([track], tempo: 960, loop: true).duration }
    assert_equal 1, lengths.uniq.size, "#{name}: #{lengths}"
  end
  sounds.each { |name, sound| assert sound.peak.between?(0.03, 0.9), "#{name} peaks at #{sound.peak}" }
end

test "a player who clicks, drags and presses at random cannot break the battlefield" do
  defence = open_battlefield(*["0.5 | 2 quick every 0.2"] * 30,
                             facts: "gold: 9000\ngems: fire, fire, yeti, rift 2, titalium, merchant, magma 5")
  [:shooting, :market, :chain].each_with_index { |kind, index| build_at(kind, [3 + index, 7]) }
  settings[:speed] = 4
  keys = [:upgrade, :combine, :take_back, :sell, :bag, :build_line, :build_belfry, :confirm, :left, :tab, :mouse_right]
  spot = -> { [[rand(100..280), rand(280..400)], [rand(1030..1270), rand(10..560)], [rand(300..700), 560]].sample }
  900.times do |turn|
    press :cancel until scene.name == :battlefield
    case rand(5)
    when 0 then press(turn % 30 == 0 ? :go : keys.sample)
    when 1 then [hold(:mouse_left), hover(spot.call), press(keys.sample), release(:mouse_left), hover(spot.call)]
    else click spot.call
    end
  end
  assert_equal defence.towers.size, world.count(TowerView)
  assert defence.gold.between?(0, 8900)
end

test "a tower can be sold though its last shot was still flying when the round ended" do
  defence = open_battlefield("1 | 1 basic every 1", "1 | 1 basic every 1")
  slow = build_at(:shooting, [3, 6])
  click :go
  wait_until { defence.battle.shots.any? }
  defence.battle.creeps.first.gone = true
  wait Battlefield::BREATHER + 0.2
  click scene.point_of(slow.cell)
  press :sell
  assert_empty defence.towers
  assert_equal 1280, screenshot.width
end

test "a battle goes on after a reload" do
  defence = open_battlefield("9 | 5 basic every 0.5")
  build_at :shooting, [3, 7]
  click :go
  wait 3
  save_game :reload
  load_game :reload
  step 3
  assert_equal [:combat, 5, 1], [scene.defence.phase, world.count(CreepView), world.count(TowerView)]
  assert_in_delta defence.battle.now, scene.defence.battle.now, 1
end

test "the offer shows what each gem would make, and makes way for placing a tower" do
  start :battlefield, defence: proving_ground("1 | 1 undead every 1", facts: "gems: fire, soulforge")
  step
  card = scene[:"offer_#{scene.defence.offer.index(&:holy?)}"]
  assert_equal ["Phoenix I"], (card.descendants.filter_map(&:tooltip).map { |words| words[/\](.*?)\[/, 1] })
  assert_text "Undead! Slot a Divinity gem."
  press :build_shooting
  refute_text "Pick one gem"
end
