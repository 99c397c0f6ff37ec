# One screen of the land: its ground, with what stands on it as children. Its position is its top left.
class Screen < Entity
  SIDE = GroundPainter::SIDE

  attr_reader :place

  # A picture that has been shown stays in memory, so a new screen paints over that of one which has gone.
  # @param screen [Screen]
  # @return [Image]
  def self.picture_for(screen)
    @pictures ||= {}
    gone = @pictures.keys.find { |owner| !owner.alive? }
    @pictures[screen] = gone ? @pictures.delete(gone) : Image.new(SIDE, SIDE)
  end

  # @param place [Array<Integer>]
  # @return [void]
  def setup(place:)
    @place = place
    picture = GroundPainter.new(scene.realm.terrain, place).paint(Screen.picture_for(self))
    sprite(picture, offset: [SIDE / 2, SIDE / 2], z: -2).effect("land/water.frag")
  end

  # @return [Boolean] whether it is still only ground
  def bare? = !@furnished

  # Adds its plants and landmarks.
  # @return [Screen] itself
  def furnish
    @furnished = true
    realm = scene.realm
    Planter.new(realm, place).rows.each_with_index do |plants, row|
      spawn(:thicket, parent: self, at: [0, (row + 0.5) * GroundPainter::STEP]).grow(plants)
    end
    realm.landmarks(place).each do |landmark|
      spawn :sight, parent: self, at: Land.point_of(landmark.cell) - position, landmark: landmark
    end
    self
  end
end

# All the plants of one row of a screen. As one object they are quick to make, and the hero still walks among them.
class Thicket < Entity
  # The size of each sheet's frames, and how far a frame's middle is above the ground.
  SHEETS = { trees: [[30, 38], 15], peaks: [[56, 44], 15], small_things: [[10, 8], 2] }.freeze
  SWAYS = [0.9, 1.1, 1.3].freeze

  # @param plants [Array<Planter::Plant>]
  # @return [void]
  def grow(plants)
    level = (position - parent.position).y
    plants.each do |plant|
      size, lift = SHEETS[plant.sheet]
      across, down = plant.at
      frames = plant.sheet == :trees ? [plant.index * 2, (plant.index * 2) + 1] : plant.index
      sprite "land/#{plant.sheet}.png", frame: size, frames: frames, fps: SWAYS[across % SWAYS.size],
                                        offset: [across, down - level - lift], z: plant.sheet == :small_things ? -1 : 0
    end
  end
end
