test "a hero is made with the keyboard, and joins the table" do
  start
  type "Zoe"
  [:arrow_down, :right, :down, :right, :down, :confirm].each { |key| press key }
  assert_text "Health 60"
  press :down
  press :confirm
  assert_equal %w[Zoe Wizard 4], texts[texts.index("Zoe"), 3]
end

test "a gem is dragged to another pocket" do
  start
  click "Bag"
  drag :pocket_0, to: :pocket_9
  assert_equal [nil, "Ruby"], [scene[:pocket_0].tooltip, scene[:pocket_9].tooltip]
end

test "a member is sent away, and starting again brings him back" do
  start
  ["Members", "Bram", "Yes"].each { |words| click words }
  refute_text "Bram"
  ["Start again", "Yes"].each { |words| click words }
  wait 1
  click "Members"
  assert_text "Bram"
end

test "Esc quits" do
  start
  press :escape
  assert quit?
end
