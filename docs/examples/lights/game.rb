# A lantern in a cellar: soft shadows, a watchman's beam, and fog of war.

game("Lights") { canvas 320, 176, mode: :pixel_perfect }

CELLAR = Grid.parse(<<~MAP)
  ####################
  #.......#..........#
  #.......#..........#
  #..#..#......#..#..#
  #..................#
  #..................#
  #..#..#.#....#..#..#
  #.......#..........#
  #.......####..######
  #.......#..........#
  ####################
MAP

# @param color [Color]
# @param mortar [Color]
# @return [Image] a tile of four stones
def stones(color, mortar)
  Image.new(16, 16, mortar).paint do |canvas|
    [[0, 0], [8, 0], [-4, 8], [4, 8], [12, 8]].each { |corner| canvas.rect corner, 7, color: color }
  end
end

prefab :explorer do
  render :circle, radius: 5, color: "#ffe9b0", outline: "#7a4a20"
  body :dynamic, circle: 5
  light name: :lantern, radius: 100, color: "#ffc070", intensity: 1.3, shadows: true, softness: 3, flicker: 0.15
  on(:update) { self.velocity = input.direction * 70 }
  on(:press, :confirm) { self[:lantern].on = !self[:lantern].on }
end

prefab :barrel do
  render :circle, radius: 6, color: "#a86a38", outline: "#4a2c18"
  body :dynamic, circle: 6, damping: 8, shadow: true
end

prefab :watchman do
  render :circle, radius: 4, color: "#b0e8ff", lit: false
  light radius: 130, color: "#70c0ff", intensity: 1.6, cone: 50, shadows: true
  on(:update) { |dt| self.rotation += 45 * dt }
end

scene :cellar do
  world :topdown do
    tilemap CELLAR, tiles: { 0 => tile(stones("#8a8494", "#787284")),
                             1 => tile(stones("#c8a888", "#5a4444"), solid: true) }
    @explorer = spawn :explorer, at: [72, 80]
    spawn :barrel, at: [98, 72]
    spawn :watchman, at: [240, 80]
    ambient "#30304c"
    fog_of_war(dim: 0.4).watch @explorer, radius: 220
    effect :bloom, threshold: 0.8, radius: 10
  end
  text -> { "Light on you: #{(@explorer.light_level * 100).round}%" }, at: [4, 3], outline: :black
  text "Arrows: walk   Enter: lantern", anchor: :bottom, at: [0, -3], outline: :black
  on(:press, :cancel) { quit }
end
