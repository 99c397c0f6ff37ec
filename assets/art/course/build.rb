# Redraws the pictures of the course:  wisp eval assets/art/course/build.rb
require_relative "../toolkit"
["shared", "night", "glade_ground", "glade_cast", "hills_ground", "hills_cast"].each do |name|
  require_relative "../templates/#{name}"
end
require_relative "outer_space"
require_relative "blobs"
require_relative "crypt"

hills = HillsGround.pictures.merge(HillsCast.pictures)
glade = GladeGround.pictures.merge(GladeCast.pictures)
borrowed = [
  Night.pictures,
  hills.slice("beetle", "coin", "flag", "forest", "mountains", "sky", "tiles").merge("fox" => hills["hero"]),
  glade.slice("bush", "gem", "grass", "heart", "hero", "slime", "tree")
]

[*borrowed, OuterSpace.pictures, Blobs.pictures, Crypt.pictures].reduce(:merge).each do |name, canvas|
  Shared::PALETTE.save(canvas, "#{__dir__}/../../../docs/course/kit/assets/#{name}.png")
end
