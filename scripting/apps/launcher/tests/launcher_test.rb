require_relative "computer"

def launched = Computer.launched && File.basename(Computer.launched)
def home(name) = File.join(Computer::HOME, name)
def components = scene.root.descendants.select(&:shown?)

def inside?(inner, outer)
  [0, 1].all? { |axis| inner[axis] >= outer[axis] && inner[axis] + inner[axis + 2] <= outer[axis] + outer[axis + 2] }
end

test "every game is in view with its line, at each size of window" do
  start
  [[1280, 720], [1920, 1080], [1024, 768]].each do |size|
    resize_window(*size)
    step 2
    Computer::GAMES.each do |name|
      card = components.grep(Wisp::Text).find { |text| text.text == "All about The #{name}." }.parent.parent
      assert inside?(card.bounds, [0, Shelf::HEADER, canvas_size.x, canvas_size.y - Shelf::HEADER - Shelf::FOOTER])
    end
  end
end

test "no card's words stick out of it, however long they are" do
  Recent.add Computer.add_game(home("deep/#{"long " * 30}name"), "Very #{"wide " * 60}")
  start
  3.times do
    components.grep(Wisp::Scroll).first.content.children.each do |card|
      card.descendants.grep(Wisp::Text).each { |text| assert inside?(text.bounds, card.bounds), text.text }
    end
    press :page_down
  end
end

test "the mouse, the keys and a gamepad each start a game" do
  start
  click "The gamma"
  assert_equal "gamma", launched
  press :right
  press :enter
  assert_equal "delta", launched
  press :pad_up
  press :pad_a
  assert_equal "beta", launched
end

test "it comes back on the page and the card that was played" do
  start
  press :pad_right_shoulder
  3.times { press :down }
  press :enter
  played = Computer.launched
  assert_includes played, "docs/examples"
  start
  assert_equal played, scene.chosen.folder
end

test "New makes a game from a template, which is then a recent project" do
  start
  click "New"
  click "Platformer"
  click "Name"
  type "fox run"
  press :enter
  assert_text "Fox Run"
  assert_text "~/fox run"
  assert File.exist?(home("fox run/assets/level.tmx"))
  press :enter
  assert_equal home("fox run"), Computer.launched
end

test "New needs only a gamepad, and suggests a name that is free" do
  Computer.add_game(home("my_game"), "Old")
  start
  [:pad_down, :pad_down, :pad_right, :pad_a].each { |button| press button }
  assert_scene :new_project
  [:pad_up, :pad_right, :pad_a, :pad_down, :pad_down, :pad_down, :pad_right].each { |button| press button }
  press :pad_right unless components.grep(Wisp::Button).find(&:focused?).text == "Create"
  press :pad_a
  assert File.exist?(home("my_game_2/map.rb"))
  assert_equal "Old", Summary.new(home("my_game")).title
end

test "New says why it refuses a name" do
  Computer.write(home("taken/notes.txt"), "mine")
  start
  click "New"
  type "taken"
  press :enter
  assert_text "is there already"
  type "/x"
  press :enter
  assert_text "cannot hold a slash"
  assert_equal ["notes.txt"], Dir.children(home("taken"))
  press :escape
  assert_scene :shelf
  refute quit?
end

test "New can put the game in another folder" do
  Wisp::Native.make_folders(home("work"))
  start
  click "New"
  click "Change…"
  click "work"
  click "Use this folder"
  click "Create"
  assert File.exist?(home("work/my_game/game.rb"))
end

test "Open walks down and up through folders, and starts a game" do
  Computer.add_game(home("code/cave"), "Cave")
  Wisp::Native.make_folders(home("art"))
  Wisp::Native.make_folders(home(".hidden"))
  start
  click "Open"
  refute_text ".hidden"
  press :pad_a
  assert_text "There are no folders in here."
  press :backspace
  [:pad_down, :pad_a, :pad_a].each { |button| press button }
  assert_equal home("code/cave"), Computer.launched
  assert_equal [home("code/cave")], Recent.folders
end

test "Open takes a typed path" do
  Computer.add_game(home("cave"), "Cave")
  start
  click "Open"
  click :address
  press :end
  type "/cav"
  press :enter
  assert_text "There is no such folder."
  type "e"
  press :enter
  assert_equal "cave", launched
end

test "a project that is damaged, gone or unwanted does no harm" do
  %w[gone kept].each { |name| Recent.add Computer.add_game(home(name), name.upcase) }
  Computer.write(home("kept/assets/cover.png"), "not a picture")
  start
  click "My projects"
  Wisp::Native.remove_all(home("gone"))
  click "GONE"
  assert_text "GONE is no longer in ~/gone"
  assert_nil launched
  press :delete
  refute_text "KEPT"
  assert File.exist?(home("kept/game.rb"))
end

test "a project is opened in the editor by its sign or by a key, and a bundled game is not" do
  ["one", "two"].each { |name| Recent.add Computer.add_game(home(name), name.upcase) }
  start
  press :edit
  assert_nil Computer.edited
  click "My projects"
  click components.grep(Wisp::Text).select { |text| text.text == "Edit" }.last
  assert_equal [home("one"), nil], [Computer.edited, launched]
  hover "TWO"
  press :edit
  assert_equal home("two"), Computer.edited
end
