test "a game that has not asked for the network cannot use it" do
  assert_raises(Wisp::StateError, "`network`") { Wisp::WebSocketServer.new(port: 0) }
  assert_raises(Wisp::StateError, "`network`") { Wisp::WebSocketClient.new("localhost:4000") }
  assert_raises(Wisp::StateError, "`network`") { Wisp::Native.connect("localhost:4000") }
end
