# Plant a garden, save it and load it: the flowers go on growing from where they were.

game "Saving" do
  canvas 960, 540
  background "#cfe8f3"
end

PETALS = ["#f2607d", "#ffb03b", "#a678e8", "#fffaf0"].freeze
HORIZON = 190
INK = "#24384a".freeze

# A save keeps its keywords, its instance variables and how far its timer has got.
prefab :flower do |color:|
  @size = 1
  render :circle, radius: 12, scale: [1.5, 0.5], color: "#4f8f48"
  render :line, from: [0, 0], to: [0, -44], width: 4, color: "#2f6d3c"
  render :circle, radius: 9, scale: [1, 0.45], rotation: -30, offset: [9, -18], color: "#2f6d3c"
  6.times { |index| render :circle, radius: 8, offset: (Vec2.from_angle(index * 60) * 11) + [0, -46], color: color }
  render :circle, radius: 7, offset: [0, -46], color: "#6b4423"

  self.scale = 0.3
  every(1) { @size += 1 if @size < 5 }
  on(:update) { |dt| self.scale = scale.x + (((@size * 0.3) - scale.x) * 4 * dt) }
end

scene :garden do
  @planted = 0
  # The store is for what should outlast every save, such as a record.
  best = store.fetch(:best, 0)

  circle at: [850, 120], radius: 44, color: "#ffe28a"
  [120, 480, 820].each { |x| circle at: [x, 520], radius: 370, color: "#a3d296" }
  rect at: [0, HORIZON], size: [960, 540 - HORIZON], color: "#7dbb6a"
  world :topdown do
    [380, 480, 580].each { |x| spawn :flower, at: [x, 360], color: PETALS.sample }
  end

  block at: [20, 20], layout: :row, gap: 10 do
    button("Save") { save_game :garden }
    button("Load", enabled: -> { saved?(:garden) }) { load_game :garden }
    button("New") { go :garden }
  end
  text -> { "Planted: #{@planted}    Most ever: #{best}" }, anchor: :top_right, at: [-24, 32], color: INK
  text "Click the grass to plant a flower", anchor: :bottom, at: [0, -16], color: INK

  on :click do |event|
    next if event.position.y < HORIZON

    spawn :flower, at: event.position, color: PETALS.sample
    @planted += 1
    store[:best] = best = [best, @planted].max
  end
  on(:press, :cancel) { quit }
end
