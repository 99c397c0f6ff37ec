# A new screen must be ready within 16 ms: its heights, its picture, its plants and its landmarks.
test "new screens" do
  run = Run.new(Realm["Fernvale 7"])
  run.tally[:steps] = 1
  start :explore, run: run
  step 2
  make = ->(label, place) { measure(label) { world.spawn(:screen, place: place).destroy } }
  200.times do |column|
    make.call("the next screen of a walk", [column + 2, 0])
    step
  end
  100.times do |number|
    make.call("a screen far from any other", [number * 7, 50])
    step
  end
end

test "new realms" do
  20.times do |number|
    measure("planning a realm") { Realm.new("seed #{number}") }
    step
  end
end
