# Rebuilds every picture in Mist:  wisp eval games/mist/assets/source/build.rb
%w[palette fire walls ground decor hero hound wraith spider bat warden combat blows pickups props hazards
   gate hud people landmarks regions tokens logo labyrinth lookout title].each { |name| require_relative name }

# The list of sheets. README.md, one folder up, gives their frames.
module MistArt
  # @param name [String, Symbol]
  # @param canvas [Art::Canvas]
  # @return [Art::Canvas] the same canvas
  def self.save(name, canvas)
    PALETTE.save(canvas, "#{__dir__}/../#{name}.png")
    canvas
  end

  Regions.save("#{__dir__}/..", walls: Walls.sheet, floor: Ground.floor, moss: Ground.moss)
  save "shade", Ground.shade
  save "decor_glow", glow(save("decor", Decor.sheet), Decor::SHINING, "C")

  save "hero", Hero.sheet
  save "hound_eyes", glow(save("hound", Hound.sheet), Hound::SHINING, "Y")
  save "wraith_eyes", glow(save("wraith", Wraith.sheet), Wraith::SHINING, "C")
  save "spider_eyes", glow(save("spider", Spider.sheet), Spider::SHINING, "p")
  save "bat_eyes", glow(save("bat", Bat.sheet), Bat::SHINING, "G")
  save "warden_eyes", glow(save("warden", Warden.sheet), Warden::SHINING, "Y")

  [:shadow, :slash, :bolt, :puff, :spark].each { |name| save name, Combat.send(name) }
  save "ember", Combat.bolt.recolored("ABCDE", "sFGHI")
  save "thrust", Blows.thrust
  save "quake", Blows.quake
  [:spikes, :door_across, :door_along].each { |name| save name, Hazards.send(name) }
  save "pickups", Pickups.sheet
  save "brazier_glow", glow(save("brazier", Props.brazier), Fire::INKS, "F")
  save "crate", Props.crate
  save "gate", Gate.sheet
  save "gate_glow", Gate.glow

  save "people_glow", glow(save("people", People.sheet), People::SHINING, "G")
  save "landmarks_glow", glow(save("landmarks", Landmarks.sheet), Landmarks::SHINING, "C")
  save "icon", Canvas.new(32, 32).stamp(Props.brazier.map { |ink, x, _| ink if x.between?(24, 47) }, -20, 0)
  save "tokens", Tokens.sheet

  [:icons, :fuel_bar, :compass, :needle, :panel].each { |name| save name, Hud.send(name) }
  Hud::BUTTON_RINGS.each_key { |name| save name, Hud.button(name) }

  title = Title.picture
  flames = Lookout.flames(title)
  save "title_flame", Canvas.sheet(flames)
  save "title", Title.widened(title.stamp(flames.first, *Lookout::FLAME_AT))
  save "cover", title.stamp(save("logo", Logo.picture), *Title::LOGO_AT)
end
