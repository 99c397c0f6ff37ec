# Settings that a game declares, and the menu, pause and settings scenes that come with them.

game "Firefly" do
  canvas 320, 180, mode: :pixel_perfect
  background "#101a2c"
  theme accent: "#ffd45c"
  action :dash, keys: :left_shift, pad: :x
  action :pause, keys: :p, pad: :start
  setting :speed, :int, default: 80, range: 40..160, step: 10
  setting :glow, :color, default: :gold
  setting :size, :choice, default: :small, of: [:small, :large]
  setting :show_hints, :bool, default: true
  setting :dash_boost, :float, default: 2.5, hidden: true
end

HILLS = [[0, 150], [50, 128], [110, 146], [190, 120], [260, 142], [320, 130], [320, 180], [0, 180]].freeze
RADII = { small: 2, large: 5 }.freeze

# Every scene can use what is added to this class.
class Scene
  private

  def night
    stars = Random.new(1)
    40.times { rect at: [stars.rand(320), stars.rand(120)], size: 1, color: "#5d6f99" }
    circle at: [272, 34], radius: 12, color: "#dfe6f5"
    polygon points: HILLS, color: "#0a2a2a"
  end
end

menu_scene :title do
  night
  item("Fly") { transition { go :meadow } }
  item("Settings") { push :settings }
  item("Quit") { quit }
  on(:press, :cancel) { quit }
end

scene :meadow do
  night
  @place = Vec2[160, 90]
  circle at: -> { @place }, radius: -> { RADII[settings[:size]] * 3 }, color: -> { settings[:glow] }, alpha: 0.2
  circle :firefly, at: -> { @place }, radius: -> { RADII[settings[:size]] }, color: -> { settings[:glow] }
  text -> { "#{input.label(:dash)}: dash    #{input.label(:pause)}: pause" },
       anchor: :bottom, y: -4, visible: -> { settings[:show_hints] }

  on(:update) do |dt|
    boost = input.down?(:dash) ? settings[:dash_boost] : 1
    moved = @place + (input.direction * settings[:speed] * boost * dt)
    @place = Vec2[moved.x.clamp(0, canvas_size.x), moved.y.clamp(0, canvas_size.y)]
  end
  on(:press, :pause, :cancel) { push :pause }
end
