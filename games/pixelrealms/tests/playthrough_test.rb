require_relative "player"

def play_through(style, seed)
  start
  player = Player.new(self, style)
  player.start_journey(seed)
  player.play_to_the_end
  wait 1
  scene.run
end

test "a careful player goes from the title to the dragon's defeat" do
  settings[:quick_fights] = true
  run = play_through(:careful, "Fernvale 7")
  assert_text "Happily ever after"
  assert_equal [[:leaf, :tide, :ember], 1], [run.gems, Hearth.new("Fernvale 7")[:wins]]
  assert run.bought.values.sum > 5
  click "Main menu"
  wait 0.6
  refute_text "Continue"
  click "Quit"
  assert quit?
end

test "a hasty player falls, and starts again at the same campfire" do
  run = play_through(:hasty, "Fernvale 7")
  assert_text "Game over"
  assert_equal 0, run.hero.hp
  refute Journal.exist?
  click "Back to the campfire"
  wait 0.6
  press :confirm
  assert_equal [run.realm.home, 10, (run.hero.coins / 2.0).ceil],
               [scene.run.cell, scene.run.hero.hp, scene.run.hero.coins]
end
