# The part of the Climb that keeps the world looking as the rules say it is.
module Stage
  DAYLIGHT = "#fff0d8".freeze
  TORCH = { radius: 190, color: "#ffe2a8", intensity: 0.62, flicker: 0.06 }.freeze
  # In a beacon's light, the hero's own would burn the picture white.
  TORCH_BY_DAY = 0.18
  # The hero stands a little above the middle, clear of the log.
  FOLLOWING = { lag: 0.09, offset: [0, 8] }.freeze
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
    follow_the_light
  end

  def follow_the_light
    purify
    daybreak(0) if floor.lit?
    on(:update) { |dt| trim_torch(dt) }
    every(PURIFY_EVERY) { purify { |prop| sparkle(prop) } if @dawn.wave > 0 }
  end

  def add_hero(decor)
    @figure = @world.spawn(:actor, at: Board.center(hero.cell), who: hero)
    @figure.light(**TORCH)
    @figure.emitter(rate: 7, life: 1.5..3.0, size: 1, area: Board::TILE * Tuning::SIGHT * 1.6, **decor.air)
    @world.camera.position = @figure.position
    @world.camera.follow @figure, **FOLLOWING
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

  def daybreak(seconds)
    tween @world, seconds, ambient: DAYLIGHT, ease: :out_quad
    @world.all(:beacon).each { |beacon| tween beacon.light, seconds, intensity: 0.05 }
    @world.spawn(:sunshine, at: Board::SIZE / 2)
  end

  def trim_torch(dt)
    wanted = @dawn.covers?(@figure.position) ? TORCH_BY_DAY : TORCH[:intensity]
    wanted = 0 if floor.lit?
    @figure.light.intensity += (wanted - @figure.light.intensity) * dt * 4
  end

  def refresh_stage
    @veil.lift(floor.view_from(hero.cell))
    @figure.refresh
    @run.horde.enemies.each do |enemy|
      actor = actor_of(enemy)
      actor.visible = @in_sight.include?(enemy)
      actor.visible ? actor.refresh : actor.catch_up
    end
    refresh_loot
  end

  def actor_of(enemy) = @actors[enemy.id] ||= @world.spawn(:actor, at: Board.center(enemy.cell), who: enemy)

  def refresh_loot
    lying = (floor.weapons.keys | floor.potions.keys).map { |cell| pile_on(cell) }
    (@loot.keys - lying).each { |pile| @loot.delete(pile).destroy }
    lying.each do |pile|
      cell, items, upgrade = pile
      @loot[pile] ||= @world.spawn(:loot, at: Board.center(cell), items: items, upgrade: upgrade)
    end
  end

  # All that the picture of a cell's loot depends on.
  def pile_on(cell)
    weapons = floor.weapons_at(cell)
    [cell, [weapons.first, floor.potions[cell]&.first].compact, weapons.any? { |weapon| @scout.upgrade?(weapon) }]
  end
end

# Four corners around the target, or around the cell under the pointer.
prefab :reticle do |color: Look::BLOOD|
  self.z = Board::LAYERS[:loot]
  self.visible = false
  sprite "reticle.png", tint: color
end

# Motes and shafts of light, over a floor that has been won.
prefab :sunshine do
  self.z = Board::LAYERS[:glory]
  self.alpha = 0
  emitter rate: 70, angle: 250..290, speed: 6..22, life: 1.5..3.5, area: Board::SIZE, size: 1..2, lit: false,
          colors: ["#fff6c800", "#fff6c8", Look::GOLD, "#ffd96600"]
  Grid.new(5, 3).each_cell do |column, row|
    place = Vec2[(column - 2) * 190, (row - 1) * 200] + [rand(-60..60), rand(-50..10)]
    sprite "beam.png", offset: place, rotation: -24, scale: [rand(2.0..4.0), 1], blend: :add, lit: false, alpha: 0.2
  end
  tween self, Dawn::FLOOD_SECONDS, alpha: 1, ease: :in_cubic
end
