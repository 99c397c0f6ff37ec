# The hero on the land. The rules move from cell to cell at once, and this follows.
class Walker < Entity
  STEP_SECONDS = 0.17
  # The frames of land/walker.png. Right is left, mirrored.
  STATES = {
    stand_down: { frames: 0..1, fps: 2 }, walk_down: { frames: 2..5, fps: 12 },
    stand_up: { frames: 6..7, fps: 2 }, walk_up: { frames: 8..11, fps: 12 },
    stand_left: { frames: 12..13, fps: 2 }, walk_left: { frames: 14..17, fps: 12 }
  }.freeze
  PICTURE = { frame: [20, 26], states: STATES, offset: [0, -5] }.freeze
  OVERHEAD = Vec2[0, -26]

  # @return [void]
  def setup
    @facing = :down
    render :circle, radius: 7, scale: [1, 0.4], offset: [1, 6], color: "#19334a50", z: -1
    sprite "land/walker.png", name: :figure, **PICTURE
    # A faint copy in front of everything, so that the hero is never lost behind a tree.
    sprite "land/walker.png", name: :glimpse, z: 2, alpha: 0.85, **PICTURE
  end

  # @param direction [Symbol]
  # @return [void]
  def face(direction)
    @facing = direction
    show :stand
  end

  # @param cell [Array<Integer>]
  # @return [void]
  def walk_to(cell)
    show :walk
    @stride&.cancel
    # The extra frames keep the legs moving between the steps of a held key.
    @stride = tween(self, STEP_SECONDS + 0.03, position: Land.point_of(cell) + [0, 1]) { show :stand }
    world.burst position + [0, 6], count: 2, color: "#fdf2d4b0", speed: 4..12, life: 0.3, size: 2
  end

  # @param words [String]
  # @param color [String]
  # @param options [Hash] as for `float_text`
  # @return [Wisp::Text]
  def say(words, color, **options)
    world.float_text(words, at: position + OVERHEAD, color: color, outline: Look::INK, seconds: 1.1, **options)
  end

  # @param color [String]
  # @return [void]
  def sparkle(color) = world.burst(self, count: 18, color: color, speed: 25..70, drag: 3, life: 0.4..0.9, size: 1..3)

  private

  def show(gait)
    [self[:figure], self[:glimpse]].each do |part|
      part.state = :"#{gait}_#{@facing == :right ? :left : @facing}"
      part.flip_x = @facing == :right
    end
  end
end
