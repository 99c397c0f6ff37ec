# What moves over the land: the shadows of clouds, petals or snow on the wind, and now and then some birds.
class Weather < Entity
  FLOCK_SECONDS = 16
  # Where each bird flies, from the leader.
  FLOCK = [[0, 0], [11, -7], [12, 8], [23, -13], [25, 14]].freeze
  BIRD_SPEED = Vec2[-46, -7]

  # @return [void]
  def setup
    world.effect :clouds, cover: 0.3, color: "#1c3c7434", speed: 7, scale: 0.8
    emitter rate: 6, speed: 10..22, angle: 10..40, life: 3..5, size: 2, area: canvas_size
    follow_camera
    every(0.5) { follow_camera }
    every(FLOCK_SECONDS) { send_birds }
  end

  private

  def follow_camera
    self.position = camera.position
    color = Scenery::DRIFT.fetch(scene.realm.terrain.climate_at((position / Land::STEP).to_a))
    emitter.colors = ["#{color}00", color, color, "#{color}00"]
  end

  def send_birds
    start = camera.position + [(canvas_size.x / 2) + 10, rand(-80..140)]
    FLOCK.each { |offset| spawn(:bird, at: start + offset).velocity = BIRD_SPEED }
  end
end

# One of a flock, with its shadow far below.
class Bird < Entity
  LIFETIME = 30

  # @return [void]
  def setup
    wings = { frame: [9, 5], frames: [0, 1, 2, 1], fps: rand(6.0..8.0) }
    sprite "land/bird.png", z: 3, **wings
    sprite "land/bird.png", z: 1, offset: [10, 26], tint: "#19334a50", **wings
    after(LIFETIME) { destroy }
  end
end
