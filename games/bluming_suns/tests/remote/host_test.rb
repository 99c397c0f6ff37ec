require_relative "../field"
require_relative "table"

END_TURN = { type: :end_turn }.freeze

def duel(**terms)
  Table.new(self, Field.war(units: [[1, :legion, [2, 2]], [2, :legion, [14, 8]]]), **terms)
end

def step_south(id = 1, y = 3) = { type: :march, units: [id], steps: [{ kind: :move, cell: [2, y] }] }

test "each person's seat has a token of its own, which does not follow the seed and may be typed loosely" do
  table = duel
  tokens = table.host.tokens.values
  assert_equal 2, table.call.ask({ type: :hello, version: 1, token: " #{tokens.last.downcase.delete("-")}\n" })[:player]
  srand 0
  tokens += duel.host.tokens.values
  srand 0
  tokens += duel.host.tokens.values
  assert_equal 6, tokens.grep(/\A\w{4}-\w{4}-\w{4}\z/).uniq.size
end

test "a bad greeting is told why, learns nothing else, and is hung up on" do
  table = duel
  hello = table.hello(1)
  { wrong_token: hello.merge(token: "AAAA-AAAA-AAAA"), wrong_version: hello.merge(version: 2), not_json: "hello",
    malformed: hello.merge(token: nil), unknown_type: { type: :order, id: 1, order: END_TURN } }.each do |reason, text|
    caller = table.call
    [text, hello].each { |message| caller.write(message) }
    table.await { caller.farewell }
    assert_equal [{ type: :refused, reason: reason, detail: Remote::Protocol::REFUSALS[reason].to_sym }], caller.heard
  end
  assert_empty table.host.present
end

test "an order is answered after the update that shows what it did" do
  caller = duel.join(1)
  assert_equal({ type: :accepted, id: 1 }, caller.order(step_south))
  update = caller.heard[-2]
  assert_equal({ units: [{ id: 1, cell: [2, 3], moves: 4 }] }, update[:changed])
  assert_equal([:moved], update[:reports].map { |report| report[:kind] })
end

test "an order that is out of turn, another's, malformed or too long is refused, and changes nothing" do
  table = duel
  first, second = [1, 2].map { |player| table.join(player) }
  before = table.war.state.digest
  answers = [second.order(END_TURN), first.order(step_south(2)), first.order(step_south(99)),
             first.order(step_south(1, 9)), first.order(step_south(1.0)), first.ask({ type: :order, order: END_TURN }),
             first.ask("[]"), first.ask("#{"[" * 200}#{"]" * 200}"), first.ask(table.hello(2)),
             first.order(END_TURN.merge(padding: "x" * Remote::Protocol::LONGEST_MESSAGE))]
  assert_equal([:not_your_turn, :not_yours, :not_yours, :broken_path, :malformed, :malformed, :not_json, :not_json,
                :unknown_type, :too_long], answers.map { |answer| answer[:reason] })
  assert_equal before, table.war.state.digest
  assert_empty first.all(:update) + second.all(:update)
  assert_equal :accepted, first.order(step_south)[:type]
end

test "messages beyond the allowance are refused, and it fills again with time" do
  peer = Struct.new(:id).new(1)
  start { nil }
  guest = Remote::Guest.new(peer)
  assert_equal(100, 150.times.count { guest.may_speak? })
  step 30
  assert_in_delta 50, 150.times.count { guest.may_speak? }, 1
end

test "every order of a flood is answered in its turn, and one that came too fast changes nothing" do
  table = duel
  caller = table.join(1)
  (1..600).each { |id| caller.write({ type: :order, id: id, order: { type: :sentry, units: [1] } }) }
  before = table.war.history.size
  table.await { caller.all(:accepted, :refused).size == 600 }
  assert_equal((1..600).to_a, caller.all(:accepted, :refused).map { |answer| answer[:id] })
  assert_equal [:too_fast], caller.all(:refused).map { |answer| answer[:reason] }.uniq
  assert_equal caller.all(:accepted).size, table.war.history.size - before
end

test "a second connection takes the seat, and the first does not fight for it" do
  table = duel
  first = table.seat(1)
  second = table.join(1)
  table.await { first.link.failure }
  assert_equal [:replaced, :no_host], [first.link.failure, first.submit(END_TURN)]
  assert_equal :accepted, second.order(END_TURN)[:type]
end

test "a connection that never says hello is dismissed" do
  table = duel
  caller = table.call
  seated = table.join(1)
  table.await { caller.open? && table.host.present.any? }
  later = Time.now + Remote::Protocol::HELLO_SECONDS + 1
  Time.define_singleton_method(:now) { later += 1 }
  table.await { caller.farewell }
  assert_equal ["no_hello", :accepted], [caller.farewell, seated.order(END_TURN)[:type]]
end

test "all are told who is connected, and when the war is over" do
  table = duel
  first, second = [1, 2].map { |player| table.join(player) }
  table.await { first.all(:status).last&.fetch(:present) == [1, 2] }
  second.close
  table.await { first.all(:status).last[:present] == [1] }
  first.order({ type: :resign })
  table.await { first.all(:status).last[:over] }
  assert_equal 2, first.all(:update).last[:facts][:winner]
end

test "the turn limit ends a turn, and waits while nobody is connected" do
  table = duel(turn_seconds: 1)
  wait 1.2
  assert_equal 1, table.war.state.current
  caller = table.join(2)
  table.await { caller.all(:update).any? }
  assert_equal [2, 1], [caller.all(:update).first[:facts][:current], caller.all(:status).first[:seconds_left]]
end

test "the computer's houses play between people's turns" do
  table = Table.new(self, Skirmish.new(seed: 3, houses: [:human, :baron]).start)
  caller = table.join(1)
  before = table.war.view(2).my_units.map(&:cell)
  caller.order(END_TURN)
  table.await { caller.all(:update).any? { |update| update[:facts][:turn] == 2 } }
  refute_equal before, table.war.view(2).my_units.map(&:cell)
  assert_equal [1], table.host.tokens.keys
end
