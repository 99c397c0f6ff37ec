# Rebuilds the pictures of Blooming Suns:  wisp eval games/bluming_suns/assets/source/build.rb [-- GROUP ...]
require_relative "../../rules/all"
require_relative "../../content/look"
%w[palette model depth_map studio parts ships units buildings grounds landforms marks icons frames title
   heavens].each { |name| require_relative name }

# Each group gives its pictures by name.
module SunsArt
  GROUPS = {
    "tiles" => -> { Look::TILESETS.keys.to_h { |tileset| ["tiles_#{tileset}", Grounds.sheet(tileset)] } },
    "landforms" => -> { { landforms: Landforms.sheet, trees: Landforms.trees } },
    "units" => lambda do
      sheets = UnitType::ALL.keys.to_h { |type| ["units/#{type}", Units.sheet(type)] }
      sheets.merge(sheets.to_h { |name, sheet| ["#{name}_small", halved(sheet)] })
    end,
    "buildings" => lambda do
      sheet, livery = Buildings.sheets
      { buildings: sheet, buildings_livery: livery, resources: Buildings.resources, shield: Buildings.shield }
    end,
    "interface" => lambda do
      { marks: Marks.orders, cursor: Marks.cursor, surf: Marks.surf, brushes: Marks.brushes, icons: Icons.sheet,
        **[:panel, :window, :rule, :damask].to_h { |name| [name, Frames.send(name)] },
        **Frames::BUTTONS.keys.to_h { |name| [name, Frames.button(name)] } }
    end,
    "heavens" => -> { [:globes, :nights, :suns, :rings, :stars].to_h { |name| [name, Heavens.send(name)] } },
    "title" => lambda do
      picture, logo = Title.picture, Title.logo
      { title: picture, logo: logo, cover: Title.cover(picture, logo), icon: Title.icon }
    end
  }.freeze

  (ARGV.empty? ? GROUPS.keys : ARGV).each do |group|
    GROUPS.fetch(group).call.each { |name, image| image.save("#{__dir__}/../#{name}.png") }
  end
end
