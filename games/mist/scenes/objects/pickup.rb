# Something on the ground that the hero takes by walking near it.
class Pickup < Entity
  include Presence

  # `row` is its row of the sheet.
  KINDS = {
    oil: { row: 0, color: "#f7922a", sound: :flask },
    potion: { row: 1, color: "#f06e50", sound: :flask },
    gem: { row: 2, color: "#41bcba", sound: :gem },
    key: { row: 3, color: "#ffcc4d", sound: :treasure },
    iron_key: { row: 4, color: "#c2c7d2", sound: :treasure },
    sword: { row: 5, color: "#d2e6ee", sound: :treasure },
    spear: { row: 6, color: "#d2e6ee", sound: :treasure },
    hammer: { row: 7, color: "#d2e6ee", sound: :treasure },
    firebrand: { row: 8, color: "#f7922a", sound: :treasure }
  }.freeze
  FRAMES = 6
  # How many frames it lies still between glints.
  STILL = 12
  REACH = 13

  # @return [Symbol] a key of KINDS
  attr_reader :kind

  # @param kind [Symbol]
  # @return [Integer] where its row of the sheet starts
  def self.first_frame(kind) = KINDS.fetch(kind)[:row] * FRAMES

  # @param kind [Symbol]
  # @return [void]
  def setup(kind:)
    @kind = kind
    first = Pickup.first_frame(kind)
    frames = ([first] * STILL) + (first...(first + FRAMES)).to_a
    sprite "assets/pickups.png", frame: [16, 16], frames: frames, fps: 10, offset: [0, -7], progress: rand(STILL),
                                 lit: false
    cast_shadow 0
    light radius: traits[:sound] == :treasure ? 48 : 22, color: traits[:color], intensity: 0.55, offset: [0, -6]
    body :sensor, circle: REACH, hits: :hero
    on(:collide, :hero) { collect }
  end

  private

  def traits = KINDS.fetch(kind)

  def collect
    return refuse(:bag_full) unless run.take(kind)

    sound traits[:sound]
    sparkle traits[:color], count: 14
    hero.remark t("thing.#{kind}"), traits[:color] unless kind == :gem
    notice :"found_#{kind}", swap: input.label(:swap) if traits[:sound] == :treasure
    deed :"took_#{kind}"
    leave_mark
    destroy
  end
end
