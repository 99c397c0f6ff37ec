# Walk a world without edges. The berries that you pick and the bridges that you build stay as you left them.
require_relative "art"

game "Open world" do
  canvas 400, 225, mode: :pixel_perfect
  action :jump_far, keys: [:j], pad: :y
  action :save, keys: [:f5]
  action :load, keys: [:f9]
end

WATER, SAND, GRASS, BRIDGE = 0, 1, 2, 3
LOWEST = [450, 530].freeze # the heights at which sand and grass begin
TILE = 16
SPEED = 80
FAR = 1_000_000 # cells

prefab :tree do
  sprite Art::TREE, offset: [0, -7]
  body :static, circle: 3
end

prefab :berries do
  sprite Art::BERRIES
  body :sensor, circle: 5
  on(:collide, :hero) { emit :picked; destroy }
end

prefab :hero do
  sprite Art::HERO, offset: [0, -4]
  body :dynamic, circle: 4
  @facing = Vec2[1, 0]
  on(:update) do
    self.velocity = input.direction * SPEED
    @facing = input.direction unless input.direction == Vec2::ZERO
    sprite.flip_x = @facing.x < 0 unless @facing.x.zero?
  end
  on(:press, :confirm) do
    cell = world.tilemap.cell_at(position + (@facing * TILE))
    world.tilemap.set(cell, BRIDGE) if world.tilemap[*cell] == WATER
  end
end

scene :islands do
  @berries = 0
  heights = Noise.new(seed: 21, scale: 11, octaves: 3)
  landing = lambda do |column|
    beach = heights.to_grid([column, 0, 200, 1]).bands(LOWEST).cells(SAND).first
    world.tilemap.center_of([column + beach.first, 0])
  end
  # Each terrain is drawn over the one below it, so none needs pictures of the others.
  sea = tile(Art.water, 0..2, size: TILE, weights: [12, 1, 1])
  sand = autotile(Art::SAND_SHEET, size: TILE, outside: true)
  grass = autotile(Art::GRASS_SHEET, size: TILE, variants: 2, weights: [7, 1], outside: true)
  tiles = { WATER => [sea, tile(Image.new(TILE, TILE), solid: true)], SAND => [sea, sand], GRASS => [sea, sand, grass],
            BRIDGE => [sea, tile(Art.bridge)] }

  world :topdown do
    chunks size: 16, seed: 5, tiles: tiles do |chunk|
      ground = heights.to_grid(chunk.area).bands(LOWEST)
      chunk.lay ground
      ground.cells(GRASS).each do |cell|
        chunk.spawn [:tree, :tree, :berries].sample, cell: cell if rand < 0.12
      end
    end
    @hero = spawn :hero, at: landing.call(0)
    camera.follow @hero
  end

  rect at: [0, 199], size: [400, 26], color: "#171a2be0"
  status = -> { "Berries: #{@berries}     Cell: #{world.tilemap.cell_at(@hero).join(", ")}" }
  text status, at: [5, 200], size: 9, color: "#ffd77a"
  text "Arrows: walk    Enter: bridge    J: jump far    F5: save    F9: load    Esc: quit", at: [5, 212], size: 9
  on(:press, :jump_far) do
    column = world.tilemap.cell_at(@hero).first
    @hero.position = landing.call(column < FAR / 2 ? FAR : 0)
  end
  on(:picked) { @berries += 1 }
  on(:press, :save) { save_game :walk }
  on(:press, :load) { load_game :walk if saved?(:walk) }
  on(:press, :cancel) { quit }
end
