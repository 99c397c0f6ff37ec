# The part of the Climb that turns events into motion and sound. None of it holds up the next command.
module Spectacle
  # The enemies' blows are shown a moment after the hero's, and one after another.
  RIPOSTE_SECONDS = 0.13
  # Their numbers rise so far to the left and to the right by turns, so that both can be read.
  RIPOSTE_SPREAD = 15
  OVER_HEAD = Vec2[0, -26]

  private

  def show(event)
    handler = :"show_#{event[:type]}"
    send(handler, event) if Spectacle.method_defined?(handler)
  end

  def show_stepped(_event) = play(Sounds[:step], pitch: @run.turns.even? ? 1 : 0.85)

  def show_blocked(_event) = play(Sounds[:bump])

  def show_refused(_event)
    play Sounds[:refuse]
    @figure.shake 2
  end

  def show_struck(event)
    enemy = event[:enemy]
    @figure.lunge_at(enemy.cell)
    play Sounds[event[:parts].first.kind], pitch: rand(0.9..1.1)
    @world.spawn(:slash, at: Board.center(enemy.cell) + Actor::BODY).rotation = heading(hero.cell, enemy.cell)
    wound actor_of(enemy), event[:damage], Look::PAPER
    jolt 1.5
  end

  def show_cast(event)
    enemy = event[:enemy]
    @figure.lunge_at(enemy.cell)
    play Sounds[:spell]
    from, to = [hero, enemy].map { |who| Board.center(who.cell) + Actor::BODY }
    @world.spawn(:ray, at: from, to: to - from)
    @world.burst to, count: 24, speed: 30..110, size: 1..3, colors: ["#ffffff", Look::MANA, "#4a8ae000"], lit: false
    wound actor_of(enemy), event[:damage], Look::MANA
  end

  def show_suffered(event)
    attacker = actor_of(event[:enemy])
    @ripostes += 1
    across = @ripostes.even? ? RIPOSTE_SPREAD : -RIPOSTE_SPREAD
    after(RIPOSTE_SECONDS * @ripostes) do
      attacker.lunge_at(hero.cell) if attacker.alive?
      play Sounds[:hurt], pitch: rand(0.9..1.1)
      wound @figure, event[:damage], Look::BLOOD, across
      self[:health].flash Look::BLOOD
      jolt 3
    end
  end

  def show_slew(event)
    enemy = event[:enemy]
    @actors.delete(enemy.id).fall
    play Sounds[:slain]
    @world.burst Board.center(enemy.cell), count: 30, angle: 200..340, speed: 20..80, life: 0.5..1.1, size: 1..3,
                                           area: 14, colors: [Look::CHAOS, "#7a35a8", "#24123800"], lit: false
    after(0.3) { rise t("float.experience", points: enemy.traits.experience), Look::GOLD, Board.center(enemy.cell) }
  end

  def show_rested(event)
    play Sounds[:rest]
    event[:health] > 0 ? rise("+#{event[:health]}", Look::LEAF) : rise("z", Look::DIM)
  end

  def show_drank(event)
    color = event[:potion] == :health ? Look::LEAF : Look::MANA
    play Sounds[:drink]
    rise "+#{event[:amount]}", color
    shimmer color, 20
  end

  def show_found(event)
    play Sounds[:found]
    self[:"#{event[:potion]}_action"].flash Look::GOLD, seconds: 0.4
  end

  def show_equipped(_event)
    play Sounds[:equip]
    @figure.pulse 1.15
  end

  def show_levelled(event)
    play Sounds[:level]
    shimmer Look::GOLD, 50
    after(0.5) { rise t("float.level", level: event[:level]), Look::GOLD }
  end

  def show_beacon_lit(event)
    @world.spawn(:beacon, at: Board.center(event[:cell])).ignite
    @dawn.spread_from(event[:cell])
    play Sounds[:beacon], volume: 0.7
    jolt 3
    return flood if floor.lit?

    announce t("banner.beacon", count: event[:count], of: Tuning::BEACONS), t("banner.stronger")
  end

  # The camera draws back to watch the light cross the whole floor.
  def flood
    play Sounds[:flood], volume: 0.7
    Tunes.play :light
    @world.flash "#fff6c8b0", seconds: 0.5
    daybreak Dawn::FLOOD_SECONDS
    @world.spawn(:triad, at: [0, 0], corners: floor.beacons.map { |cell| Board.center(cell) })
    overview true, seconds: 1.3
    @homecoming = after(Dawn::FLOOD_SECONDS + 0.8) { overview false, seconds: 0.8 }
    announce t("banner.light"), t("banner.portal"), seconds: Dawn::FLOOD_SECONDS - 1
  end

  def announce(heading, line, seconds: 1.8)
    @banner&.remove
    self[:overlay].add do
      @banner = column(anchor: :bottom, at: [0, -58], align: :center, gap: 1, padding: [44, 5]) do |banner|
        image "ribbon.png", border: 2, fill: true
        label heading, size: 16, color: Look::GOLD, shadow: Look::INK
        label line, shadow: Look::INK
        after(seconds) { tween(banner, 0.6, alpha: 0) { banner.remove } }
      end
    end
  end

  def wound(actor, damage, color, across = 0)
    actor.flash :white
    @world.burst actor.position + Actor::BODY, count: 10, speed: 30..90, gravity: [0, 220], size: 1..2, color: color
    @world.float_text "−#{damage}", at: actor.position + [across, -10], color: color, size: 16, rise: 14,
                                    outline: Look::INK, seconds: 0.7
  end

  def rise(words, color, from = @figure.position)
    @world.float_text words, at: from + OVER_HEAD, color: color, outline: Look::INK
  end

  def shimmer(color, count)
    @world.burst @figure, count: count, angle: 270, speed: 20..70, life: 0.4..1.0, area: 20, color: color, lit: false
  end

  def jolt(pixels)
    @world.camera.shake pixels, 0.18 if settings[:screen_shake]
  end

  def heading(from, to) = Math.atan2(to[1] - from[1], to[0] - from[0]) * 180 / Math::PI
end

# The arc of a blade.
prefab :slash do
  self.z = Board::LAYERS[:glory]
  sprite "slash.png", frame: [32, 32], fps: 22, lit: false
  after(4 / 22.0) { destroy }
end

# A spell on its way.
prefab :ray do |to:|
  self.z = Board::LAYERS[:glory]
  render :line, from: [0, 0], to: to, width: 5, color: "#4a8ae0", blend: :add, lit: false
  render :line, from: [0, 0], to: to, width: 2, color: :white, lit: false
  light radius: 90, color: Look::MANA, offset: to
  tween(self, 0.25, alpha: 0) { destroy }
end

# The three beacons, joined by light.
prefab :triad do |corners:|
  self.z = Board::LAYERS[:glory]
  corners.zip(corners.rotate) do |from, to|
    [[12, "#ffd96640"], [3, "#fff6c8"]].each do |width, color|
      line = render(:line, from: from, to: from, width: width, color: color, blend: :add, lit: false)
      tween line, 1.4, to: to, ease: :in_out_quad
    end
    sprite "halo.png", offset: from, scale: 4, tint: Look::GOLD, blend: :add, lit: false
  end
  after(Dawn::FLOOD_SECONDS) { tween(self, 1.5, alpha: 0) { destroy } }
end
