# Run, jump, squash slimes and collect coins on the way to the flag.

game "Platformer" do
  canvas 320, 180, mode: :pixel_perfect
  background "#9fd8f5"
  action :jump, keys: [:space, :up, :w], pad: :a
end

TILE = 16
# Grass is ", earth is # and planks are =. The letters are objects.
LEVEL = <<~MAP.freeze
  ........................................
  ........................................
  ........................................
  ........................................
  .......................cc...............
  ......................====..............
  ......cc................................
  .....====..........==...............f...
  ...............c..................""""""
  .h.c......s...............s..c..""######
  """"""""""""""...""""""""""""""""#######
  ##############...#######################
MAP
PREFABS = { "h" => :hero, "c" => :coin, "s" => :slime, "f" => :flag }.freeze

# The player.
class Hero < Entity
  SPEED = 95
  JUMP = 290
  BOUNCE = 200

  # @return [void]
  def setup
    @start = position
    self.z = 1
    sprite "hero.png", frame: TILE, states: { idle: 0, run: { frames: 1..2, fps: 9 }, jump: 3 }
    body :dynamic, box: [8, 13], center: [0, 1], friction: 0
    on(:press, :jump) { jump if body.grounded? }
    # Letting go early makes a shorter jump.
    on(:release, :jump) { self.vy /= 2 if vy < 0 }
    on(:collide, :slime) { |slime| y < slime.y - 4 ? squash(slime) : start_again }
  end

  # @param _dt [Float]
  # @return [void]
  def update(_dt)
    self.vx = input.axis(:left, :right) * SPEED
    self.x = x.clamp(4, world.tilemap.bounds[2] - 4)
    sprite.flip_x = vx < 0 unless vx.zero?
    sprite.state = pose
    start_again if y > world.tilemap.bounds[3] + TILE
  end

  private

  def pose
    return :jump unless body.grounded?

    vx.zero? ? :idle : :run
  end

  def jump
    self.vy = -JUMP
    play :jump
  end

  def squash(slime)
    world.burst slime, color: "#b56ad9"
    slime.destroy
    self.vy = -BOUNCE
    play :hit
  end

  def start_again
    self.position = @start
    self.velocity = [0, 0]
    camera.shake
    play :explosion
  end
end

prefab :slime do
  sprite "slime.png", frame: TILE, fps: 4
  body :sensor, box: [10, 6], center: [0, 4]
  self.vx = -20
  every(1.5) { self.vx = -vx; sprite.flip_x = vx > 0 }
end

prefab :coin do
  sprite "coin.png", frame: TILE, fps: 8
  body :sensor, circle: 5
  on :collide, :hero do
    emit :coin_taken
    play :coin
    world.burst self, color: :gold
    destroy
  end
end

prefab :flag do
  sprite "flag.png", frame: TILE, fps: 4
  body :sensor, box: [8, 64], center: [0, -24]
  on(:collide, :hero) { emit :flag_reached }
end

scene :level do
  @coins = 0
  world :side, gravity: 800 do
    grid = Grid.parse(LEVEL, PREFABS.transform_values { 0 }.merge("." => 0, '"' => 1, "#" => 2, "=" => 3))
    map = tilemap grid, tiles: { 0 => nil, 1 => tile("tiles.png", 0, size: TILE, solid: true),
                                 2 => tile("tiles.png", 1, size: TILE, solid: true),
                                 3 => tile("tiles.png", 2, size: TILE, one_way: true) }
    LEVEL.lines.each_with_index do |row, y|
      row.chars.each_with_index { |letter, x| spawn PREFABS[letter], at: map.center_of([x, y]) if PREFABS[letter] }
    end
    camera.bounds = map.bounds
    camera.follow world.first(:hero), lag: 0.1
  end

  # The hills slide by more slowly than the world, so they seem far away.
  block x: -> { -camera.position.x / 4 }, z: -1 do
    6.times { |index| circle at: [index * 95, 185 + (index % 2 * 15)], radius: 75, color: "#84c7c0" }
  end

  total = world.count(:coin)
  block at: [4, 2], layout: :row, gap: 2, align: :center do
    image "coin.png", frame: TILE
    text -> { "#{@coins} of #{total}" }, color: "#2a2140"
  end
  text "Arrows run, Space jumps", anchor: :top_right, at: [-6, 6], color: "#2f4b9b"

  on(:coin_taken) { @coins += 1 }
  on(:flag_reached) { play :powerup; push :won }
  on(:press, :cancel) { quit }
end

menu_scene :won, heading: "You made it!" do
  item("Again") { go :level }
  item("Quit") { quit }
  on(:press, :cancel) { quit }
end
