module RealmArt
  # A creature in one of its poses. A subclass's `build` models it facing left.
  class Model < Clay
    FRAME = [160, 132].freeze
    FLOOR = 5
    # `arm` is 1 when it is raised for a blow, and -1 when it has struck.
    Pose = Struct.new(:mood, :stretch, :lean, :arm, :sway)
    # In the order of the sheet: four of idling, then attacking, hurt, winding up, and resting or guarding.
    POSES = [
      Pose.new(:calm, 1.0, 0, 0, 0), Pose.new(:calm, 1.02, 0, 0, 1), Pose.new(:calm, 1.035, 0, 0, 2),
      Pose.new(:calm, 1.02, 0, 0, 1), Pose.new(:fierce, 0.96, -0.13, -1, -2), Pose.new(:hurt, 0.94, 0.12, 0, 3),
      Pose.new(:fierce, 1.05, 0.06, 1, 3), Pose.new(:asleep, 0.95, 0, 0, -1)
    ].freeze

    # @return [Canvas] every pose
    def self.sheet = Canvas.sheet(POSES.map { |pose| picture(pose) }, columns: 4)

    # @param pose [Pose]
    # @param size [Array<Integer>]
    # @param options [Hash] as for Clay
    # @return [Canvas]
    def self.picture(pose = POSES.first, size: FRAME, **options) = new(pose, size, **options).tap(&:build).finish

    # @param pose [Pose]
    # @param size [Array<Integer>]
    # @param floor [Integer]
    # @param scale [Numeric]
    def initialize(pose, size, floor: FLOOR, scale: 1)
      super(size, floor: floor, scale: scale, stretch: pose.stretch, lean: pose.lean)
      @pose = pose
    end

    private

    def mood = @pose.mood
    def sway = @pose.sway
    def shouting? = [:fierce, :hurt].include?(mood)

    # Picks by what the arm is doing.
    def by_arm(rest, raised, struck) = [rest, raised, struck][@pose.arm]

    def eyes(left, right, radius, **options)
      eye(left, radius, 1, **options)
      eye(right, radius, -1, **options)
    end

    # `inward` is the way to the nose.
    def eye(at, radius, inward, white: WHITE, stern: false)
      x, y = at
      return ball(white == WHITE ? INK : white, at, 1) if scale < SMALL
      return limb(INK, [[x - radius, y], [x, y + radius], [x + radius, y]], [0.9]) if mood == :asleep
      return wince(at, radius * inward) if mood == :hurt

      ball INK, at, [radius + 1, (radius * 1.15) + 1]
      ball white, at, [radius, radius * 1.15]
      pupil(at, radius, white == WHITE ? 1 : 0.6)
      brow(at, radius, inward) if stern || mood == :fierce
    end

    def pupil(at, radius, roundness)
      x, y = at
      size = radius * (mood == :fierce ? 0.4 : 0.62)
      ball INK, [x - (radius * 0.3), y + 0.3], [size * roundness, size * 1.3]
      ball WHITE, [x - (radius * 0.5), y - (radius * 0.3)], radius * 0.22
    end

    def brow(at, radius, inward)
      x, y = at
      limb INK, [[x - (radius * inward * 1.2), y - (radius * 1.45)], [x + (radius * inward * 1.3), y - (radius * 0.6)]],
           [1.1, 1.6]
    end

    def wince(at, reach)
      x, y = at
      [-0.8, 0.8].each { |rise| limb INK, [[x - reach, y + (reach * rise)], [x + (reach * 0.7), y]], [1] }
    end

    def mouth(at, width, fangs: 0)
      x, y = at
      if shouting?
        gape(x, y + 2, width)
        y -= (width * 0.45) - 1
      else
        limb INK, [[x - width, y - 1], [x, y + (width * 0.55)], [x + width, y - 1]], [0.8]
      end
      [-0.55, 0.55].each { |side| tooth([x + (width * side), y + 1], fangs) } if fangs > 0
    end

    def gape(x, y, width)
      ball INK, [x, y], [width + 1, (width * 0.6) + 1]
      ball "q", [x, y], [width, width * 0.6]
      ball "R", [x + 1, y + (width * 0.55)], [width * 0.6, width * 0.35], within: "q"
    end

    def tooth(at, length)
      x, y = at
      slab WHITE, [[x - 2, y], [x + 2, y], [x, y + length]]
    end

    def blush(*places) = places.each { |at| ball "R", at, [2.6, 1.4] }

    # A blade from its grip towards a point.
    def sword(grip, tip, width, ramp = SNOW)
      grip = Vec2.from(grip)
      along = grip.direction_to(tip)
      across = along.rotate(90) * width
      shoulder = Vec2.from(tip) - (along * width * 2)
      guard = grip + (along * 4)
      slab ramp, [guard + across, shoulder + across, tip, shoulder - across, guard - across].map(&:to_a)
      stroke ramp[-1], guard.to_a, shoulder.to_a
      limb GOLD, [(guard + (across * 2)).to_a, (guard - (across * 2)).to_a], [1.6]
    end
  end
end
