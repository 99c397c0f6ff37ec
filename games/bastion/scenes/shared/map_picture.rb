# The painted maps. Painting takes a moment and a picture takes memory, so each is kept and used again.
module MapPicture
  extend self

  MARGIN = Vec2[160, 120]
  USES = { card: { density: 0.5 }, briefing: { density: 1.1 }, play: { density: 1.5, margin: MARGIN } }.freeze
  Painted = Struct.new(:image, :layout)

  @painted = {}

  # @param mission [Mission]
  # @param use [Symbol] a key of USES. Each mission has a card of its own, and they all share the other two
  # @return [Image]
  def of(mission, use)
    terrain = Terrain.new(mission, **USES[use])
    painted = @painted[use == :card ? mission.id : use] ||= Painted.new(Image.new(*terrain.size))
    layout = [mission.land, mission.road.cells, *[:water, :rune, :tree, :rock].map { |ground| mission.cells(ground) }]
    painted.image.paint { |canvas| terrain.paint(canvas, furnished: use != :play) } unless layout == painted.layout
    painted.layout = layout
    painted.image
  end
end
