test "a typed pattern picks creatures from the table" do
  start
  assert_text "8 of 8 creatures"
  type "^f|ż"
  assert_text "4 of 8 creatures"
  assert_text "Żmij: 66 hp, mountains"
  assert_text '"name": "Moss troll"'
end

test "a pattern that is not finished finds nothing, and Esc quits" do
  start
  type "(ra"
  assert_text "0 of 8 creatures"
  type "t),"
  assert_text "Rat, giant: 5 hp"
  press :escape
  assert quit?
end
