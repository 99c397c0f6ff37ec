require_relative "../tests/driver"

WALK = 20_000
REPORTS = 10
HASTE = 14

# It takes what is in its way, and stops for nothing.
class Sprinter < Wanderer
  private

  def foes = []
  def choose_prize = nil
  def wait_for_spikes = nil
  def around_statues(way) = way
end

# @return [Integer]
def live_objects
  GC.start
  counts = ObjectSpace.count_objects
  counts[:TOTAL] - counts[:FREE]
end

# Nobody lasts so far on their own health and oil, so these are filled. The walking is the bot's own.
# @return [void]
def keep_alive
  scene.hero.protect 1
  scene.run.take :oil if scene.run.fuel < Tuning::FULL_TORCH - Tuning::OIL
end

# Times the engine's whole work for one chunk: the maze, its tiles and colliders, and every object on it.
# @return [void]
def time_chunks
  test = self
  [:load, :unload].each do |work|
    untimed = world.chunks.method(work)
    world.chunks.define_singleton_method(work) { |place| test.measure("#{work} a chunk") { untimed.call(place) } }
  end
end

test "a chunk's cost, flying out through every region" do
  start :infinite
  step 30
  time_chunks
  6000.times do
    keep_alive
    scene.hero.position += [8, 3]
    measure("a whole frame's update") { step }
  end
  10.times { measure("an autosave") { save_game :infinite } }
end

test "a teleport's cost" do
  start :infinite
  (1..40).each do |jump|
    scene.hero.position = Wilds::START + (Vec2[jump * 1000, jump] * Wilds::PIXELS)
    keep_alive
    measure("the frame of a teleport") { step }
    30.times { measure("a frame after it") { step } }
  end
end

test "a bot walks #{WALK} cells with level memory", long: true do
  # At the usual speed this is seven hours of play.
  speed = Hero.send(:remove_const, :SPEED)
  Hero.const_set(:SPEED, speed * HASTE)
  start :infinite, difficulty: :easy
  driver = Driver.new(self, Sprinter.new(dodges: false))
  counts = (1..REPORTS).map do |report|
    driver.play_until(seconds: WALK) { keep_alive.then { driver.bot.cells >= WALK * report / REPORTS } }
    rows = Journal.database.query("SELECT count(*) AS rows FROM notes").first[:rows]
    puts "#{driver.bot.cells} cells, #{scene.run.score} m: #{live_objects} Ruby objects, " \
         "#{world.count} in the world, #{rows} rows in SQLite"
    live_objects
  end
  assert counts.last(REPORTS / 2).min < counts.first(REPORTS / 2).max, "memory grew: #{counts}"
end
