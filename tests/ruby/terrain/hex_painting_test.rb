RED = [255, 0, 0, 255].freeze
BLUE = [0, 0, 255, 255].freeze

def island(**options)
  hexes = HexGrid.new(6, 5, size: [32, 28], **options)
  hexes[0, 2] = 1
  hexes[3, 2] = 1
  hexes
end

test "a painted cell has its own colour at its centre, and a mixture at its border" do
  [island, HexGrid.new(island.to_grid, top: :pointy, size: [28, 32])].each do |hexes|
    picture = hexes.to_image({ 0 => BLUE, 1 => RED })
    hexes.each_cell do |x, y, value|
      assert_equal [BLUE, RED][value], picture[*hexes.center_of([x, y]).to_a.map(&:to_i)]
    end
    between = hexes.center_of([3, 2]).lerp(hexes.center_of([3, 3]), 0.5)
    assert_in_delta 128, picture[between.x.to_i, between.y.to_i][0], 30
  end
end

test "pieces of a painting fit together, also across the seam" do
  options = { ragged: 0.4, mottle: 0.3, seed: 5 }
  paint = ->(area) { island(wrap: true).to_image({ 0 => "#204080", 1 => "#806020" }, area: area, **options) }
  whole = paint.call(nil)
  assert_equal 144, whole.width
  assert_equal whole.crop([13, 41, 50, 30]), paint.call([13, 41, 50, 30])
  assert_equal whole.crop([120, 50, 24, 40]), paint.call([-24, 50, 24, 40])
end

test "the sea meets the land sharply, under the shore" do
  bare = island.to_image({ 0 => BLUE, 1 => RED }, sea: 0)
  assert_equal [BLUE, RED], (60..84).map { |y| bare[88, y] }.uniq
  shore = island.to_image({ 0 => BLUE, 1 => RED }, sea: 0, shore: ["#00ff0000", "#00ff00", "#00ff0000"])
  assert shore[88, 70][1] > 230
  assert_equal BLUE, shore[130, 10]
end

test "a picture repeats over its cells, and holds up to the next value" do
  stripes = Image.new(2, 1, RED)
  stripes[1, 0] = BLUE
  picture = HexGrid.new(4, 4, 7).to_image({ 9 => :green }, pictures: { 5 => stripes })
  assert_equal([RED, BLUE, RED], (40..42).map { |x| picture[x, 40] })
  assert_raises(ArgumentError, "at least one value") { island.to_image({}) }
  assert_raises(ArgumentError, "smaller than a pixel") { island.to_image({ 0 => RED }, scale: 0) }
end

test "add counts around a cell, across the seam, and refuses to overflow" do
  seen = HexGrid.new(8, 8, wrap: true)
  seen.add([0, 4], 1)
  seen.add([0, 4], 0, 5)
  assert_equal [6, 1, 6], [seen[0, 4], seen[7, 4], seen.cells(1).size]
  2.times { seen.add([0, 5], 0, 999_999_999) }
  before = seen.dup
  assert_raises(Wisp::LimitError, "32 bits") { seen.add([0, 4], 1, 999_999_999) }
  assert_equal before, seen
end

test "a released image keeps its pixels, and can be shown again" do
  picture = Image.new(8, 8, RED)
  start { on(:draw) { |canvas| canvas.image picture } }
  assert_equal RED, screenshot[4, 4]
  2.times { picture.release }
  assert_equal RED, picture[0, 0]
  picture.fill(BLUE)
  step
  assert_equal BLUE, screenshot[4, 4]
end

test "the serif fonts are faces of their own" do
  start { [:sans, :serif, :serif_bold].each { |font| text font, "Regency", font: font } }
  assert_equal 3, [:sans, :serif, :serif_bold].map { |font| scene[font].bounds[2] }.uniq.size
  assert_equal :serif_bold, scene[:serif_bold].font
end
