# One short file to start from: steer a wisp, and catch the stars.

game "Blank" do
  canvas 320, 180, mode: :pixel_perfect
end

SPEED = 120 # pixels a second

# A prefab is a kind of object. Inside its block, `self` is the object.
prefab :player do
  sprite "wisp.png", frame: 16, fps: 8
  body :sensor, circle: 6
  emitter rate: 14, speed: 4..14, life: 0.4..0.9, area: 8, size: 1, color: "#8fd8ee"

  on :update do
    self.velocity = input.direction * SPEED
    self.position = [x.clamp(8, 312), y.clamp(8, 172)]
  end
end

prefab :star do
  sprite "star.png"
  body :sensor, circle: 6
  self.scale = 0
  tween self, 0.4, scale: 1, ease: :out_back

  on :collide, :player do
    play :coin
    world.burst self, count: 20, color: :gold
    emit :star_caught
    destroy
  end
end

# A scene is one screen of the game. The first one starts by itself.
scene :main do
  @stars = 0

  image "night.png"
  world :topdown do
    spawn :player, at: [110, 90]
    spawn :star, at: [210, 90]
  end
  text -> { "Stars: #{@stars}" }, at: [6, 5], color: "#ffd151"
  text "Move with the arrow keys", anchor: :bottom, at: [0, -3], color: "#97a0b8"

  on :star_caught do
    @stars += 1
    spawn :star, at: [rand(20..300), rand(20..140)]
  end
  on(:press, :cancel) { quit }
end
