# The combat popup. A choice is a whole turn of the Fight, whose Happenings are then played one after another.
# It closes with the last turn's Happenings.
class Combat < Scene
  include Look
  include CombatWindow

  # Seconds: for a leap, after each Happening, and to take in the end of the fight.
  LEAP = 0.17
  BEAT = 0.3
  LAST_BEAT = 0.8
  # What is left of those with quick fights, and when a key is pressed during a turn.
  QUICK = 0.5
  HURRIED = 0.2
  STANCES = { heavy: :wind_up, guard: :guard, doze: :guard }.freeze

  attr_reader :fight

  # @param run [Run]
  # @return [void]
  def setup(run:)
    @run = run
    @fight = run.fight
    @shown_hp = { hero: @fight.hero.hp, foe: @fight.foe.hp }
    @intent_icon = :attack
    build_window
    self[:story].text = t("foe.#{@fight.foe.kind}.arrives")
    await_choice
    Fight::ACTIONS.each { |action| on(:press, action) { choose(action) } }
    on(:press, :pause) { push :pause, run: @run unless busy? }
    # The key that was walking the hero may still be down, and must not move the choice.
    @turn = after(BEAT) { self[:attack].focus }
  end

  # @return [Boolean] whether a turn is being played out
  def busy? = @turn.alive?

  private

  def hero = @figures[:hero]
  def foe = @figures[:foe]
  def foe_name = t("foe.#{@fight.foe.kind}.name")

  def pace(seconds)
    return seconds * HURRIED if @hurried

    settings[:quick_fights] ? seconds * QUICK : seconds
  end

  # An early press hurries the turn along. It chooses nothing, as the creature's next move has not been seen yet.
  def choose(action)
    @hurried = busy?
    return if @hurried

    happenings = @run.act(action)
    return refuse(happenings.first[:reason]) if happenings.first.kind == :refused

    # A fight that is lost cannot be taken back by closing the window.
    @run.outcome == :defeat ? Journal.erase : Journal.save(@run)
    @story = []
    dim_choices
    @turn = sequence do
      happenings.each { |happening| send(:"show_#{happening.kind}", happening) }
      @fight.outcome ? pop(happenings) : await_choice
    end
  end

  def await_choice
    show_forecast
    hero.stance = @fight.cover > 0 ? :guard : :idle
    foe.stance = STANCES.fetch(@fight.foe.intent, :idle)
  end

  def refuse(reason)
    play Sounds[:refuse]
    self[:potion].shake 3
    self[:story].text = t("refused.#{reason}")
  end

  def tell(key, **values)
    @story << t("story.#{key}", name: foe_name, **values)
    self[:story].text = @story.last(3).join(" ")
  end

  def rest(sound, seconds = BEAT)
    play Sounds[sound]
    wait pace(seconds)
  end

  def show_blow(blow)
    attacker, target = blow[:target] == :foe ? [hero, foe] : [foe, hero]
    attacker.say t("fight.counter"), SKY if blow[:move] == :counter
    wait attacker.leap(pace(LEAP))
    result = blow[:damage].zero? ? :miss : :hit
    tell "#{blow[:move]}.#{result}", count: blow[:damage]
    result == :hit ? show_hit(blow, target) : show_miss(target)
  end

  def show_miss(target)
    target.duck
    target.say t("fight.miss"), WHITE
    rest :miss
  end

  def show_hit(blow, target)
    critical = blow[:critical]
    @shown_hp[blow[:target]] = blow[:hp]
    target.suffer(critical)
    target.say critical ? t("fight.critical", count: blow[:damage]) : "-#{blow[:damage]}", critical ? GOLD : WHITE
    self[blow[:target]].shake 3
    self[:window].shake 5 if settings[:screen_shake] && (critical || blow[:move] == :heavy)
    play Sounds[:hurt] if target == hero
    rest critical ? :critical : :hit
  end

  def show_covered(_covered)
    hero.stance = :guard
    hero.glow SKY
    tell :covered
    rest :cover
  end

  def show_drank(drink) = show_healing(:hero, drink, :drank)
  def show_mended(mend) = show_healing(:foe, mend, :mended)

  def show_healing(side, healing, phrase)
    @shown_hp[side] = healing[:hp]
    @figures[side].glow LIME
    @figures[side].say "+#{healing[:amount]}", LIME
    tell phrase, count: healing[:amount]
    rest :drink
  end

  def show_stole(theft)
    wait foe.leap(pace(LEAP))
    tell :stole, count: theft[:amount]
    return rest(:miss) if theft[:amount].zero?

    hero.say "-#{theft[:amount]}", GOLD
    spill_coins hero, theft[:amount]
    rest :coin
  end

  def show_waited(waiting)
    move = waiting[:move]
    tell move
    foe.stance = :wind_up if move == :wind_up
    foe.pulse 1.08
    rest({ wind_up: :growl, doze: :snore, guard: :cover }.fetch(move))
  end

  def show_won(loot)
    foe.fall
    hero.stance = :wind_up
    spill_coins foe, loot[:coins]
    @story.clear
    tell :won, loot: loot_words(loot)
    rest :won, LAST_BEAT
  end

  def show_prize(_prize) = wait(pace(BEAT))

  def show_fled(_flight)
    hero.run_away
    tell :fled
    rest :flee, BEAT * 2
  end

  def show_lost(_loss)
    @hurried = false
    hero.fall
    tell :lost
    rest :growl, LAST_BEAT * 2
  end

  def spill_coins(figure, count)
    world.burst figure.chest, count: count.clamp(1, 20), image: "interface/coin.png", angle: -125..-55,
                              speed: 110..200, gravity: [0, 520], life: 0.7
  end
end
