# Rebuilds the pictures of PixelRealms:  wisp eval games/pixelrealms/assets/source/build.rb [-- PART OF A NAME...]
%w[palette clay model wildlife people guardians ground scenery building landmarks walker icons frames vista backdrops
   title].each { |name| require_relative name }

# The list of pictures.
module RealmArt
  MODELS = { hero: Wanderer, jelly: Jelly, toadstool: Toadstool, crab: Crab, goblin: Goblin, wolf: Wolf, yeti: Yeti,
             knight: Knight, wizard: Wizard, treant: Treant, serpent: Serpent, golem: Golem, dragon: Dragon }.freeze
  # Those who stand beside their landmarks, small, in the order of Sight::RESIDENTS.
  RESIDENTS = [:wizard, :knight, :treant, :serpent, :golem, :dragon].freeze

  # @param name [String, Symbol]
  # @yieldreturn [Canvas, Image]
  # @return [void]
  def self.save(name)
    return unless ARGV.empty? || ARGV.any? { |part| name.to_s.include?(part) }

    picture = yield
    path = "#{__dir__}/../#{name}.png"
    picture.is_a?(Image) ? picture.save(path) : PALETTE.save(picture, path)
  end

  save("land/ground") { Ground.palette }
  [:trees, :peaks, :small_things, :bird].each { |name| save("land/#{name}") { Scenery.send(name) } }
  save("land/landmarks") { Landmark.sheet }
  save("land/walker") { Walker.sheet }
  save("land/residents") do
    pairs = RESIDENTS.product(Model::POSES.values_at(0, 2))
    Canvas.sheet(pairs.map { |name, pose| MODELS[name].picture(pose, size: [48, 44], floor: 2, scale: 0.3) })
  end

  MODELS.each { |name, model| save("figures/#{name}") { model.sheet } }
  Backdrops::LOOKS.each_key { |name| save("backdrops/#{name}") { Backdrops.picture(name) } }

  save("interface/icons") { Icons.sheet }
  [:marks, :arrows, :coin, :gems].each { |name| save("interface/#{name}") { Icons.send(name) } }
  [:panel, :plate, :slash].each { |name| save("interface/#{name}") { Frames.send(name) } }
  Frames::BUTTONS.each_key { |name| save("interface/#{name}") { Frames.button(name) } }

  save("title/picture") { @title = Title.picture }
  save("title/logo") { Logo.picture }
  save("title/fire") do
    Canvas.sheet(Array.new(Building::FRAMES) do |frame|
                   Landmark.picture(:campfire, frame, scale: 2)
                 end)
  end
  save("cover") { Title.cover(@title || Title.picture, Logo.picture) }
  save("icon") { Jelly.picture(size: [72, 72]) }
end
