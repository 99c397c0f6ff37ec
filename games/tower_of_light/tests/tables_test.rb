def rows(table) = table.lines.map(&:split)

test "the races" do
  rows(<<~TABLE).each do |race, *numbers|
    orc    10  8 1 1 0 0 0
    tauren 12  6 1 2 0 0 0
    human   9  9 1 1 1 0 0
    elf     6 12 0 1 2 0 0
  TABLE
    stats = Heroes::RACES.fetch(race.to_sym).values_at(:strength, :intellect, :swing, :thrust, :magic, :health, :mana)
    assert_equal numbers.map(&:to_i), stats, race
  end
  assert_equal 4, Heroes::RACES.size
end

test "each level adds its class's health, mana, strength and intellect" do
  rows(<<~TABLE).each do |calling, *levels|
    knight  10,0,2,0  15,0,4,0   20,0,6,0   25,0,8,0    30,0,10,0   40,0,12,0
    mage    8,20,2,8  12,40,3,16 16,60,4,24 20,80,5,32  24,100,6,40 30,120,7,48
    paladin 10,10,5,5 13,20,7,9  16,30,9,13 20,40,11,17 28,50,13,21 40,70,15,25
  TABLE
    hero = Hero.new(:orc, calling.to_sym)
    expected = [0, 0, 10, 8]
    levels.zip(Heroes::LEVELS) do |bonuses, experience|
      hero.learn(experience - hero.experience)
      expected = expected.zip(bonuses.split(",")).map { |sum, bonus| sum + bonus.to_i }
      assert_equal(expected, [:health, :mana, :strength, :intellect].map { |stat| hero.stat(stat) })
    end
  end
end

test "levels begin at their experience" do
  { 0 => 1, 299 => 1, 300 => 2, 899 => 2, 900 => 3, 2699 => 3, 2700 => 4, 6499 => 4, 6500 => 5, 13_999 => 5,
    14_000 => 6, 99_000 => 6 }.each do |experience, level|
    assert_equal level, Hero.new(:elf, :mage).tap { |hero| hero.learn(experience) }.level
  end
end

test "the enemies" do
  actual = Enemies::ALL.map { |name, kind| [name, *kind.to_a[0..-2], kind.floors.join(",")].map(&:to_s) }
  assert_equal rows(<<~TABLE), actual
    priest           20 mace            0    0    immune  30 1,2
    vampire          20 dagger          0    0    immune  30 1,2
    knight           30 blade_of_light  3    3    1       50 2,3,4
    chaos_knight     30 sword_of_chaos  3    3    1       50 2,3,4
    bishop           40 staff           0    0    5       60 2,3,4
    summoner         40 summoning_staff 0    0    5       60 2,3,4
    paladin         100 hammer_of_wrath 5    3    2       80 3,4,5
    fallen_hero     100 ebon_blade      5    3    2       80 3,4,5
    archangel       130 divine_hammer   6    6    2      120 4,5,6
    fiend           130 demon_claws     6    6    2      200 5,6
    herald_of_light 160 lightbringer    half half half   400 6
    herald_of_chaos 160 edge_of_chaos   half half half   400 6
  TABLE
end

test "the enemies' weapons" do
  actual = Weapons::OF_ENEMIES.keys.map do |name|
    dice = [:swing, :thrust, :magic].map { |kind| Weapons.dice(name).fetch(kind, 0) }
    bonuses = [:health, :mana, :strength, :intellect].map { |stat| Weapons.bonuses(name).fetch(stat, 0) }
    [name, *dice, *bonuses].map(&:to_s)
  end
  assert_equal rows(<<~TABLE), actual
    mace            1d6+1 0     0     0  0  0  0
    dagger          0     1d6+1 0     0  0  0  0
    blade_of_light  0     2d6+1 1d3+1 0  0  0  0
    sword_of_chaos  0     2d6+1 1d3+1 0  0  0  0
    staff           2d6+2 0     1d6+1 0  0  0  0
    summoning_staff 2d6+2 0     1d6+1 0  0  0  0
    hammer_of_wrath 2d6+1 0     2d6+1 0  0  0  0
    ebon_blade      2d6+2 0     2d6+2 0  0  0  0
    divine_hammer   0     2d6+4 2d6+2 0  0  0  0
    demon_claws     2d6+4 0     2d6+2 0  0  0  0
    lightbringer    1d6+2 3d6+2 0     0 10 10 10
    edge_of_chaos   1d6+2 3d6+2 0     0 10 10 10
  TABLE
end

test "the keys" do
  { up: :w, down: :s, left: :a, right: :d, rest: :r, beacon: :l, attack: :space, spell: :x, health: :h, mana: :m,
    main_hand: :t, off_hand: :y, trinket: :u }.each { |action, key| assert_includes input.buttons(action), key }
end

test "everything has a name in both languages" do
  assert_empty locale.missing(:es)
  { enemies: Enemies::ALL.keys, weapons: Weapons::ALL.keys, floors: Floors::PLANS.map(&:name),
    races: Heroes::RACES.keys, classes: Heroes::CLASSES.keys }.each do |group, names|
    names.each { |name| assert locale.key?("#{group}.#{name}"), "#{group}.#{name}" }
  end
end

test "every sound and tune is heard, and none clips" do
  sounds = Sounds::LAYERS.keys.map { |name| [name, Sounds[name]] }
  sounds += Tunes::SCORES.keys.map { |name| [name, Tunes[name]] }
  sounds.each { |name, sound| assert sound.peak.between?(0.04, 0.95), "#{name} peaks at #{sound.peak}" }
end

test "each melody has as many beats as its chords" do
  Tunes::SCORES.each do |name, score|
    bars = score.melody.split("|").map do |bar|
      bar.split.sum { |note| (note.split(":")[1] || "1").split("/").map(&:to_f).reduce(:/) }
    end
    assert_equal [score.harp.size / 2] * score.chords.split.size, bars, name.to_s
  end
end
