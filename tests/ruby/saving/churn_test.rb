# Saves of games that chance has stirred up, and saves that chance has damaged.
require_relative "support"

prefab :cell do |generation: 0, mother: nil|
  @friends = [mother].compact
  @home = mother&.position
  self.velocity = [rand(-9..9), rand(-9..9)]
  script Blink, period: rand(0.1..0.4)
  on(:famine, once: true) { @friends.shift }
  rand(3).times { spawn :cell, generation: generation + 1, mother: self, parent: [self, nil].sample } if generation < 2
  every(rand(0.1..0.5)) { @friends << world.all.sample }
end

def stir
  someone = world.all.sample || world.spawn(:cell)
  case rand(6)
  when 0 then world.spawn :cell, mother: someone
  when 1 then someone.destroy
  when 2 then someone.rotation += 40
  when 3 then someone.script Blink
  when 4 then someone.scripts.sample&.remove
  else someone.emit :famine, scope: someone
  end
  step rand(4)
end

def outline = world.all.sort_by(&:id).map { |cell| [cell.id, cell.position, cell.scripts.map(&:blinks)] }

def future
  15.times { stir }
  outline
end

def stirred_scene(seed)
  srand seed
  scene_with_world { 2.times { spawn :cell } }
  20.times { stir }
end

test "a stirred game has the same future after a load" do
  8.times do |seed|
    stirred_scene seed
    save_game :slot
    expected = future
    load_game :slot
    reload
    assert_equal expected, future, "seed #{seed}"
  end
end

test "a stirred world goes back, and can then be saved with its game" do
  8.times do |seed|
    stirred_scene seed
    world.save :slot
    expected = outline
    future
    world.load :slot
    assert_equal expected, outline, "seed #{seed}"
    save_game :slot
    load_game :slot
    assert_equal expected, outline, "seed #{seed}"
  end
end

test "a save with any one part replaced either loads, or raises and leaves the game running" do
  scene_with_world { spawn :cell, generation: 1 }
  world.spawn :cell, generation: 2, parent: world.first
  save_game :slot
  whole = Wisp::Native.store_get(:saves, "game/slot")
  chance = Random.new(1)
  refusals = 100.times.count do
    document = JSON.parse(whole)
    items = document["table"].sample(random: chance)[1]
    items[chance.rand(items.size + 1)] = [nil, -1, 0.5, "x", ["ref", 0], ["symbol", "x"]].sample(random: chance)
    Wisp::Native.store_set(:saves, "game/slot", JSON.generate(document))
    running = scene
    begin
      load_game :slot
      false
    rescue Wisp::FileError
      assert running.equal?(scene) && running.alive?
    end
  end
  assert refusals > 30
end
