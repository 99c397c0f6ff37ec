module MistArt
  # The title's round maze, seen in perspective from above its rim. Lengths are in rings.
  module Labyrinth
    extend self

    HORIZON = 40
    FOCAL = 300.0
    EYE_HEIGHT = 5.6
    WALL_HEIGHT = 0.4
    THICKNESS = 0.26
    # The middle of the maze, to the right of the eye and ahead of it.
    CENTER = [6.3, 15.4].freeze
    COURT = 2
    # Above this row there is nothing but haze.
    FAR_ROW = 104
    HAZE = 4.6
    # How many steps a ray takes between the top of the walls and the floor.
    STEPS = 12
    DOOR_CHANCE = 0.3
    SPOKE_CHANCE = 0.36

    # @param x [Integer]
    # @param y [Integer] below the horizon
    # @return [Float] how bright the pixel is, as a place in the night's ramp
    def level(x, y)
      step = (0..STEPS).find { |index| wall?(*spot(x, y, index)) }
      low = (step || STEPS).to_f / STEPS
      pooled = Noise.cloudy(x / 60.0, y / 14.0, 11) * low * low
      distance = Noise.ease(Noise.falloff([y - FAR_ROW, 0].max, 56))
      Noise.mix(Noise.mix(surface(x, y, step), HAZE, pooled * 0.7), HAZE, distance)
    end

    # @param x [Integer]
    # @param y [Integer]
    # @param step [Integer, nil] where the ray met a wall
    # @return [Float] the brightness without fog
    def surface(x, y, step)
      return 1.2 unless step

      across, ahead = spot(x, y, step)
      wear = Noise.white((across * 7).floor, step.zero? ? (ahead * 6).floor : step / 3, 2)
      return (wear * 0.7) + (step % 3 == 0 ? 0 : 0.5) if step > 0

      (wall?(*spot(x, y - 1, 0)) ? 3.7 : 5) + (wear * 0.7)
    end

    # @param x [Integer]
    # @param y [Integer]
    # @param step [Integer] 0 at the top of the walls, STEPS at the floor
    # @return [Array<Float>] where the pixel's ray is at that height
    def spot(x, y, step)
      ahead = (EYE_HEIGHT - (WALL_HEIGHT * (STEPS - step) / STEPS)) * FOCAL / [y - HORIZON, 1].max
      [(x - 240) * ahead / FOCAL, ahead]
    end

    # @param across [Float]
    # @param ahead [Float]
    # @return [Boolean]
    def wall?(across, ahead)
      radius = Math.hypot(across - CENTER[0], ahead - CENTER[1])
      ring = radius.floor
      return false if ring < COURT

      cells = (ring * TURN).round
      place = ((Math.atan2(across - CENTER[0], ahead - CENTER[1]) / TURN) % 1) * cells
      post = (place % 1) < THICKNESS
      return post || Noise.white(ring, place.floor, 1) > DOOR_CHANCE if radius - ring < THICKNESS

      post && Noise.white(ring, place.floor, 2) < SPOKE_CHANCE
    end
  end
end
