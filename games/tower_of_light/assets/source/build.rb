# Rebuilds every picture in Tower of Light:  ./dev art tower_of_light
%w[palette figures enemies heroes items textures masonry props wonders interface title].each do |name|
  require_relative name
end

# The list of sheets.
module TowerArt
  # @param name [String, Symbol]
  # @param canvas [Art::Canvas]
  # @param palette [Art::Palette]
  # @return [void]
  def self.save(name, canvas, palette = PALETTE) = palette.save(canvas, "#{__dir__}/../#{name}.png")

  save "heroes", Heroes.sheet
  save "enemies", Enemies.sheet
  save "items", Items.sheet
  save "props", Props.sheet
  save "shade", Masonry.shade
  [:beacon, :rune, :portal, :beam, :halo, :slash, :shadows, :reticle].each { |name| save name, Wonders.send(name) }
  [:icons, :ribbon].each { |name| save name, Interface.send(name) }
  save "icon", Interface::ICONS[9].centered(11).outlined(OUTLINE)
  Interface::FRAMES.each_key { |name| save name, Interface.frame(name), Interface::PALETTE }
  [:tower, :crags, :logo].each { |name| save name, Title.send(name) }
  save "tower_won", Title.tower(500)

  Masonry::STYLES.each do |floor, style|
    [:ground, :path, :pool, :wall].each do |part|
      save "floors/#{floor}_#{part}", Masonry.send(part, style), Masonry.palette(style)
    end
  end
end
