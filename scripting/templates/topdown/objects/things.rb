# All that is in the glade besides the hero. map.rb says which letter is which prefab.

prefab :tree do
  sprite "tree.png", offset: [0, -18]
  body :static, circle: 6
end

prefab :rock do
  sprite "rock.png", offset: [0, -3]
  body :static, circle: 6
end

# A swing emits :struck to whatever has the tag :breakable.
prefab :bush do
  tag :breakable
  sprite "bush.png"
  body :static, circle: 7

  on :struck do
    world.burst self, count: 18, speed: 30..70, gravity: [0, 120], colors: ["#aede6c", "#2a6b4a"]
    play Sounds::RUSTLE
    destroy
  end
end

# Hops about, and toward the hero when she is near.
prefab :slime do |sight: 70, hop: 110|
  tag :breakable
  sprite "slime.png", frame: [16, 18], offset: [0, -3],
                      states: { rest: { frames: 0..1, fps: 3 }, hop: { frames: [2, 3, 3, 2, 1], fps: 14 } }
  body :dynamic, circle: 5, damping: 4

  every rand(0.9..1.3) do
    hero = world.first(:hero)
    way = distance_to(hero) < sight ? direction_to(hero) : Vec2[0.5, 0].rotate(rand(360))
    self.velocity = way * hop
    sprite.play :hop
    after(0.35) { sprite.state = :rest }
  end

  on :struck do
    world.burst self, count: 20, speed: 30..80, color: "#ab7be0"
    camera.shake 2, 0.1
    play Sounds::SQUISH
    destroy
  end
end

prefab :gem do
  sprite "gem.png", frame: [16, 18], fps: 8
  body :sensor, circle: 6

  on :collide, :hero do
    world.burst self, count: 16, color: "#d2f4f7"
    play Sounds::GEM
    emit :gem_found
    destroy
  end
end

# Only the picture of a swing.
prefab :slash do |angle:|
  sprite "slash.png", frame: [24, 32], fps: 20
  self.rotation = angle
  self.z = 1
  after(0.19) { destroy }
end
