# The hero on the land. Keys become commands of the Run, and its Happenings become pictures, sounds and popups.
class Explore < Scene
  include Look
  include Hud
  include Pointer

  # How long the hero stands before a popup opens: when ambushed, and on meeting somebody.
  STARTLE_SECONDS = 0.45
  MEETING_SECONDS = 1.2

  transient :@chart

  attr_reader :run

  # @param run [Run]
  # @return [void]
  def setup(run:)
    @run = run
    world :topdown do
      @land = script(Land, place: run.place)
      @walker = spawn(:walker, at: Land.point_of(run.cell) + [0, 1])
      spawn :weather
    end
    build_hud
    @band = script(Band)
    listen_to_keys
    on(:resume) { |result| resume(result) }
    after(0) { open_journey }
  end

  # @return [Realm]
  def realm = @run.realm

  # @return [Boolean] whether a popup is about to open
  def busy? = @opening ? @opening.alive? : false

  private

  def listen_to_keys
    on_hold(delay: Walker::STEP_SECONDS, every: Walker::STEP_SECONDS) { |direction, held| walk(direction, held) }
    on(:press, :confirm) { take_offer unless busy? }
    on(:press, :potion) { show(@run.drink) unless busy? }
    on(:press, :map) { open_atlas }
    on(:press, :pause) { push :pause, run: @run unless busy? }
  end

  def open_journey
    return finish if @run.outcome

    save_journey
    return open_combat if @run.fight

    cover_with :tale, page: :opening if @run.tally[:steps].zero?
  end

  def save_journey
    announce t("menu.unsaved") unless Journal.save(@run)
  end

  def walk(direction, held)
    return if busy?

    @walker.face(direction)
    @run.encounter_rate = settings[:encounter_rate]
    happenings = @run.step(direction)
    # Walking into the water is refused once, not again and again while the key is held.
    show(happenings) unless held && happenings.first&.kind == :refused
  end

  def show(happenings) = happenings.each { |happening| send(:"show_#{happening.kind}", happening) }

  def show_moved(moved)
    @walker.walk_to(@run.cell)
    consult_guide
    play Sounds[:step], pitch: @run.tally[:steps].even? ? 1 : 0.85
    return unless moved[:crossing]

    play Sounds[:page]
    @land.turn_to(@run.place)
    after(Land::PAN_SECONDS) { redraw_chart }
    save_journey
  end

  def show_refused(refusal)
    play Sounds[refusal[:reason] == :water ? :splash : :refuse]
    @walker.say t("refused.#{refusal[:reason]}"), WHITE
  end

  def show_drank(drink)
    play Sounds[:drink]
    show_healing drink[:amount]
  end

  def show_rested(rest)
    play Sounds[:rest]
    show_healing rest[:amount]
  end

  def show_healing(amount)
    @walker.sparkle LIME
    @walker.say t("gain.hp", count: amount), LIME, rise: 30
    self[:max_hp].pulse 1.15
  end

  def show_discovered(discovery)
    landmark = discovery[:landmark]
    play Sounds[:discover]
    gifts = [loot_words(discovery)]
    gifts << blessing_words(landmark.facts[:blessing]) if landmark.facts[:blessing]
    announce "#{t("found.#{landmark.kind}")}\n#{gifts.join(", ")}"
    show_loot discovery
    refresh_sights
    @opening = after(MEETING_SECONDS) { take_offer } if [:trade, :duel].include?(@run.offer) && !@run.fight
  end

  def show_loot(loot)
    play Sounds[:coin]
    @walker.sparkle GOLD
    @loot_words = @walker.say(loot_words(loot), GOLD)
    self[:coins].pulse
    self[:potion].pulse if loot[:potion]
  end

  # It lets the player read what was just found, and the view come to rest.
  def show_encounter(_encounter)
    save_journey
    @opening = sequence do
      wait { !@loot_words&.alive? && !@land.turning? }
      play Sounds[:alarm]
      @walker.say "!", GOLD, size: 16, rise: 6, seconds: STARTLE_SECONDS - 0.05
      wait STARTLE_SECONDS
      open_combat
    end
  end

  def refresh_sights
    world.all(:sight).each(&:refresh)
    redraw_chart
  end

  def take_offer
    case @run.offer
    when :trade then cover_with :shop, run: @run
    when :duel then cover_with :challenge, run: @run
    when :sealed then show_refused(reason: :sealed)
    end
  end

  def open_atlas
    cover_with :atlas, run: @run unless busy?
  end

  def open_combat
    @band.mood = Landmarks::CHALLENGERS.include?(@run.fight.foe.kind) ? :duel : :skirmish
    cover_with :combat, run: @run
  end

  # A covered scene stands still, so its figures would soon be out of date.
  def cover_with(popup, **arguments)
    self[:hud].visible = self[:news].visible = false
    push popup, **arguments
  end

  # A popup gives :duel to accept a challenge, or the Happenings that ended its fight.
  def resume(result)
    self[:hud].visible = true
    @band.mood = :road
    return open_combat if result == :duel && @run.duel.any?
    return finish if @run.outcome

    refresh_sights
    consult_guide
    result.each { |happening| show_spoils(happening) } if result.is_a?(Array)
    save_journey
  end

  def show_spoils(happening)
    show_loot happening if happening.kind == :won
    return unless happening.kind == :prize

    landmark = happening[:landmark]
    play Sounds[:prize]
    return cover_with :tale, page: landmark.kind if landmark.facts[:gem]

    announce "#{t("found.knight_beaten")}\n#{blessing_words(landmark.facts[:prize])}"
  end

  def finish
    self[:hud].visible = false
    Hearth.new(realm.seed).remember(@run)
    Journal.erase
    @band.remove
    push :ending, run: @run
  end
end
