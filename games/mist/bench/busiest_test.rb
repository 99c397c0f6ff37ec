# The busiest frames are those of the duel at the gate with a pack at the hero's heels, and of a flight through the
# most crowded ring of the endless maze. The hero is kept alive, so that both last.
require_relative "../tests/driver"

FRAMES = 900
PACK = 12
PACK_REACH = 60
FAR_OUT = Vec2[41, 3] * Wilds::PIXELS

# The bot thinks between the frames, so its time is not counted.
# @param label [String]
# @param bot [Bot]
# @return [void]
def time_frames(label, bot)
  driver = Driver.new(self, bot)
  screenshot
  FRAMES.times do
    yield
    scene.hero.protect 1
    scene.run.take :oil
    driver.steer
    measure_frame label
  end
end

# Replaces the fallen.
# @return [void]
def muster_pack
  return if world.within(scene.hero, PACK_REACH * 2, :foe).size > PACK

  world.spawn WANDERERS.sample, at: scene.warden.position + [rand(-PACK_REACH..PACK_REACH), rand(PACK_REACH / 2)]
end

test "the Warden and a pack of #{PACK}, in a large and hard maze" do
  resize_window 1280, 720
  start :classic, seed: 7, size: :large, difficulty: :hard
  warden = scene.warden
  scene.hero.position = warden.position + [-PACK_REACH, 0]
  time_frames("a frame of the duel", Bot.new) do
    # At half health it throws bolts.
    warden.instance_variable_set(:@health, warden.traits[:health] / 2)
    muster_pack
  end
  assert scene.run.kills > 3
end

test "far out in the endless maze" do
  resize_window 1280, 720
  start :infinite, difficulty: :hard
  scene.hero.position = Wilds::START + FAR_OUT
  wait 1
  reached = scene.run.score
  time_frames("a frame of the flight", Wanderer.new) { nil }
  assert scene.run.score > reached
end
