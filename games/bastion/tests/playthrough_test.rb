require_relative "bot"

test "a bot plays from the title to a win, signs the leaderboard, and exits" do
  start
  bot = Bot.new(self, Planner.new)
  bot.start_mission 0
  defence = scene.defence
  bot.play_to_the_end
  assert_text "Victory!"
  assert_equal 10, defence.round
  type "Ana'); [color=red]"
  rows = Leaderboard.top(defence.mission).map { |row| row.values_at(:name, :score) }
  assert_equal [["Ana'); [color=", defence.score]], rows

  click "To the missions"
  bot.await :mission_select
  click :mission_0
  bot.await :briefing
  assert_text "Ana'); [color="
  assert_text defence.score.to_s
  [:mission_select, :title].each do |name|
    click "Back"
    bot.await name
  end
  refute_text "Continue"
  click "Exit"
  assert quit?
end

test "a bot that builds nothing loses, scores nothing, and is led back to the title" do
  start
  bot = Bot.new(self, IdlePlanner.new)
  bot.start_mission 0
  mission = scene.defence.mission
  bot.play_to_the_end
  assert_text "The bastion has fallen"
  assert_empty Leaderboard.top(mission)
  click "Return to main menu"
  bot.await :title
  refute_text "Continue"
end
