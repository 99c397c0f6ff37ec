# A new screen must be ready within 16 ms: its heights, its picture, its plants and its landmarks.
require_relative "../tests/support"

# A crossing needs three new screens, and each is made in three frames.
BUSY_FRAMES = 9

test "new screens, with nothing made beforehand" do
  start_exploring
  wait 1
  200.times do |number|
    measure("a new screen") { world.spawn(:screen, place: [number * 7, 50]).furnish.destroy }
    step
  end
end

test "walking across 60 screens" do
  run = start_exploring
  wait 1
  60.times do
    direction = [:right, :down, :up].find { |way| crossing_cell(run.realm.terrain, run.place, way) }
    run.cell = crossing_cell(run.realm.terrain, run.place, direction)
    hold direction
    BUSY_FRAMES.times { measure("a whole frame as the edge is crossed") { step } }
    release direction
    40.times { measure("a frame of the slide that follows") { step } }
  end
end

test "new realms" do
  20.times do |number|
    measure("planning a realm") { Realm.new("seed #{number}") }
    step
  end
end
