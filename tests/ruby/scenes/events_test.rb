# The bus: who hears, for how long, and what handlers may do meanwhile.

test "emit runs the handlers at once, in order, with the data as methods" do
  log = []
  start { on(:hit) { |event| log << [event.damage, event.source, event[:other], event.name] }; on(:hit) { log << 2 } }
  emit :hit, damage: 3
  assert_equal [[3, scene, nil, :hit], 2], log
  scene.on(:hit) { |event| log << event.damgae }
  assert_raises(NoMethodError, "Did you mean `damage`") { emit :hit, damage: 1 }
end

test "data may have any name" do
  start { nil }
  event = emit :joined, name: "Ada", class: :knight, source: 1
  assert_equal ["Ada", :knight, 1], [event.name, event.class, event.source]
end

test "the scope says who hears" do
  log = []
  scene(:top) do
    on(:news) { log << :scene }
    world(:a, :side) { [:one, :two].each { |name| spawn { on(:news) { log << name } } } }
    world(:b, :side) { spawn { on(:news) { log << :far } } }
  end
  start { on(:news) { log << :below } }
  push :top
  one, two = scene[:a].all
  { global: [:below, :scene, :one, :two, :far], scene: [:scene, :one, :two, :far], world: [:one, :two], two => [:two] }
    .each do |scope, hearers|
    log.clear
    one.emit :news, scope: scope
    assert_equal hearers, log
  end
  assert_raises(ArgumentError, ":global") { emit :news, scope: :globl }
end

test "cancel, once:, for:, until: and the owner's end shorten a subscription" do
  log = []
  start do
    on(:tick) { log << :cancelled }.cancel
    on(:tick, once: true) { log << :once; emit :tick }
    on(:tick, for: 0.5) { log << :for }
    on(:tick, until: :dawn) { log << :until }
    world { spawn { on(:tick) { log << :object } } }
  end
  emit :tick
  assert_equal [:once] + ([:for, :until, :object] * 2), log
  wait 0.5
  emit :dawn
  world.first.destroy
  log.clear
  emit :tick
  assert_equal [[], 0], [log, Wisp::Native.subscriptions]
end

test "from: hears one sender, whose scripts speak for it" do
  log = []
  start { world { 2.times { spawn { script { nil } } } } }
  one, two = world.all
  scene.on(:cry, from: two) { |event| log << event.source }
  [one, two, two.scripts.first].each { |sender| sender.emit :cry }
  assert_equal [two, two], log
end

test "a handler may cancel, destroy and subscribe in mid-dispatch" do
  log = []
  start do
    world { @victim = spawn { nil } }
    on(:bang) { @next.cancel; @victim.destroy; on(:bang) { log << :new } }
    @next = on(:bang) { log << :cancelled }
    @victim.on(:bang) { log << :destroyed }
    on(:bang) { |event| log << :last; event.stop }
    on(:bang) { log << :stopped }
  end
  emit :bang
  assert_equal [:last], log
end

test "the same holds for updates" do
  log = []
  start do
    world do
      spawn { on(:update) { world.all[1].destroy; spawn { on(:update) { log << :new } }; destroy } }
      spawn { on(:update) { log << :destroyed } }
      spawn { on(:update, once: true) { log << :once } }
    end
  end
  step 2
  assert_equal [:once, :new], log
end

test "events that emit each other without end are stopped, and the bus still works" do
  start { on(:ping) { emit :pong }; on(:pong) { emit :ping }; on(:calm, &:stop) }
  assert_raises(Wisp::LimitError, ":ping → :pong") { emit :ping }
  assert emit(:calm).stopped?
end

test "once one event is declared, all must be, with their types" do
  game("Typed") { event :coin_taken, value: Integer, note: [String, nil] }
  start { nil }
  assert_nil emit(:coin_taken, value: 1).note
  assert_raises(ArgumentError, ":coin_taken") { emit :coin_takn, value: 1 }
  assert_raises(ArgumentError, ":coin_taken") { scene.on(:coin_takn) { nil } }
  assert_raises(ArgumentError, "needs the keyword value:") { emit :coin_taken }
  assert_raises(ArgumentError, ":value") { emit :coin_taken, valeu: 1 }
  assert_raises(TypeError, "Integer") { emit :coin_taken, value: "1" }
end

test "a mistake in on or emit raises, and subscribes nothing" do
  start { nil }
  assert_raises(ArgumentError, "engine's own") { emit :update }
  assert_raises(ArgumentError, "needs a block") { scene.on(:news) }
  assert_raises(ArgumentError, ":once") { scene.on(:news, onse: true) { nil } }
  assert_raises(ArgumentError, "no filter") { scene.on(:news, :hero) { nil } }
  assert_raises(ArgumentError, "only an object") { scene.on(:collide) { nil } }
  assert_raises(TypeError, "from:") { scene.on(:news, from: :hero) { nil } }
  assert_raises(TypeError, "symbol") { scene.on(:news, until: "dawn") { nil } }
  assert_equal 0, Wisp::Native.subscriptions
end
