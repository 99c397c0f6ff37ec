require_relative "bot"

# Lets the bot play up to a moment, and shows it.
def skip_to(run)
  bot = Bot.new(run)
  log = Wisp::MessageLog.new
  loop do
    command = bot.command
    break if yield command

    flunk "the moment never came" if run.outcome
    run.perform(*command).filter_map { |event| Narrator.tell(event, run) }.each { |line| log << line }
  end
  start :climb, run: run, log: log
  wait 4
end

# With --data-dir games/tower_of_light, they are written where they belong.
test "the pictures for the README and the launcher", long: true do
  resize_window 1280, 720
  run = Run.new(:tauren, :paladin, "3")
  skip_to(run) do
    run.floor.number > 1 && run.floor.too_close_by(run.hero.cell).between?(3, 6) && run.visible_enemies.size > 1
  end
  screenshot.save "screenshot.png"

  run = Run.new(:orc, :mage, "1")
  skip_to(run) { |command| run.floor.number == 4 && run.floor.beacons.size == 2 && command == [:beacon] }
  press :beacon
  wait 1.8
  screenshot.save "screenshot_flood.png"

  start
  scene[:menu].alpha = 0
  wait 1
  screenshot.crop([70, 6, 480, 270]).save "assets/cover.png"
end
