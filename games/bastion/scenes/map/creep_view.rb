# How a Creep looks. It has no update of its own: MapView moves them all in one loop, which costs much less.
class CreepView < Entity
  include SheetSprite

  GLAZES = { frozen: "#b8ecffa8", slowed: "#4098ff48", burning: "#ff8a2040", cursed: "#00e0e030" }.freeze
  # Each ailment also has particles of its own shape, so that colour is not its only sign.
  AURAS = {
    frozen: { image: "assets/sparkle.png", size: 14, speed: 0, color: :white },
    slowed: { image: "assets/sparkle.png", size: 9, speed: 2, gravity: [0, 40], color: "#e0f4ff" },
    burning: { shape: :circle, size: 7, end_size: 1, speed: 4, gravity: [0, -130], colors: ["#ffe14a", "#ff4a1e"] },
    cursed: { size: 4, speed: 4, spin: 200, gravity: [0, -50], color: "#30ffff" }
  }.freeze
  HEIGHTS = { quick: 28, bulky: 46, beetle: 29, shaman: 42, slime: 26, droplet: 16, warlord: 78, lich: 78,
              queen: 60 }.freeze
  # Its feet are a little below the middle of the road, each creep on a lane of its own.
  DROP = 7
  LANES = 7
  FLASH_FRAMES = 4
  # At so many pixels a tick, its walk plays at the usual rate.
  PACE = 1.75
  # It fades in at the cave, and out at the keep, over so many pixels.
  DOORWAY = 14.0

  transient :@auras

  attr_reader :creep

  # @param creep [Creep]
  # @param road [Road]
  # @return [void]
  def setup(creep:, road:)
    @creep = creep
    @xs = road.xs
    @ys = road.ys
    @end = road.length
    @lane_x = rand(-LANES..LANES)
    @lane_y = DROP + rand(-LANES..LANES)
    @height = HEIGHTS.fetch(creep.kind, 35)
    @shown_hp = creep.hp unless creep.stats[:boss]
    @flash = 0
    @auras = {}
    @figure = dress(creep.stats.key?(:boss))
    place(0)
  end

  # @return [Vec2] the middle of its body
  def chest = position - [0, @height * 0.45]

  # @return [Vec2] just over its head
  def top = position - [0, @height + 8]

  # Stands between where the creep was at the last tick and where it is now.
  # @param fraction [Float]
  # @return [void]
  def place(fraction)
    from = @creep.last_distance
    distance = from + ((@creep.distance - from) * fraction)
    index = distance < @end ? distance.to_i : @end - 1
    part = distance - index
    x = @xs[index]
    y = @ys[index]
    @heading = @xs[index + 1] - x
    self.x = x + (@heading * part) + @lane_x
    self.y = y + ((@ys[index + 1] - y) * part) + @lane_y
    @figure.flash = GLAZES[@ailment] if @flash > 0 && (@flash -= 1).zero?
  end

  # Follows what changes seldom: its facing, its pace, its HP and what ails it.
  # @param now [Integer] the tick
  # @param speed [Integer] of the game
  # @return [void]
  def groom(now, speed)
    @figure.flip_x = @heading < 0 if @heading.abs > 0.3
    @figure.speed = (@creep.distance - @creep.last_distance) * speed / PACE
    self.alpha = (@creep.distance < DOORWAY ? @creep.distance + 4 : @end - @creep.distance) / DOORWAY
    show_hp unless @shown_hp == @creep.hp
    ailment = @creep.ailment(now)
    show_ailment(ailment) unless ailment == @ailment
  end

  # @return [void]
  def wince
    @figure.flash = "#ffffff70" if @flash.zero?
    @flash = FLASH_FRAMES
  end

  # Is knocked off its feet, and gone.
  # @return [void]
  def die
    [@bar, @bar_back, @aura].compact.each(&:remove)
    @figure.speed = 0
    @figure.flash = "#ffffff80"
    back = @figure.flip_x ? 1 : -1
    self.velocity = [back * 45, -55]
    tween(self, 0.3, rotation: back * 100, scale: 0.5, alpha: 0, ease: :in_quad) { destroy }
  end

  private

  def dress(boss)
    first = Sheets.creep_rows(boss).index(@creep.kind) * (Sheets::WALK_FRAMES + Sheets::IDLE_FRAMES)
    wear(boss ? :bosses : :creeps, frames: first...(first + Sheets::WALK_FRAMES), fps: boss ? 14 : 12)
  end

  def show_hp
    width = @creep.stats[:boss] ? 52 : 22
    @bar_back ||= render(:rect, size: [width + 2, 5], offset: [0, -@height - 3], color: Palette::INK, z: 1)
    @bar ||= render(:rect, size: 1, z: 2)
    share = (@shown_hp = @creep.hp) / @creep.max_hp
    @bar.size = [width * share, 3]
    @bar.offset = [width * (share - 1) / 2, -@height - 3]
    @bar.color = share > 0.4 ? Palette::LEAF : Palette::RED
  end

  def show_ailment(ailment)
    @ailment = ailment
    @figure.flash = GLAZES[ailment] if @flash.zero?
    @aura&.on = false
    @aura = ailment && aura_of(ailment)
    @aura&.on = true
  end

  def aura_of(ailment)
    @auras[ailment] ||= emitter(rate: 6, offset: [0, -@height / 2], area: 16, life: 0.45, **AURAS[ailment])
  end
end
