# The part of the Climb that keeps the world looking as the rules say it is.
module Stage
  DAYLIGHT = "#e6dcd0".freeze
  TORCH = { radius: 190, color: "#ffe2a8", intensity: 0.62, flicker: 0.06 }.freeze
  # Seconds between looks at what the light has reached.
  PURIFY_EVERY = 0.05

  private

  def build_stage(**place)
    decor = Scenery::DECORS[floor.name]
    @actors = {}
    @loot = {}
    @world = world(:map, :topdown, **place) { ambient floor.lit? ? DAYLIGHT : decor.gloom }
    Scenery.build(@world, floor)
    @dawn = @world.spawn(:dawn, at: Board::SIZE / 2, beacons: floor.beacons.dup)
    @veil = @world.spawn(:veil, at: Board::SIZE / 2, dawn: @dawn, chart: floor.chart)
    @portal = @world.spawn(:portal, at: Board.center(floor.portal))
    floor.beacons.each { |cell| @world.spawn(:beacon, at: Board.center(cell)) }
    @reticle = @world.spawn(:reticle)
    @cursor = @world.spawn(:reticle, color: Look::GOLD)
    add_hero(decor)
    purify
    dim_lamps(0) if floor.lit?
    every(PURIFY_EVERY) { purify { |prop| sparkle(prop) } if @dawn.wave > 0 }
  end

  def add_hero(decor)
    @figure = @world.spawn(:actor, at: Board.center(hero.cell), who: hero)
    @figure.light(**TORCH)
    @figure.emitter(rate: 7, life: 1.5..3.0, size: 1, area: Board::TILE * Tuning::SIGHT * 1.6, **decor.air)
    @world.camera.position = @figure.position
    @world.camera.follow @figure, lag: 0.09
  end

  def purify
    @portal.open if !@portal.open? && floor.lit? && @dawn.covers?(@portal.position)
    @world.all(:blighted).each do |prop|
      next unless @dawn.covers?(prop.position)

      prop.purify
      yield prop if block_given?
    end
  end

  def sparkle(prop)
    return unless floor.known?(Board.cell_at(prop.position))

    @world.burst prop, count: 7, angle: 230..310, speed: 20..70, life: 0.5..1.2, size: 2, lit: false,
                       colors: [Look::CHAOS, "#ffffff", Look::GOLD, "#ffd96600"]
  end

  # By day they would burn the picture white.
  def dim_lamps(seconds)
    (@world.all(:beacon) + [@figure]).each { |bearer| tween bearer.light, seconds, intensity: 0.12 }
  end

  def refresh_stage
    @veil.lift(floor.view_from(hero.cell))
    @figure.refresh
    @run.horde.enemies.each do |enemy|
      actor = actor_of(enemy)
      actor.visible = @in_sight.include?(enemy)
      actor.refresh
    end
    refresh_loot
  end

  def actor_of(enemy) = @actors[enemy.id] ||= @world.spawn(:actor, at: Board.center(enemy.cell), who: enemy)

  def refresh_loot
    lying = (floor.weapons.keys | floor.potions.keys).map do |cell|
      [cell, [floor.weapons_at(cell).first, floor.potions[cell]&.first].compact]
    end
    (@loot.keys - lying).each { |pile| @loot.delete(pile).destroy }
    lying.each { |pile| @loot[pile] ||= @world.spawn(:loot, at: Board.center(pile.first), items: pile.last) }
  end
end

# Four corners around the target, or around the cell under the pointer.
prefab :reticle do |color: Look::BLOOD|
  self.z = Board::LAYERS[:loot]
  self.visible = false
  sprite "reticle.png", tint: color
end
