# The tower under its stormy sky, behind the title and the screens that follow it.
module Backdrop
  TOWER = Vec2[170, 330]
  # From the tower's top left to its lamp.
  LAMP = Vec2[85, 38]

  private

  def backdrop(across: 0.72, won: false)
    corner = -> { Vec2[((canvas_size.x * across) - LAMP.x).round, canvas_size.y - TOWER.y - 12] }
    block(fill: true, color: Look::NIGHT).effect "sky.frag", lamp: -> { corner.call + LAMP }, dawn: won ? 1 : 0
    image won ? "tower_won.png" : "tower.png", at: corner
    image "beacon.png", frame: [24, 40], index: -> { (time * 10).floor % 6 }, at: -> { corner.call + LAMP - [12, 26] }
    image "crags.png", anchor: :bottom
  end
end
