# A lake at dusk, with a shader on a sprite, one on the world and one on the whole scene.

game("Shaders") { canvas 320, 180, mode: :pixel_perfect }

SHORE = 120
SKY = ["#2b2350", "#47306a", "#74407c", "#b05680", "#e8807a", "#ffb880"].freeze

# @return [Image] drawn once, into a picture
def landscape
  Image.new(320, 180).paint do |canvas|
    SKY.each_with_index { |color, band| canvas.rect [0, band * 20], [320, 20], color: color }
    canvas.circle [205, 84], 20, color: "#fff4c8"
    canvas.polygon [[0, 78], [40, 56], [95, 92], [130, 76], [200, 112], [270, 70], [320, 96], [320, SHORE], [0, SHORE]],
                   color: "#4a3468"
    canvas.polygon [[0, 104], [70, 94], [170, SHORE], [0, SHORE]], color: "#221a3c"
    canvas.rect [70, 44], [2, 52], color: "#221a3c"
  end
end

# @return [Image] with room above and below to wave in
def banner
  Image.new(40, 32).paint do |canvas|
    canvas.rect [0, 6], [40, 20], color: "#e0404c"
    canvas.circle [20, 16], 6, color: "#ffe9b0"
  end
end

scene :lake do
  @wind = 1.0
  world :side do
    spawn(at: [160, 90]) { sprite landscape }
    flag = spawn(at: [92, 54]) { sprite banner }
    flag.sprite.effect "flag.frag", wind: -> { @wind }
    effect "water.frag", shore: SHORE / 180.0, tint: "#20305c"
  end
  text "Left and right: wind   Enter: old film", anchor: :top, at: [0, 5]
  @film = root.effect "film.frag", amount: 0

  on(:update) { |dt| @wind = (@wind + (input.axis(:left, :right) * dt)).clamp(0, 1.5) }
  on(:press, :confirm) { tween @film, 0.5, amount: 1 - @film.amount.round }
  on(:press, :cancel) { quit }
end
