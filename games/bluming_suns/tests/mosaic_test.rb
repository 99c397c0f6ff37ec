def show_land(planet, lens)
  painting = TerrainPainting.new(planet)
  mosaic = Mosaic.new(painting)
  start { on(:draw) { |canvas| mosaic.draw(canvas, lens, 0) } }
  [painting, mosaic]
end

def sharpened(mosaic)
  screenshot
  screenshot until mosaic.sharp?
  screenshot
end

# Filtering rounds differently, by where a picture lies on the graphics card.
def alike?(one, other)
  (0...200).step(3).to_a.repeated_permutation(2).all? do |x, y|
    one[x, y].zip(other[x, y]).all? { |mine, its| (mine - its).abs <= 1 }
  end
end

def first_planet(war) = war.state.planets.first

[0.4, 1].each do |zoom|
  test "at a zoom of #{zoom}, land that is painted over many frames is the same as land painted at once" do
    planet = first_planet(Skirmish.new(seed: 4).start)
    lens = Lens.new(planet, Vec2[200, 200], zoom: zoom)
    _painting, mosaic = show_land(planet, lens)
    screenshot
    lens.focus(Vec2[100, 700], at_once: true)
    screenshot
    refute mosaic.sharp?
    slowly = sharpened(mosaic)
    show_land(planet, lens)
    assert alike?(slowly, screenshot)
  end
end

test "a hex that changes keeps its old picture until the new one is ready" do
  war = Skirmish.new(seed: 4).start
  planet = first_planet(war)
  cell = Populator.mainland(planet).find { |one| planet[one].feature == :forest }
  lens = Lens.new(planet, Vec2[200, 200], zoom: 1)
  lens.focus(Lens.place_of(cell), at_once: true)
  painting, mosaic = show_land(planet, lens)
  before = screenshot
  war.reshape(planet.id, cell, feature: nil)
  mosaic.spoil(painting.revise(first_planet(war)))
  assert before == screenshot
  after = sharpened(mosaic)
  refute alike?(before, after)
  show_land(first_planet(war), lens)
  assert alike?(after, screenshot)
end
