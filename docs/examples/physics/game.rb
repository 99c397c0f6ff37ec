# A cart with motors, a rope bridge and a stack of crates to knock over.

game "Physics" do
  canvas 960, 540
  background "#bfe3f0"
end

WEST_BANK = [[0, 0], [0, 360], [140, 360], [220, 380], [300, 380], [320, 540]].freeze
EAST_BANK = [[580, 540], [600, 380], [680, 380], [740, 400], [960, 400], [960, 0]].freeze
PLANK = 30

prefab :bank do |points:|
  body :static, chain: points, friction: 1
  surface = points.reject { |_x, y| y.zero? }
  render :polygon, points: surface + [[surface.last.first, 560], [surface.first.first, 560]],
                   color: "#7a5c44", outline: "#5a9a48", outline_width: 4
end

prefab :block do |size:, color:, mass: 1|
  body :dynamic, box: size, mass: mass, friction: 0.8, rotate: true
  render :rect, size: size, color: color, outline: "#3a2c28", outline_width: 2, corner_radius: 3
end

prefab :wheel do
  body :dynamic, circle: 15, friction: 2, rotate: true
  render :circle, radius: 15, color: "#e8e0d0", outline: "#30303c", outline_width: 6
  render :rect, size: [20, 3], color: "#30303c"
end

# The scene is a class here, so that its parts can be methods.
class Valley < Scene
  # @return [void]
  def setup
    world :side, gravity: 700 do
      build_bridge spawn(:bank, points: WEST_BANK), spawn(:bank, points: EAST_BANK)
      build_cart
      4.times { |level| spawn :block, at: [820, 384 - (level * 32)], size: 32, color: "#e8b860", mass: 0.2 }
    end
    text "Left and right: drive    Enter: cut the bridge    F3: colliders", anchor: :top, at: [0, 20], color: "#24384a"
    on(:press, :confirm) { @middle.remove }
    on(:press, :cancel) { quit }
  end

  # @param _dt [Float]
  # @return [void]
  def update(_dt)
    @axles.each { |axle| axle.motor(input.axis(:left, :right) * 700, torque: 25_000) }
    go :valley if @cart.y > 700
  end

  private

  def build_bridge(west, east)
    planks = Array.new(10) { |n| spawn :block, at: [315 + (n * PLANK), 385], size: [PLANK, 10], color: "#b88450" }
    hinges = [west, *planks, east].each_cons(2).map.with_index do |(left, right), n|
      right.joint :hinge, left, at: [300 + (n * PLANK), 385]
    end
    @middle = hinges[5]
  end

  def build_cart
    @cart = spawn :block, at: [80, 328], size: [84, 24], color: "#e05848", mass: 2
    @cart.tag :cart
    @axles = [50, 110].map { |x| spawn(:wheel, at: [x, 344]).joint(:hinge, @cart) }
  end
end
