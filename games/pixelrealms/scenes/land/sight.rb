# The picture of a landmark, with whoever lives there, its gem, and a twinkle until it is discovered.
class Sight < Entity
  FRAME = [80, 88].freeze
  FRAMES = 4
  # From the middle of its cell to the middle of its frame.
  LIFT = [0, -34].freeze
  # A fire lies further back, so that the hero stands beside it and not in it.
  FIRE_LIFT = [-10, -42].freeze
  # In the order of land/residents.png, two frames each.
  RESIDENTS = [:wizard, :knight, :treant, :serpent, :golem, :dragon].freeze
  BESIDE = [22, -14].freeze
  BEFORE = [0, -15].freeze

  # @param landmark [Landmark]
  # @return [void]
  def setup(landmark:)
    @landmark = landmark
    first = Landmarks::KINDS.keys.index(landmark.kind) * FRAMES
    sprite "land/landmarks.png", frame: FRAME, frames: first...(first + FRAMES), fps: 6,
                                 offset: landmark.facts[:heals] ? FIRE_LIFT : LIFT
    add_resident
    add_gem if landmark.facts[:gem]
    emitter rate: 5, area: [36, 30], offset: [0, -18], speed: 4..10, angle: -90, life: 0.7..1.2, size: 2, end_size: 1,
            colors: ["#fff7bc00", "#ffffff", "#ffe07000"]
    refresh
  end

  # Shows what the hero has done here.
  # @return [void]
  def refresh
    run = scene.run
    emitter.on = !run&.discovered&.include?(@landmark.cell)
    [:resident, :gem].each { |part| self[part].visible = !run&.beaten?(@landmark) if has?(part) }
  end

  private

  def add_resident
    index = RESIDENTS.index(@landmark.facts[:foe] || @landmark.kind)
    return unless index

    sprite "land/residents.png", name: :resident, frame: [48, 44], frames: [index * 2, (index * 2) + 1], fps: 2.5,
                                 offset: @landmark.facts[:level] ? BEFORE : BESIDE
  end

  def add_gem
    sprite "interface/icons.png", name: :gem, frame: Look::ICON_SIZE, frames: Look::ICONS.index(@landmark.facts[:gem])
    on(:update) { self[:gem].offset = [0, (Math.sin(scene.time * 3) * 2).round - 72] }
  end
end
