# Rebuilds every picture in Mist:  wisp eval games/mist/assets/source/build.rb
%w[palette fire walls ground hero hound wraith warden].each { |name| require_relative name }

# The list of sheets. README.md, one folder up, gives their frames.
module MistArt
  # @param name [String]
  # @param canvas [Art::Canvas]
  # @return [Art::Canvas] the same canvas
  def self.save(name, canvas)
    PALETTE.save(canvas, "#{__dir__}/../#{name}.png")
    canvas
  end

  save "walls", Walls.sheet
  save "floor", Ground.floor
  save "moss", Ground.moss
  save "shade", Ground.shade

  save "hero", Hero.sheet
  save "hound_eyes", glow(save("hound", Hound.sheet), Hound::SHINING, "Y")
  save "wraith_eyes", glow(save("wraith", Wraith.sheet), Wraith::SHINING, "C")
  save "warden_eyes", glow(save("warden", Warden.sheet), Warden::SHINING, "Y")
end
