# The game that the API's contract describes. Its code is kept exactly as the contract writes it.
game "Coin Cave" do
  canvas 320, 180, mode: :pixel_perfect
  start :title
  action :jump, keys: [:space, :z], pad: :a
  setting :difficulty, :choice, default: :normal, of: [:easy, :normal, :hard]
  setting :gravity, :float, default: 900.0, hidden: true
  event :coin_taken, value: Integer
end
require_relative "prefabs/hero"

menu_scene :title do
  item("Play") { go :cave }
  item("Settings") { push :settings }
  item("Quit") { quit }
end

scene :cave do |level: 1| # rubocop:disable Lint/UnusedBlockArgument
  @coins = 0
  @world = world :side, gravity: 900 do
    tilemap "cave.tmx"
    camera.follow spawn(:hero, at: [40, 40])
    spawn :coin, at: [96, 40], value: 5
    ambient "#202038"
    effect :fog, density: 0.4
  end
  block :hud, at: [4, 4], z: 10, layout: :row, gap: 4 do
    image "coin.png"
    text -> { "Coins: #{@coins}" }, size: 8
    button("Pause") { push :pause }
  end
  rect :door, at: [300, 0], size: [20, 20], color: :red do
    on(:click) { go :title }
  end
  on(:coin_taken) { |event| @coins += event.value }
  on(:press, :cancel) { go :title }
  on(:draw) { |canvas| canvas.line [0, 0], [10, 10], color: :white }
end

prefab :coin do |value: 1|
  sprite "coin.png", frame: [16, 16], fps: 8
  body :sensor, circle: 5
  light radius: 24, color: :gold
  on(:collide, :hero) { |_hero, _contact| emit :coin_taken, value: value; destroy }
end
