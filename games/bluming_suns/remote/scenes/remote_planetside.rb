# The planetside of a war that a host runs. The others' turns are shown as they happen.
class RemotePlanetside < Planetside
  include Roster

  # The clock turns red with this many seconds left.
  HURRY = 15

  # (see Planetside#ready?)
  def ready? = super && !@seat.busy?

  # Another person's turn can be long, so the player may look around meanwhile.
  # (see Planetside#browsing?)
  def browsing? = @ready == true && @news.empty?

  private

  def link = @seat.link
  def fallen? = !view.order.include?(view.me)

  # A host who has fallen stays to watch, since the others need this game to go on.
  def over? = !view.winner.nil? || (fallen? && (@war.host.nil? || @war.host.over?))

  def build_screen
    super
    link.connect
    build_status
  end

  def build_status
    panel :status, anchor: :top, at: [-SIDE_WIDTH / 2, BAR_HEIGHT + 100], padding: [24, 14], z: 5,
                   visible: -> { !warning.nil? } do
      words -> { warning || "" }, align: :center, wrap: 460, size: 17
    end
    panel :clock, anchor: :bottom_left, at: [8, -62], padding: [14, 8], visible: -> { clock_shown? } do
      row do
        icon :turn, 20
        heading -> { clock_face(link.seconds_left || 0) }, color: -> { hurried? ? Look::BAD : Look::GOLD }
      end
    end
  end

  def clock_shown? = !link.seconds_left.nil? && !over?
  def hurried? = clock_shown? && link.seconds_left <= HURRY

  def warning
    return if over? || link.over?
    return t("remote.failures.#{link.failure}") if link.failure
    return t("remote.lost") unless link.seated?

    t("notices.unsaved") if @war.host&.trouble
  end

  def advice_shown? = super && link.seated?

  def advice
    away = !view.player(view.current).computer? && !link.present.include?(view.current)
    away && !view.my_turn? && !@recapping ? t("remote.awaited", house: house_name(view, view.current)) : super
  end

  def run_war
    take_seat(@seat)
    play_recap
    until over?
      greet_turn if view.my_turn? && @greeted != view.turn
      @ready = true
      wait { @news.any? || @seat.news? || @replay_wanted || over? }
      @ready = false
      @replay_wanted ? play_recap : play_news
    end
    finish
  end

  def greet_turn
    @greeted = view.turn
    announce_turn
    select_next if view.turn == 1
  end

  def play_news
    watching = @recapping = !view.my_turn?
    refusals, reports = (@news.shift(@news.size) + @seat.take_news).partition { |report| report[:kind] == :refused }
    refusals.each { |refusal| refuse(refusal[:reason]) }
    forget_plans
    play_reports(reports)
    @recapping = @skipping = false
    choose(nil) unless watching || view.my_turn?
  end

  # Nobody can take back what the others have been told.
  def wind(_direction) = nil

  def pause
    push :remote_pause, war: @war, resign: ready? ? -> { give({ type: :resign }) } : nil
  end

  def finish
    link.close
    wait 0.6
    push :ending, view: view, won: view.winner == view.me
  end

  def leave
    @war.close
    super
  end
end
