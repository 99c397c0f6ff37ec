# The computer's turn with 200 units, against 200 more.
require_relative "crowd"

test "a turn of 200 units" do
  (1..5).each do |seed|
    war = crowded_war(seed, [:baron, :human])
    general = General.new(war.view(1))
    step
    measure("the computer's turn, 200 units") { general.play(war) while war.view(1).my_turn? }
    step
  end
end

test "frames while the computer moves 200 units" do
  war = crowded_war(1, [:baron, :human])
  start :planetside, war: war
  frames = 0
  measure("a frame while it thinks") { step.then { frames += 1 } } while war.state.current == 1
  puts "the turn took #{frames} frames"
end
