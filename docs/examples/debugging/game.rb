# Something unseen is in the way. Press F3 to see colliders, lights, events and frame times.

game "Debugging" do
  canvas 960, 540
  background "#2a3350"
end

SPEED = 220

prefab :walker do
  render :circle, radius: 16, color: "#7fe3ff"
  body :dynamic, circle: 16
  light radius: 260, color: "#ffe0b0", shadows: true
  on(:update) { self.velocity = input.direction * SPEED }
  on(:collide) { |other| emit :bumped, into: other }
end

# It has a body and no picture: the kind of mistake that debug mode is for.
prefab :forgotten_wall do
  body :static, box: [24, 220], shadow: false
end

prefab :star do
  render :circle, radius: 12, color: :gold, lit: false
  body :sensor, circle: 12
  on :collide, :walker do
    emit :star_taken
    destroy
  end
end

scene :main do
  world :topdown do
    spawn :walker, at: [240, 270]
    spawn :forgotten_wall, at: [480, 270]
    spawn :star, at: [720, 270]
    ambient "#707890"
  end
  hint = text "Walk to the star. F3: debug mode", anchor: :top, at: [0, 110]
  on(:star_taken) { hint.text = "You found the way round." }
  on(:press, :cancel) { quit }
end
