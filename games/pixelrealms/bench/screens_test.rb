# A new screen must be ready within 16 ms: its heights, its picture, its plants and its landmarks.
test "new screens" do
  run = Run.new(Realm["Fernvale 7"])
  run.tally[:steps] = 1
  start :explore, run: run
  wait 1
  land = world.scripts.first
  70.times do |column|
    land.turn_to([column + 1, 0])
    3.times { measure("a frame that makes a new screen") { step } }
    wait 0.7
  end
  100.times do |number|
    measure("a screen far from any other") { world.spawn(:screen, place: [number * 7, 50]).destroy }
    step
  end
end

test "new realms" do
  20.times do |number|
    measure("planning a realm") { Realm.new("seed #{number}") }
    step
  end
end
