require_relative "marking"

def crash_with(score)
  start :main
  set_variable :@score, score
  emit :crashed
  step
end

def medal? = scene.root.descendants.grep(Wisp::Picture).any? { |each| each.picture == "medal.png" && each.shown? }

exercise "Step 1: the best score is kept" do
  crash_with 7
  assert store[:best] == 7, "After a score of 7, store[:best] is #{store[:best].inspect}. Set it under # Step 1."
  crash_with 3
  assert store[:best] == 7, "A score of 3 replaced the best of 7. Store it only `if` it is greater."
end

exercise "Step 2: the title shows it" do
  store[:best] = 42
  start
  assert showing?("42"), "The best score is 42, and the title does not say so. Add the text under # Step 2."
end

exercise "Step 3: the player chooses the gap" do
  begin
    settings[:gap] = 90
  rescue ArgumentError
    flunk "There is no setting :gap that can be 90. Declare it under # Step 3a."
  end
  start :main
  assert variable(:@gap) == 90, "The game takes no notice of the setting. Read it under # Step 3b."
  start
  choose "Settings", "The title has no item that says Settings. Add it under # Step 3c."
  assert scene.name == :settings, "The Settings item should `push :settings`."
end

exercise "Step 4: a flight can be continued" do
  start :main
  set_variable :@score, 12
  press :escape
  assert saved?(:flight), "Esc does not save the game as :flight. See # Step 4a."
  choose "Continue", "The title has no item that says Continue. Add it under # Step 4b."
  assert variable(:@score) == 12, "Continue does not bring the flight back. Use `load_game :flight`."
end

exercise "Challenge 1: flights are counted" do
  3.times { crash_with 0 }
  assert store[:flights] == 3, "After 3 crashes, store[:flights] is #{store[:flights].inspect}. Add 1 at each crash."
  store[:flights] = 58
  start
  assert showing?("58"), "The title does not show the number of flights."
end

exercise "Challenge 2: a medal for 10" do
  store[:best] = 10
  start
  assert medal?, "With a best of 10, the title should show the image medal.png."
  store[:best] = 9
  start
  refute medal?, "The medal is shown for a best of 9. Show it only `if` the best is 10 or more."
end

exercise "Challenge 3: forgetting asks first" do
  store[:best] = 42
  start
  choose "Forget"
  assert store[:best] == 42 && scene.name == :confirm_dialog, "Ask first, with `confirm`."
  choose "Yes"
  assert store.fetch(:best, 0).zero?, "After Yes, the best score should be 0."
end
