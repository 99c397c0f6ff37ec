# A beacon of light. It floats, so anyone can pass beneath it.
class Beacon < Entity
  GLOW = 0.64
  HEIGHT = 40

  # @return [void]
  def setup
    self.z = Board::LAYERS[:loot]
    sprite "beacon.png", frame: [24, 40], fps: 10, lit: false
    on(:update) { sprite.offset = [0, (Math.sin(scene.time * 2) * 2).round - HEIGHT] }
    sprite "beam.png", name: :beam, offset: [0, -100 - HEIGHT], blend: :add, lit: false, alpha: 0.35
    sprite "rune.png", offset: [0, 6], z: Board::LAYERS[:litter] - z
    light radius: Dawn::REACH * 2.2, color: "#ffdc78", intensity: GLOW
    emitter rate: 9, angle: 260..280, speed: 14..40, life: 1.0..2.0, area: [14, 6], offset: [0, -HEIGHT], size: 1,
            color: Look::GOLD, lit: false
  end

  # @return [void]
  def ignite
    beam = self[:beam]
    beam.alpha = 1
    beam.scale = [4, 1]
    tween beam, Dawn::SECONDS, alpha: 0.35, scale: [1, 1], ease: :out_cubic
    tween light, Dawn::SECONDS, radius: light.radius, ease: :out_quad
    light.radius = Board::TILE
    world.burst self, count: 90, speed: 60..260, drag: 1.4, life: 0.6..1.6, size: 1..3, lit: false,
                      colors: ["#ffffff", Look::GOLD, "#e8a83200"]
  end
end

# The way to the next floor.
class Portal < Entity
  # @return [void]
  def setup
    self.z = Board::LAYERS[:standing]
    # Whoever stands in it is drawn in front.
    self.y -= 1
    sprite "portal.png", frame: [40, 48], offset: [0, -14], states: { shut: 0, open: { frames: 1..6, fps: 10 } }
  end

  # @return [Boolean]
  def open? = sprite.state == :open

  # @return [void]
  def open
    sprite.state = :open
    sprite "beam.png", offset: [0, -100], scale: [2, 1], tint: Look::MANA, blend: :add, lit: false, alpha: 0.6
    light radius: 90, color: Look::MANA, intensity: 0.12
    emitter rate: 16, angle: 250..290, speed: 10..40, life: 0.8..1.6, area: [26, 20], size: 1..2, color: Look::MANA,
            lit: false
  end
end

# What lies on a cell: its first weapon, and a potion.
class Loot < Entity
  ARROW = Vec2[9, -9]

  # @param items [Array<Symbol>]
  # @param upgrade [Boolean] whether a weapon here is better than what the hero holds
  # @return [void]
  def setup(items:, upgrade:)
    self.z = Board::LAYERS[:loot]
    items.each_with_index do |item, index|
      across = items.size > 1 ? (index * 10) - 5 : 0
      sprite "items.png", frame: [20, 20], frames: [Look::ITEMS.index(item)], offset: [across, index * 2],
                          lit: false
    end
    sprite "shadows.png", frame: [24, 12], frames: [0], offset: [0, 8], scale: 0.7, z: -1
    add_arrow if upgrade
    shine if Weapons::RELICS.key?(items.first)
  end

  private

  def add_arrow
    arrow = sprite("icons.png", frame: [11, 11], frames: [Look::ICONS.index(:upgrade)], lit: false, z: 2)
    on(:update) { arrow.offset = ARROW + [0, (Math.sin(scene.time * 5) * 1.5).round] }
  end

  def shine
    light radius: 50, color: Look::GOLD, intensity: 0.7
    emitter rate: 5, angle: 270, speed: 8..16, life: 1, area: 18, size: 1, color: Look::GOLD, lit: false
  end
end
