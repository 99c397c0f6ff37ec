# The third beacon floods the fourth floor: every lamp is in view, and every prop turns from chaos to light.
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
# @yieldparam frame [Integer] its number; the block gives an action to press in it, or nil
# @return [void]
def film(label, seconds)
  (seconds * 60).round.times do |frame|
    action = yield(frame) if block_given?
    hold action if action
    measure_frame label
    release action if action
  end
end

# @return [Run] on the screen, with its pictures loaded
def enter_the_forge
  resize_window 1280, 720
  start :climb, run: before_the_flood
  wait 4
  screenshot
  scene.run
end

test "the third beacon's flood, against the frames before and after it" do
  run = enter_the_forge
  film "a frame before the flood", 2
  film("a frame of the flood", Dawn::FLOOD_SECONDS + 1) { |frame| :beacon if frame.zero? }
  assert run.floor.lit?
  wait 2
  film "a frame in the light", 2
  10.times { measure("a save") { SavedRun.write(run, scene.log) } }
end

test "quick play, from the flood to the next floor's fights" do
  run = enter_the_forge
  driver = Driver.new(self)
  film("a frame of quick play", 30) { |frame| driver.next_action if (frame % FRAMES_PER_TURN).zero? }
  assert run.floor.number > FORGE
end
