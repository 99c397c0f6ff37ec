# Takes the README's pictures:
#   wisp test games/pixelrealms/tests/screenshots_test.rb --long --data-dir DIR
require_relative "support"

WINDOW = [1280, 720].freeze

def take(name)
  frame = screenshot
  Image.new(*WINDOW).paint { |canvas| canvas.image frame, size: WINDOW }.save("#{name}.png")
end

test "pictures of the land and of a fight", long: true do
  start
  resize_window(*WINDOW)
  File.write(Journal::FILE, File.read("tests/journey_1.json"))
  run = Journal.load
  run.cell = Cells.sum(run.realm.site(:wizard).cell, [3, 1])
  start_exploring(run)
  wait 3
  assert_text "Find the Tide Shrine"
  take :screenshot

  run.fight = Fight.new(run.hero, Foe.new(:serpent, 4), run.random)
  run.act(:attack) until run.fight.foe.intent == :heavy
  start_exploring(run)
  wait 1
  press :right
  assert_text "CRITICAL counter"
  take :screenshot_fight
end
