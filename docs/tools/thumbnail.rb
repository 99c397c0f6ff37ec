# Run by wisp: fits a picture to the size of the launcher's covers, in place.
COVER = Vec2[480, 270]

file = ARGV.fetch(0)
picture = Image.load(file)
size = Vec2[picture.width, picture.height]
# Halving first keeps thin lines, which one long step would drop.
while size.x > COVER.x * 2
  size = (size / 2).floor
  whole = picture
  picture = Image.new(*size.to_a).paint { |canvas| canvas.image whole, size: size }
end
size *= [COVER.x / size.x, COVER.y / size.y].min
Image.new(*COVER.to_a, :black).paint { |canvas| canvas.image picture, at: (COVER - size) / 2, size: size }.save(file)
