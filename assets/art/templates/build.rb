# Redraws the pictures of the templates:  wisp eval assets/art/templates/build.rb
require_relative "../toolkit"
require_relative "shared"
require_relative "night"
require_relative "glade_ground"
require_relative "glade_cast"
require_relative "hills_ground"
require_relative "hills_cast"

{
  "blank" => Night.pictures,
  "topdown" => GladeGround.pictures.merge(GladeCast.pictures),
  "platformer" => HillsGround.pictures.merge(HillsCast.pictures)
}.each do |template, pictures|
  pictures.each do |name, canvas|
    Shared::PALETTE.save(canvas, "#{__dir__}/../../../scripting/templates/#{template}/assets/#{name}.png")
  end
end
