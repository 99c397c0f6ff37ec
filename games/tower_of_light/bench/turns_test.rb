require_relative "../tests/driver"

test "a turn, with its animations and its sidebar, through a whole climb" do
  start :climb, run: Run.new(:human, :paladin, "1")
  driver = Driver.new(self)
  measure("a turn") { driver.take_turn } while scene.name == :climb && !scene.run.outcome
end

test "a new floor" do
  (1..10).each { |seed| measure("a new floor") { start :climb, run: Run.new(:elf, :mage, seed.to_s) } }
end

# A screenshot draws the frame. Only this thread is timed, so a software renderer needs LP_NUM_THREADS=0 to count.
test "the third beacon, against the frames before and after it" do
  resize_window 1280, 720
  run = Run.new(:orc, :mage, "1")
  bot = Bot.new(run)
  loop do
    command = bot.command
    break if run.floor.number == 4 && run.floor.beacons.size == 2 && command == [:beacon]

    run.perform(*command)
  end
  start :climb, run: run
  film = lambda do |label, seconds|
    (seconds * 60).round.times do
      measure(label) do
        step
        screenshot
      end
    end
  end
  wait 4
  screenshot
  film.call "a frame before the flood", 2
  measure("lighting the third beacon") { press :beacon }
  film.call "a frame of the flood", Dawn::FLOOD_SECONDS
  wait 3
  film.call "a frame in the light", 2
  10.times { measure("a save") { SavedRun.write(run, scene.log) } }
end
