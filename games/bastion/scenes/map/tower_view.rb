# How a Tower looks: its building, and the gem that floats above it.
class TowerView < Entity
  include SheetSprite

  # A tower's feet are this far below the middle of its cell.
  DROP = 9
  GEM_SCALE = 0.48
  BARE_COLOR = "#ffe2a0".freeze

  # @param tower [Tower]
  # @return [Vec2] where its gem floats, and its shots start
  def self.socket(tower) = Vec2[tower.x, tower.y + DROP - Sheets::SOCKETS.fetch(tower.kind, 30)]

  # @param gem [Gem, nil]
  # @return [Array<Array<Integer>>] the two colours of its light, which are the same unless it is combined
  def self.colors(gem)
    colors = gem ? gem.elements.map { |element| Gems::PURE[element][:color] } : []
    colors = [BARE_COLOR] if colors.empty?
    [colors.first, colors.last].map { |color| Palette.mix(color, "#ffffff", 0.18) }
  end

  # @return [Array<Array<Integer>>] see TowerView.colors
  attr_reader :colors

  # @param tower [Tower]
  # @return [void]
  def setup(tower:)
    @tower = tower
    self.position = [tower.x, tower.y + DROP]
    @socket = TowerView.socket(tower) - position
    @parts = []
    wear :towers, frames: frames_of_row(TOWERS.keys.index(tower.kind)), fps: rand(7.0..9.0)
    dress
  end

  # Shows the gem that the tower now holds.
  # @return [void]
  def refresh = (dress unless @gem == @tower.gem)

  # @param time [Float]
  # @return [void]
  def float(time)
    @jewel&.offset = [0, @socket.y + (Math.sin((time * 2.6) + @tower.x) * 1.6)]
  end

  # @return [void]
  def recoil = @jewel ? pulse(1.4, seconds: 0.16, part: :jewel) : pulse(1.07, seconds: 0.16)

  # Springs up out of the ground.
  # @return [void]
  def rise
    self.scale = [1.3, 0.3]
    tween self, 0.35, scale: [1, 1], ease: :out_back
  end

  private

  def dress
    @parts.each(&:remove)
    @gem = @tower.gem
    @colors = TowerView.colors(@gem)
    @jewel = nil
    @parts = @gem ? gem_parts : []
  end

  def gem_parts
    halo = sprite("assets/glow.png", offset: @socket, scale: 0.45 + (@gem.grade * 0.07), tint: colors.first, alpha: 0.5)
    @jewel = wear(:gems, name: :jewel, frames: [Sheets.gem_index(@gem)], offset: @socket, scale: GEM_SCALE)
    glints = emitter(rate: 0.8 + (@gem.grade * 0.7), offset: @socket, area: 20, speed: 0..8, life: 0.5..0.8, size: 11,
                     end_size: 0, spin: 120, image: "assets/sparkle.png", colors: ["#ffffff00", :white, :white])
    [halo, @jewel, glints]
  end
end
