# Finds the things near a point without looking at them all, for rules that have no world.
#
#   index = SpatialIndex.new
#   index[creep] = creep.position
#   index.nearest(tower.position, 100) { |creep| creep.flying? }
class SpatialIndex
  include Enumerable

  # @param size [Numeric] it is fastest when this is near the usual radius of a search
  def initialize(size: 64)
    @size = size
    @entries = [] # by number: a thing and its point, or nil
    @free = []
    @changes = 0
    wisp_prepare
  end

  # Adds a thing, or moves it.
  # @param thing [Object]
  # @param point [Vec2]
  # @return [void]
  def []=(thing, point)
    wisp_prepare
    key = wisp_key(thing)
    number = @wisp_numbers[key] || @free.last || @entries.size
    Wisp::Native.index_put(@wisp_buckets, number, point)
    @free.pop if number == @free.last
    @wisp_numbers[key] = number
    @entries[number] = [thing, Vec2.from(point)]
    @wisp_changes = @changes += 1
  end

  # @param thing [Object]
  # @return [Vec2, nil] where it was put
  def [](thing)
    wisp_prepare
    number = @wisp_numbers[wisp_key(thing)]
    number && @entries[number].last
  end

  # @param thing [Object]
  # @return [Object, nil] the thing, if it was there
  def delete(thing)
    wisp_prepare
    number = @wisp_numbers.delete(wisp_key(thing))
    return unless number

    Wisp::Native.index_remove(@wisp_buckets, number)
    @entries[number] = nil
    @free << number
    @wisp_changes = @changes += 1
    thing
  end

  # @param point [Vec2]
  # @param radius [Numeric]
  # @return [Array<Object>] the things that near, nearest first
  def within(point, radius)
    wisp_prepare
    wisp_things(Wisp::Native.index_within(@wisp_buckets, point, radius))
  end

  # @param point [Vec2]
  # @param radius [Numeric] how far to look
  # @yieldparam thing [Object]
  # @yieldreturn [Boolean] whether it will do
  # @return [Object, nil]
  def nearest(point, radius, &wanted)
    found = within(point, radius)
    wanted ? found.find(&wanted) : found.first
  end

  # @param area [Array(Numeric, Numeric, Numeric, Numeric)] x, y, width and height
  # @return [Array<Object>]
  def inside(area)
    wisp_prepare
    wisp_things(Wisp::Native.index_inside(@wisp_buckets, area))
  end

  # @param thing [Object]
  # @return [Boolean]
  def include?(thing) = !self[thing].nil?

  # @return [Integer] how many things it holds
  def size = @entries.size - @free.size

  # @yieldparam thing [Object]
  # @return [void]
  def each(&visit) = @entries.compact.map(&:first).each(&visit)

  # @return [String]
  def inspect = "#<SpatialIndex of #{size}>"

  private

  def initialize_copy(_other)
    @entries = @entries.dup
    @free = @free.dup
    @wisp_changes = nil
  end

  def wisp_things(numbers) = numbers.map { |number| @entries[number].first }

  # A struct or an array may change while it is here, so it is known by its identity and not by its contents.
  def wisp_key(thing)
    case thing
    when Numeric, Symbol, String, Data, Vec2 then [thing]
    else thing.object_id
    end
  end

  # A saved game keeps only the entries, so the rest is made again when it no longer matches them.
  def wisp_prepare
    return if @wisp_changes == @changes

    @wisp_buckets = Wisp::Native.buckets(@size)
    @wisp_numbers = {}
    @entries.each_with_index do |entry, number|
      next unless entry

      @wisp_numbers[wisp_key(entry.first)] = number
      Wisp::Native.index_put(@wisp_buckets, number, entry.last)
    end
    @wisp_changes = @changes
  end
end
