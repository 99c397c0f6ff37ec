# The third beacon floods the fourth floor: every lamp is in view, and every prop turns from chaos to light.
# A screenshot draws the frame. Only this thread is timed, so a software renderer needs LP_NUM_THREADS=0 to count.
require_relative "../tests/driver"

FORGE = 4
# A quick player takes five turns a second.
FRAMES_PER_TURN = 12

# @return [Run] one command short of the flood
def before_the_flood
  run = Run.new(:orc, :mage, "1")
  bot = Bot.new(run)
  loop do
    command = bot.command
    return run if run.floor.number == FORGE && run.floor.beacons.size == 2 && command == [:beacon]

    flunk "the bot never reached the third beacon" if run.outcome
    run.perform(*command)
  end
end

# @param label [String]
# @param seconds [Numeric]
# @return [void]
def film(label, seconds)
  (seconds * 60).round.times do |frame|
    measure(label) do
      block_given? ? yield(frame) : step
      screenshot
    end
  end
end

test "the third beacon's flood, against the frames before and after it" do
  resize_window 1280, 720
  start :climb, run: before_the_flood
  wait 4
  screenshot
  film "a frame before the flood", 2
  film("a frame of the flood", Dawn::FLOOD_SECONDS + 1) { |frame| frame.zero? ? press(:beacon) : step }
  assert scene.run.floor.lit?
  wait 2
  film "a frame in the light", 2
  10.times { measure("a save") { SavedRun.write(scene.run, scene.log) } }
end

test "quick play, among the enemies of two beacons" do
  resize_window 1280, 720
  run = before_the_flood
  start :climb, run: run
  wait 4
  screenshot
  driver = Driver.new(self)
  turns = run.turns
  film("a frame of quick play", 10) { |frame| (frame % FRAMES_PER_TURN).zero? ? driver.take_turn : step }
  assert run.turns > turns
end
