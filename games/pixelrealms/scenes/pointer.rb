# The golden arrow that circles the hero, and shows the way on foot to the quest's next place.
module Pointer
  FRAMES = 16
  SIZE = 21
  # It circles this far from the hero's chest, and goes away this many steps from the goal.
  CHEST = Vec2[0, -4]
  RADIUS = 30
  ARRIVED = 3

  private

  def build_pointer
    consult_guide
    image :pointer, "interface/arrows.png", frame: SIZE, anchor: :top_left, origin: :center, z: -1,
                                            visible: -> { @steps_left > ARRIVED },
                                            index: -> { pointer_frame }, at: -> { pointer_place }
  end

  # The way only changes with a step or a new goal, so it is not worked out in every frame.
  def consult_guide
    @goal_kind = @run.goal.kind
    guide = realm.guide_to(@run.goal)
    @steps_left = guide.steps(@run.cell)
    @heading = guide.heading(@run.cell).normalize
  end

  def pointer_frame = (@heading.angle * FRAMES / 360).round % FRAMES

  def pointer_place
    nod = Math.sin(time * 5) * 2
    world.camera.to_screen(@walker.position) + CHEST + (@heading * (RADIUS + nod))
  end
end
