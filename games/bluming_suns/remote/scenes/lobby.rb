# Hosts a war, and shows each seat's token while the players arrive. The host plays the first seat.
class Lobby < Scene
  include Style
  include Roster

  TURN_SECONDS = [0, 60, 180, 600].freeze
  # The port is opened again once the choices have rested this long.
  SETTLE_SECONDS = 0.6
  TERMS_WIDTH = 430

  transient :@host, :@link, :@shown

  # @return [Remote::Host]
  attr_reader :host

  # @param war [War]
  # @param terms [Remote::Terms]
  # @return [void]
  def setup(war:, terms:)
    serve(war, terms)
    Backdrop.add_to(self)
    window t("remote.host.title"), veil: false do
      menu align: :center, gap: 14 do
        row gap: 30, align: :start do
          build_terms(terms)
          @seats = column(width: HOST_WIDTH)
        end
        build_buttons
      end
    end
    on(:press, :cancel) { give_up }
  end

  # @param _seconds [Float]
  # @return [void]
  def update(_seconds)
    show_seats if @shown != @host.tokens.compact
    return unless @link&.seated?

    @host.clock_stopped = false
    go :remote_planetside, war: Remote::RemoteWar.new(@link, @host)
    @link = nil
  end

  private

  def serve(war, terms)
    @host = Remote::Host.new(war, terms, Remote::Ledger.new)
    @host.clock_stopped = true
  end

  def build_terms(terms)
    column width: TERMS_WIDTH, gap: 6, align: :stretch do
      places = { Remote::Terms::LOOPBACK => t("remote.host.here"), Remote::Terms::EVERYWHERE => t("remote.host.all") }
      places[terms.address] ||= terms.address
      choice(:address, t("remote.host.open_to"), of: places, value: terms.address) { |place| amend(address: place) }
      text_input(:port, t("remote.host.port"), value: terms.port.to_s, max_length: 5) { |text| choose_port(text) }
      limits = (TURN_SECONDS | [terms.turn_seconds || 0]).to_h { |seconds| [seconds, limit_name(seconds)] }
      choice(:limit, t("remote.host.limit"), of: limits, value: terms.turn_seconds || 0) do |seconds|
        amend(turn_seconds: seconds.nonzero?)
      end
      block(height: 76, padding: [0, 8]) { words -> { directions }, wrap: TERMS_WIDTH, size: 15 }
      aside t("remote.host.tokens"), wrap: TERMS_WIDTH
    end
  end

  def build_buttons
    row gap: 8 do
      item(t("setup.begin"), width: 240, focused: true, enabled: -> { settled? }) { march }
      item(t("common.back"), width: 160) { give_up }
    end
  end

  def show_seats
    @shown = @host.tokens.compact
    @seats.clear.add { roster(@host.war.seats.first.view, -> { @host.present }, @shown) }
  end

  def limit_name(seconds) = seconds.zero? ? t("remote.host.no_limit") : clock_face(seconds)
  def settled? = @host.listening? && !@bad_port && !@pending&.alive?
  def warning(phrase, **values) = "[color=#{Look::BAD}]#{t(phrase, **values)}[/color]"

  def directions
    return warning("remote.host.bad_port") if @bad_port
    return warning("remote.host.port_taken", port: @host.terms.port) if @host.failure && !@host.trouble
    return warning("notices.unsaved") if @host.trouble
    return "" unless settled?

    port = @host.terms.port
    return t("remote.host.shared", port: gold(port)) if @host.terms.shared?

    t("remote.host.private", address: gold("#{Remote::Terms::LOOPBACK}:#{port}"))
  end

  def choose_port(text)
    @bad_port = !(text.match?(/\A\d+\z/) && Remote::Terms::PORTS.cover?(text.to_i))
    amend(port: settings[:host_port] = text.to_i) unless @bad_port
  end

  def amend(**changes)
    @changes = @changes.to_h.merge(changes)
    @pending&.cancel
    @pending = after(SETTLE_SECONDS) do
      @host.close
      serve(@host.war, @host.terms.with(**@changes))
    end
  end

  def march
    @link&.close
    @link = Remote::Link.new(@host.url, @host.terms.tokens.first)
  end

  def give_up
    @link&.close
    @host.close
    go :remote_menu
  end
end
