# Hosts a war from the command line, and prints what an organiser needs to know. It quits when the war is over.
class HeadlessHost < Scene
  include Style

  # How long the players have to hear the end.
  FAREWELL_SECONDS = 10

  transient :@host

  # @return [void]
  def setup
    show_usage if ARGV.include?("--help")
    @host = open_host(Remote::Options.new(ARGV))
    @present = []
    Backdrop.add_to(self)
    window(t("remote.host.title"), veil: false) { words -> { @host.listening? ? @host.url : "" } }
    sequence { serve }
  rescue Remote::Options::Mistake, ArgumentError => e
    abort "#{e.message}\n\n#{Remote::Options::USAGE}"
  rescue SaveFile::Unreadable => e
    abort "#{t("title.#{e.message}")} --new replaces it."
  end

  private

  def state = @host.war.state
  def house(player) = state.player(player).house

  def show_usage
    puts Remote::Options::USAGE
    exit
  end

  def open_host(options)
    ledger = Remote::Ledger.new
    war, terms = ledger.read if ledger.used? && !options.new?
    @resumed = war && !Remote::Referee.over?(war.state)
    return Remote::Host.new(war, options.amend(terms), ledger) if @resumed

    Remote::Host.new(options.war, options.amend(Remote::Terms.usual), ledger)
  end

  def serve
    wait { @host.listening? || @host.failure }
    abort @host.failure if @host.failure
    puts "#{@resumed ? "resumed" : "began"} on #{@host.terms.address} port #{@host.terms.port}"
    @host.tokens.each { |player, token| puts "seat #{player} #{house(player)} #{token}" }
    wait { report }
    puts state.winner ? "winner #{house(state.winner)}" : "no person is left"
    after(FAREWELL_SECONDS) { quit }
    wait { @host.present.empty? }
    quit
  end

  # It says whether the war is over.
  def report
    (@host.present - @present).each { |player| puts "joined #{house(player)}" }
    (@present - @host.present).each { |player| puts "left #{house(player)}" }
    puts "turn #{state.turn}" unless state.turn == @turn
    warn "cannot save: #{@host.trouble}" if @host.trouble && @host.trouble != @trouble
    @present, @turn, @trouble = @host.present, state.turn, @host.trouble
    @host.over?
  end
end
