# The war, seen on one planet at a time or from space. It passes the turn between people and the computer, plays
# what each person may see, and turns clicks into orders. It reads only the view of the seat that is at the screen.
class Planetside < Scene
  include Style
  include TopBar
  include Inspector
  include Advice
  include Commands
  include Steering
  include Playback
  include Travel
  include Helm
  include Bridge
  include Pageant

  BAR_HEIGHT = 50
  SIDE_WIDTH = 304
  # The computer thinks this many times in a frame, so that the window keeps answering.
  THOUGHTS_PER_FRAME = 14

  # Setting up again makes all of these, from the war.
  transient :@map, :@news, :@generals, :@ready, :@recapping, :@skipping, :@route, :@selection, :@waiting, :@advice,
            :@maps, :@board, :@orrery, :@aloft, :@planet, :@voyage, :@quarry, :@aim, :@inspected, :@errands, :@read,
            :@standstill

  attr_reader :war, :seat, :map, :selection, :route

  # @param war [War] by default a new skirmish, for `wisp run bluming_suns --scene planetside`
  # @return [void]
  def setup(war: Skirmish.new(seed: 1).start)
    @war = war
    @seat = war.seats.find { |seat| seat.view.my_turn? } || war.seats.first
    @generals = {}
    @news = []
    @errands = []
    @read = Set.new
    @maps = {}
    @board = Board.new(home_planet).catch_up(view)
    look_at(home_planet)
    @orrery = Orrery.new(@board, map_size) if view.sky
    @aloft = !@orrery.nil?
    build_screen
    sequence { run_war }
  end

  # @return [View] of the person at the screen
  def view = @seat.view

  # @return [Boolean] whether that person can give an order now
  def ready? = @ready == true && @news.empty? && view.my_turn?

  # @return [Boolean] whether that person can select things and visit planets now
  def browsing? = ready?

  # @param place [Array(Integer, Integer), Symbol] a hex, or a planet in the sky
  # @return [Vec2] where it is on the canvas
  def point_of(place) = (place.is_a?(Symbol) ? @orrery : @map.lens).point_of(place) + [0, BAR_HEIGHT]

  # @param seconds [Float]
  # @return [void]
  def update(seconds)
    steer(seconds)
    @map.lens.update(map_size)
    @map.sparks.update(seconds)
    @orrery&.update(map_size, seconds)
    give(@errands.shift) while ready? && @errands.any?
    [@map, @orrery].compact.each { |picture| picture.prompting = ready? }
  end

  private

  def map_size = canvas_size - [SIDE_WIDTH, BAR_HEIGHT]
  def hot_seat? = @war.seats.size > 1
  def over? = !view.winner.nil? || @war.seats.none? { |seat| view.order.include?(seat.view.me) }

  def catch_up
    @board.catch_up(view)
    @map.survey(view)
    @orrery&.me = view.me
  end

  def build_screen
    block :map, at: [0, BAR_HEIGHT], size: -> { map_size }, clip: true do
      block(:sky, fill: true) { on(:draw) { |canvas| (aloft? ? @orrery : @map).draw(canvas, time) } }
      block :veil, fill: true, color: Look::NIGHT, alpha: 0
      build_steering
    end
    block at: [0, BAR_HEIGHT], size: -> { map_size } do
      build_overhead if @orrery
      build_advice
    end
    build_inspector
    build_top_bar
    build_keys
    build_lens_keys
    block :curtain, fill: true, color: Look::NIGHT, z: 10, visible: hot_seat?
    on(:resume) { |answer| leave if answer == :leave }
  end

  def run_war
    fresh = !view.my_turn?
    loop do
      let_computers_play
      take_seat(over? ? @seat : @war.seat(view.current))
      play_recap if fresh
      break if over?

      take_orders
      break if over?

      fresh = true
    end
    finish
  end

  def let_computers_play
    until over? || !view.player(view.current).computer?
      THOUGHTS_PER_FRAME.times do
        break if over? || !view.player(view.current).computer?

        (@generals[view.current] ||= General.new(@war.view(view.current))).play(@war)
      end
      wait
    end
  end

  # In a hot seat, the map stays covered until the next person is at the screen.
  def take_seat(seat)
    if hot_seat? && !over?
      self[:curtain].visible = true
      visit :hand_over, view: seat.view
      @seat = seat
      @notices.clear
      look_at(home_planet)
      @map.lens.focus(Lens.place_of(home), at_once: true)
    end
    catch_up
    self[:curtain].visible = false
    refresh
  end

  def take_orders
    notice(t("notices.unsaved"), Look::BAD) unless Saves.keep(@war)
    announce_turn
    select_next if view.turn == 1
    while view.my_turn?
      @ready = true
      wait { @news.any? || @replay_wanted || !view.my_turn? }
      @ready = false
      @replay_wanted ? play_recap : play_news
    end
    choose(nil)
  end

  # Opens a scene over this one, and waits until it has closed.
  def visit(name, **arguments)
    push name, **arguments
    wait
  end

  def finish
    self[:curtain].visible = false
    Saves.file.erase
    wait 0.6
    push :ending, view: view
  end

  def leave
    @maps.each_value(&:release)
    go :title
  end
end
