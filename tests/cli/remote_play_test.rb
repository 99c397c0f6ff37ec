# Blooming Suns between processes: a headless host, a game that is played by mouse and keys, and the example bot.
require "socket"
require "timeout"
require_relative "harness"

# Passes connections on to a port on loopback. It lets the test cut them, and lets each host take any free port.
class Relay
  def initialize
    @server = TCPServer.new("127.0.0.1", 0)
    @sockets = []
    @lock = Mutex.new
    @thread = Thread.new { loop { pass_on(@server.accept) } }
  end

  def port = @server.addr[1]
  def url = "ws://127.0.0.1:#{port}"

  # Cuts every connection. With nil it takes no new ones.
  def switch_to(port)
    @lock.synchronize do
      @port = port
      @sockets.each(&:close).clear
    end
  end

  def close
    switch_to(nil)
    @thread.kill.join
    @server.close
  end

  private

  def pass_on(near)
    @lock.synchronize do
      next near.close unless @port

      far = TCPSocket.new("127.0.0.1", @port)
      @sockets.push(near, far)
      [[near, far], [far, near]].each { |from, to| Thread.new { pump(from, to) } }
    end
  rescue SystemCallError
    near.close
  end

  def pump(from, to)
    loop { to.write(from.readpartial(65_536)) }
  rescue IOError, SystemCallError
    to.close
  end
end

class RemotePlayTest < WispTest
  PATIENCE = 240
  GAME = File.join(ROOT, "games/bluming_suns")
  Child = Struct.new(:output, :waiter, :lines)

  def setup
    super
    @children = []
    @relay = Relay.new
  end

  def teardown
    @relay.close
    @children.each { |child| stop(child) }
    super
  end

  def launch(*words)
    input, output, waiter = Open3.popen2e(environment, *words, chdir: @folder)
    input.close
    @children.push(Child.new(output, waiter, [])).last
  end

  def stop(child)
    Process.kill(:KILL, child.waiter.pid) if child.waiter.alive?
    child.waiter.join
  rescue Errno::ESRCH
    nil
  end

  def read_until(child, pattern)
    Timeout.timeout(PATIENCE) do
      child.lines << (child.output.gets or flunk("no #{pattern} in:\n#{child.lines.join}")) until
        child.lines.any?(pattern)
    end
    child.lines.join.match(pattern)
  end

  # All that it printed, once it has ended well.
  def outcome(child)
    output = child.lines.join + Timeout.timeout(PATIENCE) { child.output.read }
    assert_predicate child.waiter.value, :success?, output
    output
  end

  def host_words(*options) = ["run", GAME, "--headless", "--data-dir", path("host"), "--", "host", *options]

  def host(*options)
    child = launch(WISP, *host_words("--port", "0", *options))
    @relay.switch_to(Integer(read_until(child, /on 127\.0\.0\.1 port (\d+)/)[1]))
    child
  end

  def token(host, player) = read_until(host, /seat #{player} \w+ (\S+)/)[1]
  def bot(token) = launch("/usr/bin/python3", File.join(GAME, "remote/example_bot.py"), @relay.url, token)

  # Its part is no test while it lies in the game, since it cannot run alone.
  def visitor(token)
    write "visitor/invitation", "#{@relay.url} #{token}"
    FileUtils.cp_r(GAME, path("game"))
    part = write("game/tests/remote/visitor_test.rb", File.read(path("game/tests/remote/visitor.rb")))
    launch(WISP, "test", part, "--data-dir", path("visitor"))
  end

  def await_cue(visitor, cue)
    Timeout.timeout(PATIENCE) { sleep 0.05 until File.exist?(path("visitor/#{cue}")) || !visitor.waiter.alive? }
    assert_predicate visitor.waiter, :alive?, -> { visitor.output.read }
  end

  def test_a_person_and_a_bot_play_through_a_disconnect_and_a_restart_of_the_host
    first = host("--seed", "7")
    robot = bot(token(first, 2))
    read_until(first, /joined vesper/)
    person = visitor(token(first, 1))

    await_cue(person, "cut me off")
    @relay.switch_to(Integer(read_until(first, /port (\d+)/)[1]))
    await_cue(person, "stop the host")
    @relay.switch_to(nil)
    stop(first)
    second = host

    assert_includes outcome(person), "1 passed, 0 failed"
    assert_match(/\Aresumed.*seat 1 halcyon #{token(first, 1)}.*turn 2.*turn 3.*winner vesper/m, outcome(second))
    assert_match(/No host.*turn 1, order 2: accepted.*No host.*turn 2, order 2: accepted.*I won/m, outcome(robot))
  end

  def test_the_example_bot_plays_a_war_to_its_end_against_the_computer
    referee = host("--seed", "7", "--houses", "human,archduke")
    played = outcome(bot(token(referee, 1)))
    assert_match(/turn 5, order \d+: accepted.*I lost/m, played)
    assert_empty played.scan(/order \d+: (\w+)/).flatten.uniq - ["accepted"]
    assert_includes outcome(referee), "winner vesper"
    assert_match(/began/, read_until(host, /.*port/)[0])
  end

  def test_the_example_bot_lives_through_the_swelling_of_the_sun
    referee = host("--scenario", "--seed", "1", "--houses", "human,squire")
    assert read_until(bot(token(referee, 1)), /turn 6, order \d+: accepted/)
  end

  def test_a_wrong_token_ends_the_bot
    host
    assert read_until(bot("AAAA"), /no seat has that token/)
  end

  def test_a_mistake_on_the_command_line_is_explained
    { %w[--port many] => "--port is a whole number", %w[--houses baron,baron] => "must be human",
      %w[--world=moon] => '"moon" is not one of', %w[--address here] => "a server's address is",
      %w[--seed] => "needs a value", %w[--scenario --size large] => "has no --world" }.each do |options, complaint|
      result = wisp(*host_words(*options))
      assert_equal 1, result.status
      assert_includes result.errors, complaint
    end
    assert_includes output_of(*host_words("--help")), "--turn-seconds"
  end

  def test_a_port_that_is_taken_leaves_the_hosted_war_as_it_was
    first = host
    kept = token(first, 2)
    @relay.switch_to(nil)
    stop(first)
    assert_includes wisp(*host_words("--new", "--port", @relay.port.to_s)).errors, "another program is using it"
    assert_equal kept, token(host, 2)
  end

  def test_a_damaged_war_is_replaced_only_when_asked
    write "host/databases/hosted.db", "nonsense " * 100
    assert_match(/damaged.*--new/, wisp(*host_words("--port", "0")).errors)
    assert_equal "nonsense " * 100, File.read(path("host/databases/hosted.db"))
    assert token(host("--new"), 2)
  end
end
