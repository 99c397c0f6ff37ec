# The game that format_1.replay was recorded with. That file must always open, and play the same.
game("Fixture") { setting :stride, :int, default: 1 }

LUCK = rand(1000)

scene :main do
  @visits = store.fetch(:visits, 0)
  @notes = []
  world { @walker = spawn(at: [0, 0]) { tag :walker } }
  on(:press, :right) { @walker.x += settings[:stride] * 2 }
  on(:press, :mouse_left) { |event| @notes << event.position << rand(100) }
  on(:press, :space) { store[:visits] = @visits + 1; settings[:stride] = 5 }
  on(:update) { @notes << input.text unless input.text.empty? }
end
