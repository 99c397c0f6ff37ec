test "the choice changes every text, and the slider picks plural forms" do
  start
  assert_text "You have one apple"
  [:left, :down, :right].each { |key| press key }
  assert_text "Dzień dobry, Ada!"
  assert_text "Masz 2 jabłka"
  3.times { press :right }
  assert_text "Masz 5 jabłek"
  [:up, :left].each { |key| press key }
  assert_text "りんごを5個持っています"
  press :left
  assert_text "لديك 5 تفاحات"
end

test "every language has every phrase" do
  assert_equal [:en, :ar, :ja, :pl], locale.languages
  locale.languages.each { |language| assert_empty locale.missing(language) }
end

test "Esc quits" do
  start
  press :escape
  assert quit?
end
