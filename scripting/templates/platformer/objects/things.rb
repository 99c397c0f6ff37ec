# In Tiled, an object whose class (or type) is "coin" becomes the prefab :coin, and so on.

prefab :coin do
  sprite "coin.png", frame: 16, fps: 10
  body :sensor, circle: 6

  on :collide, :hero do
    play Sounds::COIN
    world.burst self, color: "#ffd151"
    emit :coin_taken
    destroy
  end
end

# Walks to and fro. To change one beetle, give it the property `speed` or `range` in Tiled.
prefab :beetle do |speed: 20, range: 32|
  sprite "beetle.png", frame: 16, fps: 6, flip_x: true
  body :sensor, box: [12, 8], center: [0, 4]
  self.vx = -speed

  every range.to_f / speed do
    self.vx = -vx
    sprite.flip_x = vx < 0
  end
end

prefab :spikes do
  sprite "tiles.png", frame: 16, states: { sharp: 29 }
  body :sensor, box: [12, 4], center: [0, 6]
end

# A checkpoint. Its body is tall, so that nobody can jump over it.
prefab :lantern do
  sprite "lantern.png", frame: [16, 32], states: { dark: 0, lit: { frames: 1..2, fps: 6 } }
  body :sensor, box: [8, 160], center: [0, -64]

  on :collide, :hero, once: true do |hero|
    hero.checkpoint = position
    sprite.state = :lit
    world.burst self, count: 16, color: "#fff3a3"
    play Sounds::LANTERN
  end
end

prefab :flag do
  sprite "flag.png", frame: [32, 48], fps: 8
  body :sensor, box: [4, 160], center: [0, -56]
  on(:collide, :hero) { emit :flag_reached }
end
