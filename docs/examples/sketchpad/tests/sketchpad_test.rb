def host_on_a_free_port
  settings[:port] = 0
  start
  click "Host"
  wait_until { texts.any? { |line| line.start_with?("Drag") } }
  Wisp::WebSocketClient.new("127.0.0.1:#{scene.board.server.port}")
end

def inked?(x, y) = screenshot[x, y] != screenshot[5, 5]

test "a guest gets the host's stroke, and the host sees the guest's" do
  heard = []
  guest = host_on_a_free_port.on(:message) { |text| heard << JSON.parse(text) }
  drag [100, 100], to: [300, 100]
  wait_until { heard.any? }
  assert_equal [[100, 100], [300, 100]], heard.first.values_at("from", "to")
  refute inked?(200, 400)
  guest.write("100 400 300 400")
  wait_until { inked?(200, 400) }
end

test "a guest that sends nonsense is sent away" do
  told = nil
  host_on_a_free_port.on(:close) { |reason| told = reason }.write("1 2 three 4")
  wait_until { told }
  assert_equal "a stroke is four numbers", told
  2.times { press :escape }
  assert quit?
end
