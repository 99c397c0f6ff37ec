# Every connection here is between a server and a client of the test's own, on the loopback address.
game("Network") { network }
scene(:main) { text "Main" }
scene(:cover) { text "Cover" }

def heard = @heard ||= []

def serve(**options)
  start
  server = Wisp::WebSocketServer.new(port: 0, **options)
  server.on(:message) { |_peer, text| heard << text }
  server.on(:leave) { |_peer, reason| heard << [:leave, reason] }
  wait_until { server.port }
  server
end

def join(server)
  client = Wisp::WebSocketClient.new("ws://127.0.0.1:#{server.port}")
  client.on(:close) { |reason| heard << [:close, reason] }
  wait_until { client.open? || client.closed? }
  client
end

test "text goes both ways in order, also what was written before the connection opened" do
  server = serve
  server.on(:message) { |peer, text| peer.write(text.upcase) }
  client = Wisp::WebSocketClient.new("127.0.0.1:#{server.port}").on(:message) { |text| heard << text }
  ["one", "", "żółw"].each { |text| client.write(text) }
  wait_until { heard.size == 3 }
  assert_equal ["ONE", "", "ŻÓŁW"], heard
end

test "a broadcast reaches every peer, whichever scene is on top" do
  server = serve
  2.times { |number| join(server).on(:message) { |text| heard << [number, text.size] } }
  push :cover
  server.broadcast("x" * 1_000_000)
  wait_until { heard.size == 2 }
  assert_equal [[0, 1_000_000], [1, 1_000_000]], heard.sort
  assert_equal 2, server.peers.map(&:id).uniq.size
end

test "closing a peer delivers its last message, and then the reason" do
  server = serve
  client = join(server).on(:message) { |text| heard << text }
  server.peers.first.write("goodbye")
  server.peers.first.close("é" * 100)
  wait_until { client.closed? && server.peers.empty? }
  assert_equal ["goodbye", [:close, "é" * 61], [:leave, "é" * 61]], [heard.first, *heard.drop(1).sort_by(&:to_s)]
end

test "each side learns that the other has left" do
  server = serve
  join(server).close
  wait_until { heard.any? }
  client = join(server)
  server.close
  wait_until { client.closed? }
  assert_equal [[:leave, "the other side left"], [:close, "the other side left"]], heard
end

test "a message that is too long ends its connection alone, and is not heard" do
  server = serve(max_message: 10)
  polite, wordy = Array.new(2) { join(server) }
  wordy.write("x" * 11)
  wait_until { heard.size == 2 }
  assert_equal [[:close, "a message was too long"], [:leave, "a message was too long"]], heard.sort_by(&:to_s)
  polite.write("x" * 10)
  wait_until { heard.last == "x" * 10 }
end

test "a flood is cut off" do
  server = serve(max_rate: 5)
  client = join(server)
  1000.times { client.write("spam") }
  wait_until { client.closed? }
  assert_includes heard, [:close, "too many messages a second"]
  assert heard.count("spam").between?(5, 500)
end

test "a full server says so" do
  server = serve(max_peers: 1)
  2.times { join(server) }
  assert_equal [[[:close, "the server is full"]], 1], [heard, server.peers.size]
end

test "a client learns that nobody is listening" do
  server = serve
  server.close
  assert join(server).closed?
  assert_equal [[:close, "no game is listening there"]], heard
end

test "a new server takes the place of the game's own on that port, with new secrets" do
  first = serve
  second = Wisp::WebSocketServer.new(port: first.port)
  wait_until { second.port }
  assert_equal [true, first.port], [first.closed?, second.port]
  secrets = first.secrets + second.secrets
  assert_equal [32, [32]], [secrets.uniq.size, secrets.map(&:size).uniq]
end

test "mistakes get a sentence" do
  server = serve
  ["", "ws://", "http://localhost", "localhost:0", "localhost:99999", "local host", "me@localhost"].each do |url|
    assert_raises(ArgumentError, "not an address") { Wisp::WebSocketClient.new(url) }
  end
  assert_raises(ArgumentError, "cannot encrypt") { Wisp::WebSocketClient.new("wss://localhost") }
  assert_raises(ArgumentError, "port") { Wisp::WebSocketServer.new(port: 70_000) }
  assert_raises(ArgumentError, "127.0.0.1") { Wisp::WebSocketServer.new(port: 0, address: "here") }
  assert_raises(ArgumentError, "max_peers") { Wisp::WebSocketServer.new(port: 0, max_peer: 2) }
  assert_raises(ArgumentError, ":message") { server.on(:mesage) { nil } }
  assert_raises(ArgumentError, "UTF-8") { join(server).write("\xff") }
  assert_raises(TypeError) { join(server).write({ move: 1 }) }
end

test "the event :frame comes once a frame under any scene, until it is closed" do
  server = serve.on(:frame) { heard << :frame }
  push :cover
  step 3
  server.close
  step 3
  assert_equal [:frame] * 3, heard
end

test "a client reconnects after its wait and keeps its handlers, unless it is closed meanwhile" do
  server = serve
  client = join(server)
  client.on(:open) { client.write("back") }.on(:close) { client.reconnect(after: 0.5) }
  server.peers.first.close
  wait_until { client.closed? }
  wait 0.4
  assert client.closed?
  wait_until { heard.include?("back") }
  server.peers.last.close
  wait_until { client.closed? }
  client.close
  wait 0.6
  assert client.closed?
end
