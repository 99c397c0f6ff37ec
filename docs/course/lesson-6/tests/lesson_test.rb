require_relative "marking"

def bars = scene.root.descendants.grep(Wisp::ProgressBar)

exercise "Step 1: the name and the age are shown" do
  start :main, name: "Ember"
  assert showing?("Ember"), "A dragon called Ember has no name on the screen. Show `name` under # Step 1."
  set_variable :@age, 77
  step
  assert showing?("77"), "The age on the screen does not follow @age. Its text needs the arrow and braces: -> { }"
end

exercise "Step 2: time passes" do
  start :main
  before = variable(:@food)
  wait 3
  assert variable(:@age) > 0, "The dragon never gets older. Add to @age every second, under # Step 2."
  assert variable(:@food) < before, "The dragon never gets hungry. Take some away from @food."
  set_variable :@food, 0
  assert soon?(3) { over? }, "Nothing happens when the food runs out. Use `game_over`."
end

exercise "Step 3: a bar shows the food" do
  start :main
  set_variable :@food, 37
  step
  refute bars.empty?, "There is no `progress_bar` yet. Add one under # Step 3."
  assert bars.any? { |bar| bar.value == 37 }, "The bar does not follow the food. It needs -> { @food } and `max: 100`."
end

exercise "Step 4: a button feeds it" do
  start :main
  set_variable :@food, 20
  choose "Feed", "There is no button that says Feed. Add it under # Step 4."
  assert variable(:@food) > 20, "The button does not add to @food."
end

exercise "Step 5: the player names it" do
  start
  field = scene.root.descendants.grep(Wisp::TextInput).first
  assert field, "The game does not begin by asking for a name. Write the title scene under # Step 5."
  type "y"
  typed = field.value
  choose "Hatch"
  assert scene.name == :main, "Hatch should `go :main`."
  assert showing?(typed), "The dragon does not get the name that was typed. Send it along with `name: @name`."
end

exercise "Challenge 1: the food stops at 100" do
  start :main
  set_variable :@food, 99
  choose "Feed", "Do step 4 first."
  assert variable(:@food) == 100, "From 99, feeding gave #{variable(:@food)}. If @food is over 100, make it 100."
end

exercise "Challenge 2: the dragon needs fun" do
  start :main
  assert variable(:@fun), "There is no @fun. Set it near the top of the scene, like @food."
  set_variable :@fun, 41
  step
  assert bars.any? { |bar| bar.value == 41 }, "No bar shows @fun."
  wait 2
  bored = variable(:@fun)
  assert bored < 41, "The dragon never gets bored. Take some away from @fun every second."
  choose "Play"
  assert variable(:@fun) > bored, "The Play button does not add to @fun."
end

exercise "Challenge 3: a pause button" do
  start :main
  choose "Pause"
  assert scene.name == :pause, "The Pause button should `push :pause`."
end
