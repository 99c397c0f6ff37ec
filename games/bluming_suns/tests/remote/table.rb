# A host on a port of the system's choice, on loopback, and callers who speak to it in JSON.
class Table
  # In frames of the game's own time, which under load pass no faster than the machine can deliver a message.
  PATIENCE = 120

  # One connection, which keeps all that it hears.
  class Caller
    attr_reader :heard, :farewell

    def initialize(table, url)
      @table = table
      @heard = []
      @sent = 0
      @client = Wisp::WebSocketClient.new(url)
      @client.on(:message) { |text| @heard << Plain.load(text) }.on(:close) { |reason| @farewell = reason }
    end

    def write(message) = @client.write(message.is_a?(String) ? message : JSON.generate(message))
    def all(*types) = @heard.select { |message| types.include?(message[:type]) }
    def answers = all(:welcome, :accepted, :refused)
    def open? = @client.open?
    def close = @client.close

    def ask(message)
      count = answers.size
      write(message)
      @table.await { answers.size > count }
      answers.last
    end

    def order(order) = ask({ type: :order, id: @sent += 1, order: order })
  end

  attr_reader :host

  def initialize(test, war, **terms)
    @test = test
    @test.start { nil }
    serve(war, Remote::Terms.usual.with(port: 0, **terms))
  end

  def war = @host.war
  def await(&condition) = @test.wait_until(seconds: PATIENCE, &condition)
  def call = Caller.new(self, @host.url)
  def hello(player) = { type: :hello, version: 1, token: @host.tokens[player] }
  def join(player) = call.tap { |caller| caller.ask(hello(player)) }

  def seat(player)
    link = Remote::Link.new(@host.url, @host.tokens[player])
    await { link.seated? }
    Remote::RemoteSeat.new(link)
  end

  # The old host gets no chance to save. The new one has another port, as the old may have been taken meanwhile.
  def restart
    @host.close
    war, terms = Remote::Ledger.new.read
    serve(war, terms.with(port: 0))
  end

  private

  def serve(war, terms)
    @host = Remote::Host.new(war, terms, Remote::Ledger.new)
    await { @host.listening? }
  end
end
