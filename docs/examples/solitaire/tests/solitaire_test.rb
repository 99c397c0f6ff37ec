def card(rank, suit) = Golf::Card.new(rank, suit)

test "only a free card, one rank away, can be taken" do
  golf = Golf.new(Golf.deck) # the waste's top is the king of clubs
  refute golf.take(card("5", "♠"))
  refute golf.take(card("A", "♠")), "it is covered"
  golf = Golf.new(Golf.deck.rotate(9))
  4.times { golf.take(golf.stock.last) }
  assert_equal card("5", "♠"), golf.waste.last
  assert golf.take(card("6", "♥"))
  assert_equal 34, golf.left
end

test "a deal is played to its end with the mouse" do
  start
  golf = scene.golf
  until golf.over?
    wait 0.3
    chosen = golf.columns.flatten.find { |each| golf.playable?(each) } || golf.stock.last
    click scene.view_of(chosen)
    assert_equal chosen, golf.waste.last
  end
  wait 0.5
  assert_text "#{golf.left} left over"
end
