# Something on the ground that the hero takes by walking near it.
class Pickup < Entity
  include Presence

  # `row` is its row of the sheet.
  KINDS = {
    oil: { row: 0, color: "#f7922a", sound: :flask },
    potion: { row: 1, color: "#f06e50", sound: :flask },
    gem: { row: 2, color: "#41bcba", sound: :gem },
    key: { row: 3, color: "#ffcc4d", sound: :treasure }
  }.freeze
  FRAMES = 6
  # How many frames it lies still between glints.
  STILL = 12
  REACH = 13

  # @return [Symbol] a key of KINDS
  attr_reader :kind

  # @param kind [Symbol]
  # @return [void]
  def setup(kind:)
    @kind = kind
    first = traits[:row] * FRAMES
    frames = ([first] * STILL) + (first...(first + FRAMES)).to_a
    sprite "assets/pickups.png", frame: [16, 16], frames: frames, fps: 10, offset: [0, -7], progress: rand(STILL)
    cast_shadow 0
    light radius: traits[:sound] == :treasure ? 64 : 30, color: traits[:color], intensity: 0.8, offset: [0, -6]
    body :sensor, circle: REACH, hits: :hero
    on(:collide, :hero) { collect }
  end

  private

  def traits = KINDS.fetch(kind)

  def collect
    return refuse unless run.take(kind)

    sound traits[:sound]
    sparkle traits[:color], count: 14
    float t("thing.#{kind}"), traits[:color] unless kind == :gem
    notice :"found_#{kind}" if traits[:sound] == :treasure
    destroy
  end

  def refuse
    sound :refuse
    notice :bag_full
  end
end
