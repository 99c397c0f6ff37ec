# Rebuilds every picture in Bastion:  wisp eval games/bastion/assets/source/build.rb [-- NAME...]
require_relative "../../rules/all"
require_relative "../../content/palette"
require_relative "../../content/sheets"
%w[pen creep_art boss_art tower_art gem_art nature_art icon_art title_art].each { |name| require_relative name }

# The list of pictures. content/sheets.rb gives their frames.
module BastionArt
  extend self

  # How each creep is scaled, and how far down it is moved, to fill a portrait.
  PORTRAITS = { bulky: [0.7, 16], warlord: [0.47, 17], lich: [0.45, 18], queen: [0.56, 16], quick: [0.76, 11],
                beetle: [0.88, 11], slime: [1.1, 11], droplet: [1.3, 8], shaman: [0.84, 16] }.freeze

  # @param name [Symbol]
  # @param size [Array<Numeric>] in the pen's units
  # @param artist [Class] a kind of Pen
  # @param density [Numeric]
  # @yieldparam pen [Pen]
  # @return [void]
  def picture(name, size, artist, density: Sheets::DENSITY)
    return unless ARGV.empty? || ARGV.include?(name.to_s)

    image = Image.new(*size.map { |side| (side * density).round })
    image.paint { |canvas| yield artist.new(canvas, density) }.save("#{__dir__}/../#{name}.png")
  end

  # @param name [Symbol] a key of Sheets::CUTS
  # @param artist [Class]
  # @param rows [Array<Object>] what each row shows
  # @param columns [Integer]
  # @yield [pen, row, column] draws one frame
  # @return [void]
  def sheet(name, artist, rows, columns)
    cut = Sheets::CUTS[name]
    picture(name, [cut.extent[0] * columns, cut.extent[1] * rows.size], artist) do |pen|
      rows.each_with_index.to_a.product((0...columns).to_a).each do |(subject, row), column|
        feet = (Vec2.from(cut.extent) * [column, row]) + cut.feet
        pen.at(feet.x, feet.y) { yield pen, subject, column }
      end
    end
  end

  { creeps: false, bosses: true }.each do |name, boss|
    frames = Sheets::WALK_FRAMES + Sheets::IDLE_FRAMES
    sheet(name, BossArt, Sheets.creep_rows(boss), frames) { |pen, kind, frame| pen.creep(kind, frame) }
  end
  sheet(:portraits, BossArt, CREEPS.keys, 1) do |pen, kind, _|
    scale, drop = PORTRAITS.fetch(kind, [0.96, 15])
    pen.at(-1, drop, scale: scale) { pen.creep(kind, Sheets::WALK_FRAMES) }
  end
  { towers: TOWERS.keys, gates: [:cave, :keep] }.each do |name, kinds|
    sheet(name, TowerArt, kinds, Sheets::TOWER_FRAMES) { |pen, kind, frame| pen.building(kind, frame) }
  end
  { gems: 0.96, large_gems: 1.71 }.each do |name, scale|
    sheet(name, GemArt, Gem.kinds, Gem::TOP_GRADE) do |pen, kind, index|
      pen.at(0, 0, scale: scale) { pen.jewel(Gem.new(kind, index + 1)) }
    end
  end
  sheet(:props, NatureArt, Mission::LANDS, Sheets::TREES + Sheets::ROCKS) { |pen, land, index| pen.prop(land, index) }
  sheet(:tufts, NatureArt, Mission::LANDS, Sheets::TUFTS + Sheets::FLOATERS) do |pen, land, index|
    pen.tuft(land, index)
  end
  sheet(:icons, IconArt, Sheets::ICONS, 1) { |pen, name, _| pen.icon(name) }
  sheet(:puff, IconArt, [:puff], Sheets::PUFF_FRAMES) { |pen, _, frame| pen.puff(frame) }
  sheet(:rune, IconArt, [:rune], 1) { |pen, _, _| pen.rune }

  picture(:glow, [32, 32], Pen) { |pen| pen.glow(16, 16, 16, "#ffffff", 0.9) }
  picture(:disc, [32, 32], Pen) { |pen| pen.dot 16, 16, 15.5, "#ffffff" }
  picture(:sparkle, [16, 16], Pen) { |pen| pen.at(8, 8) { pen.flat pen.star(4, 7.5, 1.7), "#ffffff" } }
  picture(:coin, [14, 14], IconArt) { |pen| pen.at(7, 7, scale: 0.5) { pen.icon(:coin) } }
  picture(:icon, [36, 36], GemArt, density: 4) { |pen| pen.at(18, 18) { pen.jewel(Gem.new(:frostfire, 5)) } }

  picture(:panel, [48, 48], IconArt, density: 1, &:panel)
  { button: ["#54488e", Palette::INK, 3], button_focused: ["#6658ae", Palette::GOLD, 3],
    button_pressed: ["#4a3f80", Palette::GOLD, 0], green_button: ["#48a83c", Palette::INK, 3],
    green_button_focused: ["#5cc44a", Palette::GOLD, 3] }.each do |name, look|
    picture(name, [32, 32], IconArt, density: 1) { |pen| pen.button(*look) }
  end

  picture(:title, [1280, 720], TitleArt, density: 1.5, &:landscape)
  picture(:logo, [620, 150], TitleArt, density: 1.5) { |pen| pen.at(310, 75) { pen.logo } }
  picture(:cover, [1280, 720], TitleArt, density: 0.375) do |pen|
    pen.landscape
    pen.at(400, 190, scale: 1.2) { pen.logo }
  end
end
