# Decides what stands in one chunk of the endless maze. The farther out it is, the more foes and the less oil it has.
class Stock
  CELLS = (0...Wilds::CELLS).to_a.product((0...Wilds::CELLS).to_a).freeze
  HALL_CELLS = [[1, 1], [1, 2], [2, 1], [2, 2]].freeze
  HALL_MIDDLE = [1.5, 1.5].freeze
  CORNERS = Furnisher::CORNERS

  # How many of each a chunk has on average: in the first ring, more in each further ring, and at the limit.
  AMOUNTS = {
    foes: [1.1, 0.45, 4.0], oil: [0.55, -0.05, 0.3], potion: [0.14, 0, 0.14], gem: [0.9, 0.1, 1.5],
    crate: [0.9, 0, 0.9], spikes: [0.3, 0.2, 1.2], brazier: [0.4, -0.04, 0.2], mushrooms: [1.0, 0, 1.0]
  }.freeze
  # From this ring on, a Warden may stand in a hall.
  WARDEN_RING = 2
  HALL_GUESTS = [:pedlar, :weapon, :weapon, :warden, :hoard].freeze

  # @return [Array<Thing>]
  attr_reader :things

  # @param place [Array(Integer, Integer)]
  # @param seed [Integer] the chunk's own
  # @param hall [Boolean] whether it has a hall
  # @param crowding [Float] multiplies the foes
  def initialize(place, seed, hall:, crowding: 1.0)
    @place = place
    @ring = Wilds.ring_of(place)
    @random = Random.new(seed)
    @free = (hall ? CELLS - HALL_CELLS : CELLS).shuffle(random: @random)
    @things = []
    place == [0, 0] ? furnish_camp : furnish(hall, crowding)
  end

  private

  def furnish(hall, crowding)
    furnish_hall if hall
    add_dangers(crowding) if @place.any? { |part| part.abs > 1 }
    add_supplies
  end

  def put(prefab, cell, offset = Vec2::ZERO, **options)
    return unless cell

    middle = Wilds::START + (Vec2.from(cell) * Wilds::PITCH * Wilds::TILE)
    @things << Thing.new(prefab, (Vec2.from(@place) * Wilds::PIXELS) + middle + offset, options)
  end

  def pick(choices) = choices.sample(random: @random)

  # An average of 1.3 is one for certain, and another three times in ten.
  def count(kind, factor = 1)
    first, growth, limit = AMOUNTS.fetch(kind)
    average = (first + (growth * @ring)).clamp(*[first, limit].minmax)
    ((average * factor) + @random.rand).floor
  end

  def furnish_camp
    put :brazier, [0, 0], CORNERS.first, lit: true
    put :landmark, HALL_MIDDLE, kind: :obelisk
    put :pickup, HALL_MIDDLE, [0, 24], kind: FINDS.first
  end

  def furnish_hall
    put :landmark, HALL_MIDDLE, [0, -8], kind: pick(LANDMARKS)
    put :brazier, HALL_CELLS.first, CORNERS.first, lit: true
    guest = pick(HALL_GUESTS)
    return put(:person, HALL_CELLS.last, kind: :pedlar) if guest == :pedlar
    return put(:pickup, HALL_CELLS.last, kind: pick(FINDS)) if guest == :weapon

    put :warden, HALL_CELLS.last if guest == :warden && @ring >= WARDEN_RING
    Furnisher::HOARD.each { |offset| put :pickup, HALL_CELLS[1], offset, kind: :gem }
  end

  def add_dangers(crowding)
    count(:foes, crowding).times { put pick(REGIONS[Wilds.region_of(@place)][:foes]), @free.pop }
    count(:spikes).times { put :spikes, @free.pop, phase: @random.rand }
  end

  def add_supplies
    [:oil, :potion, :gem].each { |kind| count(kind).times { put :pickup, @free.pop, kind: kind } }
    count(:crate).times { put :crate, @free.pop, pick(CORNERS), holds: pick(Tuning::CRATES) }
    count(:brazier).times { put :brazier, @free.pop, pick(CORNERS.first(2)) }
    count(:mushrooms).times { put :mushrooms, @free.pop, pick(CORNERS), shape: @random.rand(Tuning::MUSHROOMS) }
  end
end
