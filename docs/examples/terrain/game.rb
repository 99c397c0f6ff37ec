# Fly over endless land, made by midpoint displacement or from noise.
game "Terrain" do
  canvas 640, 360, mode: :pixel_perfect
  background "#171a2b"
  action :switch, keys: [:tab], pad: :x
end

SIDE = 128 # pixels, and one height for each
SEA_LEVEL = 450
COLORS = { 0 => "#10244f", 380 => "#2a62a3", SEA_LEVEL - 1 => "#5fb0d0", SEA_LEVEL => "#e6d49a", 475 => "#7ab356",
           620 => "#3b7a45", 740 => "#8a8072", 830 => "#b9b4b0", 870 => "#ffffff" }.freeze
SPEED = 160
ACROSS, DOWN = 6, 4 # enough squares to cover the canvas

# A square of land for each place. Its picture is made when it first comes into view.
class Terrain < Scene
  attr_reader :corner

  # @param noise [Boolean]
  # @param seed [Integer]
  # @return [void]
  def setup(noise: false, seed: 11)
    @noise = Noise.new(seed: seed, scale: 150, octaves: 6) if noise
    @seed = seed
    @corner = Vec2::ZERO
    @pictures = {}
    transient :@pictures
    block { on(:draw) { |canvas| draw_land(canvas) } }
    rect at: [0, 340], size: [640, 20], color: "#171a2be0"
    title = noise ? "Noise" : "Midpoint displacement"
    text "#{title}     Arrows: fly     Tab: method     Enter: new land     Esc: quit", at: [8, 343], size: 11
    on(:press, :switch) { go :terrain, noise: !noise, seed: seed }
    on(:press, :confirm) { go :terrain, noise: noise, seed: seed + 1 }
    on(:press, :cancel) { quit }
    survey
  end

  # @param dt [Float]
  # @return [void]
  def update(dt)
    @corner += input.direction * SPEED * dt
    survey
  end

  private

  # Keeps a picture for each place in view. Places that are a screen apart share an Image, so memory stays level.
  def survey
    left, top = (@corner / SIDE).to_a.map(&:floor)
    (left...left + ACROSS).to_a.product((top...top + DOWN).to_a).each do |place|
      slot = @pictures[[place.first % ACROSS, place.last % DOWN]] ||= { image: Image.new(SIDE, SIDE) }
      slot[:image].draw(heights_of(place).to_image(COLORS, blend: true, relief: 0.02)) unless slot[:place] == place
      slot[:place] = place
    end
  end

  def heights_of(place)
    return @noise.to_grid([place.first * SIDE, place.last * SIDE, SIDE, SIDE]) if @noise

    Grid.midpoint(SIDE + 1, seed: @seed, place: place, roughness: 0.55)
  end

  def draw_land(canvas)
    @pictures.each_value { |slot| canvas.image slot[:image], at: (Vec2.from(slot[:place]) * SIDE) - @corner.round }
  end
end
