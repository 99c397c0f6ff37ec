require_relative "../driver"
require_relative "../field"
require_relative "table"

def await(&condition) = wait_until(seconds: Table::PATIENCE, &condition)
def driver = @driver ||= Driver.new(self)

def border_war
  Field.war(units: [[1, :tank, [6, 5]], [2, :legion, [8, 5]], [2, :colossus, [8, 7]]],
            buildings: [[1, :capitol, [6, 8]], [2, :capitol, [9, 4]]])
end

def fill(field, text)
  click field
  press :end
  scene[field].value.size.times { press :backspace }
  type text
end

def ask_to_join(address, token)
  settings[:pace] = :swift
  go :title
  click "Remote play"
  click "Join a war"
  fill :address, address
  fill :token, token
  click :join
end

def join(table, player)
  ask_to_join(table.host.url, table.host.tokens[player])
  await { scene.name == :remote_planetside }
end

def shown_cell(id) = scene.map.board.stacks.flat_map(&:units).find { |unit| unit.id == id }&.cell

def open_lobby
  settings[:host_port] = 0
  start
  click "Remote play"
  click "Host a skirmish"
  click "To war!"
  await { scene.name == :lobby && scene.host.listening? }
  step
  scene.host
end

test "one who joins watches the other's turn, and then fights, builds and wins by mouse and keys" do
  table = Table.new(self, border_war)
  join(table, 2)
  await { texts.any?(/House Halcyon, who is not connected/) }
  rival = table.join(1)
  rival.order({ type: :march, units: [1], steps: [{ kind: :move, cell: [7, 5] }] })
  await { shown_cell(1) == [7, 5] }
  rival.order({ type: :end_turn })
  driver.settle

  [{ type: :build, building: 5, unit: :legion }, { type: :march, units: [2], steps: [{ cell: [7, 5] }] },
   { type: :march, units: [3], steps: [{ cell: [6, 8] }] }].each do |order|
    driver.send(order[:type], order)
    driver.settle
  end
  assert_equal [:legion, 1, 2], [table.war.state.building(5).making, table.war.state.battles, table.war.state.winner]
  assert_text "Victory"
  click "Main menu"
  await { scene.name == :title }
end

test "the loser of a remote war is told of defeat, and the war saved at this screen is untouched" do
  Saves.keep(Field.war)
  table = Table.new(self, border_war)
  join(table, 1)
  driver.settle
  press :cancel until scene.name == :remote_pause
  click "Resign"
  click "Yes"
  await { driver.over? }
  assert_text "Defeat"
  assert_empty Saves.file.read.state.units
end

test "a player who is cut off is told so, comes back, and is shown what happened meanwhile" do
  table = Table.new(self, border_war)
  join(table, 2)
  await { table.host.present == [2] }
  Wisp.switchboard.endpoints.grep(Wisp::WebSocketServer).first.peers.first.close
  await { texts.any?(/The host does not answer/) }
  Field.march(table.war, [1], [7, 5])
  Field.end_turns(table.war)
  await { scene.map.walker }
  driver.settle
  refute_text "The host does not answer"
  assert_equal [7, 5], shown_cell(1)
end

test "a dialog that stays open into the next turn does not end that one" do
  table = Table.new(self, border_war)
  join(table, 1)
  driver.settle
  link = scene.seat.link
  click :end_turn
  Field.end_turns(table.war, 2)
  await { link.inbox.any? }
  click :yes
  driver.settle
  assert_text "The war has moved on"
  assert_equal [2, 1], [table.war.state.turn, table.war.state.current]
end

test "the join screen says what is wrong, and remembers what worked" do
  table = Table.new(self, border_war)
  { "Type or paste" => [table.host.url, ""], "An address looks like" => ["wss://", "A"],
    "no seat with that token" => [table.host.url, "AAAA"] }.each do |complaint, (address, token)|
    ask_to_join(address, token)
    await { texts.any? { |text| text.include?(complaint) } }
  end
  join(table, 1)
  driver.settle
  press :cancel until scene.name == :remote_pause
  click "Leave"
  await { table.host.present.empty? }
  click "Remote play"
  click "Join a war"
  press :confirm
  await { table.host.present == [1] }
end

test "another kind of server is not taken for a host" do
  start
  server = Wisp::WebSocketServer.new(port: 0).on(:message) { |peer, text| peer.write(text) }
  await { server.port }
  ask_to_join("127.0.0.1:#{server.port}", "AAAA")
  await { texts.any?(/not a host of this game/) }
  server.on(:message) { |peer, _text| peer.write('{"type": "welcome", "rules": {}}') }
  click :join
  await { texts.any?(/another version/) }
  server.on(:message) { |peer, _text| peer.close }
  click :join
  await { texts.any?(/Nobody answers/) }
end

test "a war is hosted from the menu, on loopback, goes on under the pause menu, and can be hosted again" do
  host = open_lobby
  assert_equal "127.0.0.1", host.terms.address
  assert_text host.tokens[2]
  link = Remote::Link.new(host.url, host.tokens[2])
  await { texts.any?(/● Connected/) && link.seated? }
  guest = Remote::RemoteSeat.new(link)
  click "To war!"
  driver.settle
  click :end_turn
  click :yes
  await { guest.take_news && guest.view.my_turn? && !scene.view.my_turn? }
  press :cancel until scene.name == :remote_pause
  guest.submit({ type: :end_turn })
  await { host.war.state.turn == 2 }

  link.close
  click "Leave"
  click "Yes"
  await { scene.name == :title }
  refute host.listening?
  Remote::Ledger.new.amend(host.terms.with(port: 0))
  click "Remote play"
  click "Host the last war again"
  assert_equal [host.war.state.digest, host.tokens], [scene.host.war.state.digest, scene.host.tokens]
end

test "the lobby keeps its tokens when the terms change, refuses a bad port, and does not run the clock" do
  host = open_lobby
  click :limit
  fill :port, "0"
  await { scene.host != host && scene.host.listening? }
  assert_equal host.tokens, scene.host.tokens
  assert Remote::Ledger.new.read.last.turn_seconds
  link = Remote::Link.new(scene.host.url, host.tokens[2])
  await { link.seconds_left }
  wait 1.2
  again = Remote::Link.new(scene.host.url, host.tokens[2])
  await { again.seconds_left }
  assert_equal scene.host.terms.turn_seconds, again.seconds_left
  fill :port, "http"
  assert_text "A port is a number"
end

test "the engine can save and load a remote planetside, as a reload does" do
  table = Table.new(self, border_war)
  join(table, 1)
  driver.settle
  save_game :slot
  load_game :slot
  driver.settle
  click :end_turn
  click :yes
  await { table.war.state.current == 2 }
end
