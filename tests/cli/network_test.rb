# A headless host on the loopback address, and clients that are not Wisp: Python's websockets, and a plain socket.
require "socket"
require "timeout"
require_relative "harness"

class NetworkTest < WispTest
  PATIENCE = 60
  HOST = <<~RUBY.freeze
    game("Host") { network }
    scene :main do
      server = Wisp::WebSocketServer.new(port: ARGV.first.to_i, origins: "http://localhost:8000")
      server.on(:ready) { puts server.port }
      server.on(:close) { |reason| puts reason; quit }
      server.on(:leave) { |_peer, reason| puts reason }
      server.on(:message) do |peer, text|
        next 60.times { server.peers.first.write("x" * 1_000_000) } if text == "swamp the first"
        next peer.write(time.to_s) if text == "time"

        peer.write(text.reverse)
        quit if text == "quit"
      end
    end
  RUBY

  def setup
    super
    write "host.rb", HOST
    _input, @output, @host = Open3.popen2e(environment, WISP, "host.rb", "--headless", "--", "0", chdir: @folder)
    @port = Integer(next_line)
  end

  def teardown
    Process.kill(:KILL, @host.pid) if @host.alive?
    super
  end

  def next_line = Timeout.timeout(PATIENCE) { @output.gets&.chomp }

  # What Python prints, with `ws` connected to the host.
  def python(lines, origin: nil)
    write "client.py", <<~PYTHON
      import asyncio, websockets
      async def main():
          try:
              async with websockets.connect("ws://127.0.0.1:#{@port}", origin=#{origin ? origin.inspect : "None"}) as ws:
                  #{lines}
          except websockets.WebSocketException as problem:
              print(problem)
      asyncio.run(asyncio.wait_for(main(), #{PATIENCE}))
    PYTHON
    Open3.capture2e({ "PYTHONUTF8" => "1" }, "/usr/bin/python3", path("client.py")).first.chomp
  end

  def ask(text, **options) = python("await ws.send(#{text}); print(await ws.recv())", **options)

  def test_an_independent_client_is_answered_even_as_the_host_quits
    assert_equal "włóż", ask('["żó", "łw"]')
    assert_equal "tiuq", ask('"quit"')
    assert_predicate @host.value, :success?
  end

  # Each answer takes a frame. A busy machine can only make this slower, and the bound is on how fast it is.
  def test_messages_do_not_hurry_a_headless_game
    ahead = python("now = asyncio.get_running_loop().time; began = now(); " \
                   'times = [await ws.send("time") or float(await ws.recv()) for _ in range(90)]; ' \
                   "print(times[-1] - times[0] - (now() - began))")
    assert_operator Float(ahead), :<, 0.1
  end

  def test_bad_messages_are_refused_with_their_code
    assert_match(/1003.*messages must be text/, ask('b"bytes"'))
    assert_match(/1009/, ask('"x" * 70000'))
    assert_equal "ko", ask('"ok"')
  end

  def test_only_the_web_pages_that_the_game_names_may_connect
    assert_match(/403/, ask('"ok"', origin: "http://localhost:9999"))
    assert_equal "ko", ask('"ok"', origin: "http://localhost:8000")
  end

  def test_clients_that_stall_or_talk_nonsense_hold_up_nobody
    silent, babbler, deaf = Array.new(3) { TCPSocket.new("127.0.0.1", @port) }
    babbler.write("hello\r\n\r\n")
    deaf.write("GET / HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n" \
               "Sec-WebSocket-Key: #{["sixteen letters!"].pack("m0")}\r\nSec-WebSocket-Version: 13\r\n\r\n")
    assert_match(/101/, deaf.gets)
    assert_equal "ko", python('await ws.send("swamp the first"); await ws.send("ok"); print(await ws.recv())')
    assert_equal "the other side stopped reading", next_line
    [silent, babbler, deaf].each(&:close)
  end

  def test_it_listens_on_loopback_alone_and_a_second_host_is_told_that_the_port_is_taken
    listening = File.readlines("/proc/net/tcp").map(&:split).select { |row| row[3] == "0A" }.map { |row| row[1] }
    assert_equal [format("0100007F:%04X", @port)], listening.grep(/:#{format("%04X", @port)}\z/)
    assert_equal "cannot open port #{@port}: another program is using it\n",
                 output_of("host.rb", "--headless", "--", @port.to_s)
  end
end
