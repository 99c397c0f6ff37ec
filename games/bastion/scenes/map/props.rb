# Lets an object wear frames of one of the Sheets, with its feet on the object's position.
module SheetSprite
  SCALE = 1.0 / Sheets::DENSITY

  private

  def wear(sheet, **options)
    cut = Sheets::CUTS[sheet]
    sprite "assets/#{sheet}.png", frame: cut.frame, offset: cut.lift, scale: SCALE, **options
  end

  def frames_of_row(row) = (row * Sheets::TOWER_FRAMES)...((row + 1) * Sheets::TOWER_FRAMES)
end

# A tree or a rock.
class Prop < Entity
  include SheetSprite

  # @param frame [Integer]
  # @return [void]
  def setup(frame:) = wear(:props, frames: [frame])
end

# The cave at the entrance, or the keep at the exit.
class Gate < Entity
  include SheetSprite

  # @param row [Integer] 0 for the cave, 1 for the keep
  # @return [void]
  def setup(row:) = wear(:gates, frames: frames_of_row(row), fps: 8)
end

# A ring of smoke that plays once.
class Puff < Entity
  include SheetSprite

  FPS = 20

  # @param size [Numeric]
  # @param color [Color]
  # @return [void]
  def setup(size: 1, color: :white)
    self.z = 1
    wear :puff, frames: 0...Sheets::PUFF_FRAMES, fps: FPS, loop: false, scale: SCALE * size, tint: color
    after(Sheets::PUFF_FRAMES.to_f / FPS) { destroy }
  end
end

# Pollen, leaves, snow or embers, drifting over the whole map.
class Weather < Entity
  WINDS = { snow: [6, 9], autumn: [7, 5], desert: [22, 0], volcano: [2, -8] }.freeze

  # @param land [Symbol]
  # @return [void]
  def setup(land:)
    color = Palette::LANDS[land][:motes]
    emitter rate: land == :snow ? 30 : 9, area: Terrain::SIZE, life: 3..6, speed: 4..14, size: 2.5..4.5, shape: :circle,
            gravity: WINDS.fetch(land, [2, -1]), colors: [0, 0.9, 0.8, 0].map { |alpha| Palette.sheer(color, alpha) }
  end
end

# Glints on one cell of water, lava or rune.
class Shimmer < Entity
  # @return [void]
  def setup
    emitter rate: rand(0.25..0.6), area: 28, life: 0.9..1.5, speed: 0..3, size: 7..11, image: "assets/sparkle.png",
            colors: ["#ffffff00", "#ffffffd0", "#ffffff00"]
  end
end
